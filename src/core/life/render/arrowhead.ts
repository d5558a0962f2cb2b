import type { Direction } from './stateStyles';

/** The least size of a square that has room for an arrow, in pixels of a picture or of CSS. */
export const ARROWS_FROM_SIZE = 8;

const STEPS: Record<Direction, [dx: number, dy: number]> = {
  east: [1, 0],
  north: [0, -1],
  west: [-1, 0],
  south: [0, 1],
};
/** In sides of the square, from its middle: the tip, the base, and half the base's length. */
const [TIP, BASE, SPREAD] = [0.34, -0.26, 0.32];

/** The corners of the triangle that shows a direction, from the middle of a square of side 1. */
export function arrowhead(direction: Direction): [x: number, y: number][] {
  const [dx, dy] = STEPS[direction];
  const corner = (along: number, across: number): [number, number] => [
    along * dx - across * dy,
    along * dy + across * dx,
  ];
  return [corner(TIP, 0), corner(BASE, SPREAD), corner(BASE, -SPREAD)];
}

export function isInArrowhead(direction: Direction, x: number, y: number): boolean {
  const [dx, dy] = STEPS[direction];
  const [along, across] = [x * dx + y * dy, y * dx - x * dy];
  return along >= BASE && Math.abs(across) <= (SPREAD * (TIP - along)) / (TIP - BASE);
}
