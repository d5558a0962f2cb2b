import {
  type BoundedBoard,
  ENDLESS,
  ENDLESS_SIDE,
  hasEndlessSide,
  isBounded,
  type LifeBoard,
  type Side,
} from './board';

// How a board's edges are joined, apart from how large it is.

export interface Joins extends Pick<BoundedBoard, 'twisted' | 'shift'> {
  readonly edges: LifeBoard['edges'];
  /** The side of a strip or a tube that has no end. */
  readonly endless?: Side;
}

export const SIDES = ['width', 'height'] as const;

export function joinsOf(board: LifeBoard): Joins {
  if (!isBounded(board)) return board;
  const { edges, twisted, shift } = board;
  return { edges, twisted, shift, endless: SIDES.find((side) => board[side] === ENDLESS_SIDE) };
}

/** Whether these edges leave the board without an end along one side. */
export function isEndlessAlong({ edges, endless }: Joins, side: Side): boolean {
  return edges === 'none' || (endless === side && (edges === 'dead' || edges === 'wrap'));
}

/** The board nearest to these wishes that can exist. It is never smaller, so no cell falls off it. */
export function joinedBoard(joins: Joins, size: Record<Side, number>): LifeBoard {
  const { edges, twisted = 'height', shift } = joins;
  if (edges === 'none') return ENDLESS;
  const [width, height] = SIDES.map((side) => (isEndlessAlong(joins, side) ? ENDLESS_SIDE : size[side]));
  if (edges === 'sphere') return { edges, width: Math.max(width, height), height: Math.max(width, height) };
  const board = { edges, width, height };
  if (edges === 'klein') {
    const isShifted = shift !== undefined && shift.by !== 0 && board[twisted] % 2 === 0;
    return { ...board, twisted, ...(isShifted && { shift: { along: twisted, by: 1 } }) };
  }
  if (edges !== 'wrap' || !shift || hasEndlessSide(board)) return board;
  const by = shift.by % board[shift.along];
  return by === 0 ? board : { ...board, shift: { along: shift.along, by } };
}

/** The board with one side or both changed. The sides of a sphere change together. */
export function resizedBoard(board: BoundedBoard, size: Partial<Record<Side, number>>): BoundedBoard {
  const both = board.edges === 'sphere' ? (size.width ?? size.height) : undefined;
  const resized = joinedBoard(joinsOf(board), {
    width: size.width ?? both ?? board.width,
    height: size.height ?? both ?? board.height,
  });
  return isBounded(resized) ? resized : board;
}

/** Such as "20 × 30", or "a height of 30" for a tube. */
export function sizeInWords({ width, height }: BoundedBoard): string {
  if (width === ENDLESS_SIDE) return `a height of ${height}`;
  return height === ENDLESS_SIDE ? `a width of ${width}` : `${width} × ${height}`;
}
