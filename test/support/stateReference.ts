// The plain implementation of every rule within 3 x 3 squares, on every board, that the engines are compared with.
import { isBounded, type LifeBoard } from '../../src/core/life/geometry/board';
import { squareOnBoard } from '../../src/core/life/geometry/topology';
import { nextInTree } from '../../src/core/life/rules/decisionTree';
import type { LayeredRule, LifeLikeRule, NearRule } from '../../src/core/life/rules/rule';
import { VON_NEUMANN_RULES } from './vonNeumannReference';

export type StatePoints = [x: number, y: number, state: number][];
/** The state of the square at an offset. */
export type StateAt = (dx: number, dy: number) => number;

const BLOCK = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

/** In reading order, as `statePointsOf` gives them. Of two points on one square, the later counts. */
export function sortedStates(points: StatePoints): StatePoints {
  const distinct = new Map(points.map(([x, y, state]) => [`${x},${y}`, [x + 0, y + 0, state] as StatePoints[number]]));
  return [...distinct.values()].filter(([, , state]) => state !== 0).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

function lives(table: Uint8Array, at: StateAt, isAlive: (state: number) => boolean): boolean {
  return table[BLOCK.reduce((sum, [dx, dy], bit) => sum + (isAlive(at(dx, dy)) ? 2 ** bit : 0), 0)] === 1;
}

function neighboursOf({ neighbourhood }: LifeLikeRule, at: StateAt): number[] {
  return BLOCK.filter(([dx, dy]) => dx !== 0 || dy !== 0)
    .filter(([dx, dy]) => neighbourhood !== 'hexagonal' || dx !== -dy)
    .filter(([dx, dy]) => neighbourhood !== 'vonNeumann' || dx === 0 || dy === 0)
    .map(([dx, dy]) => at(dx, dy));
}

function generations({ base, states }: LayeredRule, at: StateAt): number {
  const state = at(0, 0);
  if (state <= 1 && lives(base.table, at, (other) => other === 1)) return 1;
  return state === 0 ? 0 : (state + 1) % states;
}

function superChild(parents: number[]): number {
  const [first, second] = parents;
  if (parents.length === 1 && first >= 9) return first;
  if (parents.length === 2 && first === 3 && second >= 13) return second;
  if (parents.length === 2 && first === 7 && (second === 9 || second === 11)) return second;
  return parents.length > 0 && parents.every((state) => state === 7 || state >= 13) ? 13 : 1;
}

function marks({ family, base }: LayeredRule, at: StateAt): number {
  const [state, around] = [at(0, 0), neighboursOf(base, at)];
  const isOdd = (other: number): boolean => other % 2 === 1;
  const beside = (...states: number[]): boolean => around.some((other) => states.includes(other));
  const trails: Record<number, number> = { 1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12 };
  if (state === 6) return 6;
  if (beside(6) && [1, 3, 5, 9, 11].includes(state)) return trails[state];
  if (beside(6) && (state === 7 || state === 8 || state >= 13)) return 0;

  const isAliveNext = lives(base.table, at, isOdd);
  if (isOdd(state)) return isAliveNext ? state : (trails[state] ?? 0);
  if (isAliveNext && state === 4) return 3;
  if (isAliveNext && state === 8) return 7;
  const parents = [...new Set(around.filter(isOdd))].sort((a, b) => a - b);
  if (isAliveNext) return family === 'history' ? 1 : superChild(parents);

  if (state === 14) return 0;
  if (state === 16 && (parents.length > 0 || beside(14))) return 14;
  if (state === 24 && (parents.length > 0 || beside(14, 18))) return 18;
  if (state === 18 && beside(22)) return 22;
  if (state === 22 && beside(20)) return 20;
  return state === 20 && beside(18) ? 18 : state;
}

function investigator({ base }: LayeredRule, at: StateAt): number {
  const [state, around] = [at(0, 0), neighboursOf(base, at)];
  const beside = (...states: number[]): boolean => around.some((other) => states.includes(other));
  if ([6, 10, 12, 19].includes(state)) return state + 1;
  if ([7, 11, 13, 20].includes(state)) return state - 1;
  if (state >= 2) return state;
  if (state === 1 && beside(2, 3, 6, 7, 14, 16)) return 0;
  if (state === 0 && beside(8, 9, 12, 13, 14)) return 1;
  if (state === 0 && beside(15, 16) && !beside(1)) return 0;
  const alive = [1, 2, 4, 6, 8, 10, 12, 15, 16, ...(state === 0 ? [17, 19] : [18, 20])];
  return Number(lives(base.table, at, (other) => alive.includes(other)));
}

/** The next state of one square, in the step from `generation`. */
export function referenceState(rule: NearRule, at: StateAt, generation = 0n): number {
  switch (rule.family) {
    case 'lifeLike':
      return Number(lives(generation % 2n === 0n ? rule.table : (rule.oddTable ?? rule.table), at, Boolean));
    case 'generations':
      return generations(rule, at);
    case 'investigator':
      return investigator(rule, at);
    case 'tree':
      return (rule.digest === '' ? VON_NEUMANN_RULES[rule.name]?.(at) : undefined) ?? nextInTree(rule.tree, at);
    default:
      return marks(rule, at);
  }
}

function squareOf(board: LifeBoard, x: number, y: number): [number, number] | undefined {
  const isInside = isBounded(board) && x >= 0 && y >= 0 && x < board.width && y < board.height;
  if (!isBounded(board) || isInside) return [x, y];
  const square = squareOnBoard(board, { x: BigInt(x), y: BigInt(y) });
  return square && [Number(square.x), Number(square.y)];
}

/** The squares that may have a cell next: those around a cell, and all along the edges of a board with an end each way. */
function candidates(points: StatePoints, board: LifeBoard): [number, number][] {
  const places = points.flatMap(([x, y]) => BLOCK.map(([dx, dy]) => [x + dx, y + dy]));
  if (isBounded(board) && board.width > 0 && board.height > 0) {
    for (let x = 0; x < board.width; x++) places.push([x, 0], [x, board.height - 1]);
    for (let y = 0; y < board.height; y++) places.push([0, y], [board.width - 1, y]);
  }
  const squares = places.map(([x, y]) => squareOf(board, x, y)).filter((square) => square !== undefined);
  return [...new Map(squares.map((square) => [square.join(), square])).values()];
}

export function stateStep(points: StatePoints, rule: NearRule, board: LifeBoard, generation = 0n): StatePoints {
  const states = new Map(points.map(([x, y, state]) => [`${x},${y}`, state]));
  return sortedStates(
    candidates(points, board).map(([x, y]) => {
      const block = BLOCK.map(([dx, dy]) => states.get(squareOf(board, x + dx, y + dy)?.join() ?? '') ?? 0);
      return [x, y, referenceState(rule, (dx, dy) => block[4 + dx + 3 * dy], generation)];
    }),
  );
}

/** `start` is the generation of `points`, whose parity matters under a rule that alternates. */
export function stateRun(
  points: StatePoints,
  rule: NearRule,
  board: LifeBoard,
  steps: number,
  start = 0n,
): StatePoints {
  let current = sortedStates(points);
  for (let i = 0; i < steps; i++) current = stateStep(current, rule, board, start + BigInt(i));
  return current;
}
