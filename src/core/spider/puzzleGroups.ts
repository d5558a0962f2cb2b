// Which puzzles there are, and which one comes next.
import type { MatchHistory } from './history';
import { highest, pick } from './opponents';
import { bitsOf, cellsOf, columnOf, keyOf, opponentOf, rowOf, type Position } from './rules';
import { rateMoves, solution } from './solver';

/** Moves to the win. The last size also stands for every longer puzzle. */
export const PUZZLE_SIZES = [2, 3, 4] as const;
export type PuzzleSize = (typeof PUZZLE_SIZES)[number];

export interface PuzzleProgress {
  readonly solved: number;
  readonly total: number;
}

export const sizeOf = (moves: number): PuzzleSize => PUZZLE_SIZES.find((size) => size === moves) ?? 4;

/** The won positions of a size in which there is a choice, and just one move wins in time. */
export function puzzlePositions(size: PuzzleSize): Position[] {
  return [...solution().values()].flatMap(({ position, outcome }) => {
    if (outcome.result !== 'win' || outcome.moves < 2 || sizeOf(outcome.moves) !== size) return [];
    const rated = rateMoves(position);
    const answers = rated.filter((each) => each.outcome.result === 'win' && each.outcome.moves === outcome.moves);
    return answers.length === 1 && rated.length > 1 ? [position] : [];
  });
}

const turned = (cell: number): number => columnOf(cell) * 3 + 2 - rowOf(cell);
const mirrored = (cell: number): number => rowOf(cell) * 3 + 2 - columnOf(cell);

function imageOf({ blue, red, turn }: Position, map: (cell: number) => number): Position {
  return { blue: bitsOf(cellsOf(blue).map(map)), red: bitsOf(cellsOf(red).map(map)), turn };
}

/** The same for a position, its turns and its mirror images. It is stored, so it must not change. */
export function puzzleId(position: Position): number {
  const images = [position, imageOf(position, mirrored)];
  while (images.length < 8) images.push(imageOf(images[images.length - 2], turned));
  return Math.min(...images.map(keyOf));
}

const groups = new Map<PuzzleSize, Map<number, Position[]>>();

/** The puzzles of a size by id, each with all the ways in which it can face. */
function groupOf(size: PuzzleSize): Map<number, Position[]> {
  let group = groups.get(size);
  if (!group) {
    groups.set(size, (group = new Map<number, Position[]>()));
    for (const position of puzzlePositions(size)) {
      const id = puzzleId(position);
      group.set(id, [...(group.get(id) ?? []), position]);
    }
  }
  return group;
}

export function progressIn(size: PuzzleSize, { solved }: MatchHistory): PuzzleProgress {
  const group = groupOf(size);
  return { solved: solved.filter((id) => group.has(id)).length, total: group.size };
}

/** One of the puzzles that have been set least often, so that none returns before the rest of its group has been set. */
export function nextPuzzle(size: PuzzleSize, history: MatchHistory, random: () => number, last?: Position): Position {
  const timesSet = (position: Position): number => history.timesSet[puzzleId(position)] ?? 0;
  const preferences: ((position: Position) => number)[] = [
    (position) => -timesSet(position),
    (position) => Number(!last || puzzleId(position) !== puzzleId(last)),
    (position) => Number(!history.solved.includes(puzzleId(position))),
    // The same shape with the colours exchanged feels like a repeat, so it waits as long as it can.
    ({ blue, red, turn }) => -timesSet({ blue: red, red: blue, turn: opponentOf(turn) }),
  ];
  let puzzles = [...groupOf(size).values()];
  for (const preference of preferences) puzzles = highest(puzzles, ([position]) => preference(position));
  return pick(pick(puzzles, random), random);
}
