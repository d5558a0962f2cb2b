import { minBig } from '../../../common/bigints';
import { type BoundedBoard, ENDLESS_SIDE, isBounded, type LifeBoard } from '../../geometry/board';
import type { Point } from '../../geometry/rect';
import { squareOnBoard } from '../../geometry/topology';

/** Beyond any tile. */
const FAR = 2n ** 56n;
const EAST: Point = { x: 1n, y: 0n };
const SOUTH: Point = { x: 0n, y: 1n };

/** A straight run of squares of the board, and the squares just outside the board that stand for them. */
export interface Seam {
  /** The squares run east from here, or else south. */
  readonly first: Point;
  readonly downwards: boolean;
  readonly length: bigint;
  /** What stands for the first square, and the way from there to what stands for the next. */
  readonly rim: Point;
  readonly rimStep: Point;
}

function moved({ x, y }: Point, step: Point, times: bigint): Point {
  return { x: x + step.x * times, y: y + step.y * times };
}

/** The longest seam whose rim starts at `rim`, up to `most` squares. Beyond a dead edge there is none. */
function seamFrom(board: BoundedBoard, rim: Point, rimStep: Point, most: bigint): Seam | undefined {
  const [first, second] = [rim, moved(rim, rimStep, 1n)].map((place) => squareOnBoard(board, place));
  if (!first) return undefined;
  const step = moved(second ?? first, first, -1n);
  if (step.x ** 2n + step.y ** 2n !== 1n) return { first, downwards: false, length: 1n, rim, rimStep };

  const downwards = step.y !== 0n;
  const [place, side] = downwards ? [first.y, board.height] : [first.x, board.width];
  if (step.x + step.y > 0n) {
    return {
      first,
      downwards,
      length: side === ENDLESS_SIDE ? most : minBig(most, BigInt(side) - place),
      rim,
      rimStep,
    };
  }
  const last = minBig(most - 1n, place);
  const back = { x: -rimStep.x, y: -rimStep.y };
  return {
    first: moved(first, step, last),
    downwards,
    length: last + 1n,
    rim: moved(rim, rimStep, last),
    rimStep: back,
  };
}

function seamsAlong(board: BoundedBoard, rim: Point, rimStep: Point, length: bigint): Seam[] {
  const seam = length > 0n && seamFrom(board, rim, rimStep, length);
  return seam ? [seam, ...seamsAlong(board, moved(rim, rimStep, seam.length), rimStep, length - seam.length)] : [];
}

/** Covers the whole rim of a board. There are at most two for an edge, which a shift breaks once, and one for a corner. */
export function seamsOf(board: LifeBoard): Seam[] {
  if (!isBounded(board)) return [];
  const ends = (side: number): bigint[] => (side === ENDLESS_SIDE ? [] : [-1n, BigInt(side)]);
  const edge = (corner: Point, step: Point, side: number): Seam[] =>
    side === ENDLESS_SIDE
      ? seamsAlong(board, moved(corner, step, -FAR), step, 2n * FAR)
      : seamsAlong(board, corner, step, BigInt(side));
  const [columns, rows] = [ends(board.width), ends(board.height)];
  return [
    ...rows.flatMap((y) => edge({ x: 0n, y }, EAST, board.width)),
    ...columns.flatMap((x) => edge({ x, y: 0n }, SOUTH, board.height)),
    ...columns.flatMap((x) => rows.flatMap((y) => seamsAlong(board, { x, y }, EAST, 1n))),
  ];
}

/** As `assembly/seams.ts` reads it. */
export function seamFields({ first, downwards, length, rim, rimStep }: Seam): bigint[] {
  return [first.x, first.y, BigInt(downwards), length, rim.x, rim.y, rimStep.x, rimStep.y];
}
