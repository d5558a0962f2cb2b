// On a hexagonal lattice each row lies half a square further left than the one above it. That brings a square's NW and
// N neighbours over it and its S and SE neighbours under it, and leaves NE and SW apart from it.

/** The shape that squares are drawn in. It follows from the rule, and changes nothing about how cells are stored. */
export type Lattice = 'square' | 'hexagonal' | 'triangular';

export const TURNS = ['clockwise', 'anticlockwise', 'flipHorizontal', 'flipVertical'] as const;
export type Turn = (typeof TURNS)[number];

/** Where a turn of 60 degrees, or a flip, takes the hexagon at x, y from one that stays. */
export const HEXAGONAL_MOVES: Record<Turn, (x: number, y: number) => [x: number, y: number]> = {
  clockwise: (x, y) => [x - y, x],
  anticlockwise: (x, y) => [y, y - x],
  flipHorizontal: (x, y) => [y - x, y],
  flipVertical: (x, y) => [x - y, -y],
};

/** From one row of hexagons to the next, if they are 1 wide. */
export const HEXAGONAL_ROW = Math.sqrt(3) / 2;

/** A hexagon's corners, clockwise from the top: across in widths and down in rows, from its middle. */
export const HEXAGON: readonly (readonly [across: number, down: number])[] = [
  [0, -2 / 3],
  [1 / 2, -1 / 3],
  [1 / 2, 1 / 3],
  [0, 2 / 3],
  [-1 / 2, 1 / 3],
  [-1 / 2, -1 / 3],
];

/** The hexagon that holds a point. The point counts in widths and rows from the middle of hexagon 0,0. */
export function hexagonAt(across: number, down: number): [column: number, row: number] {
  const above = Math.floor(down);
  const [upper, lower] = [Math.round(across + above / 2), Math.round(across + (above + 1) / 2)];
  const distance = (column: number, row: number): number =>
    (across + row / 2 - column) ** 2 + ((down - row) * HEXAGONAL_ROW) ** 2;
  return distance(upper, above) <= distance(lower, above + 1) ? [upper, above] : [lower, above + 1];
}
