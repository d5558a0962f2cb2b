// Describes a neighbourhood row by row, so that even the widest takes only a few thousand numbers.
import type { RangeNeighbourhood, Shape } from './rangeRule';

/** Squares of one row that weigh the same, as offsets from the centre. */
export interface Run {
  readonly y: number;
  readonly first: number;
  readonly last: number;
  readonly weight: number;
}

/** A square's count is the sum over the runs of each square's weight times what its state counts for. */
export interface Weights {
  /** They may take in the centre. */
  readonly runs: readonly Run[];
  /** The distance between the squares of a run. */
  readonly step: 1 | 2;
  /** What a live cell must add to that sum. It is -1 if the runs take in a centre that the rule leaves out. */
  readonly own: number;
}

type Span = [first: number, last: number];

const within = (reach: number): Span[] => [[0 - reach, reach]];
const only = (...columns: number[]): Span[] => [...new Set(columns)].map((x) => [x, x]);
const everyOther = (r: number, indent: number): Span[] => within(r - (indent & 1));

/** The squares of row `y` at range `r`. */
const ROWS: Record<Exclude<Shape, 'G' | '@' | 'W'>, (r: number, y: number) => Span[]> = {
  M: (r) => within(r),
  N: (r, y) => within(r - Math.abs(y)),
  C: (r, y) => within(Math.floor(Math.sqrt(r * r + r - y * y))),
  2: (r, y) => within(Math.floor(Math.sqrt(r * r - y * y))),
  '+': (r, y) => (y === 0 ? within(r) : only(0)),
  X: (_, y) => only(-y, y),
  '*': (r, y) => (y === 0 ? within(r) : only(-y, 0, y)),
  '#': (r, y) => (Math.abs(y) === 1 ? within(r) : only(-1, 1)),
  B: (r, y) => everyOther(r, r + y + 1),
  D: (r, y) => everyOther(r, r + y),
  H: (r, y) => [[Math.max(-r, y - r), Math.min(r, y + r)]],
  A: (r, y) => (y === 0 ? within(r) : only(0, y)),
  3: (r, y) => (y === 0 ? [[-r, 0]] : only(Math.max(y, 0))),
  L: (r, y) => within(y < 0 ? 2 * r + 1 + y : 2 * r - y),
};

/** For the shapes that go square by square. */
function weightAt({ range: r, shape, digits = '' }: RangeNeighbourhood, x: number, y: number): number {
  if (shape === 'G') return (r + 1 - Math.abs(x)) * (r + 1 - Math.abs(y));
  const squares = (2 * r + 1) ** 2;
  const index = (y + r) * (2 * r + 1) + x + r;
  if (shape === '@') {
    const bit = index < squares / 2 ? index : index - 1;
    return x === 0 && y === 0 ? 0 : (parseInt(digits[bit >> 2], 16) >> (3 - (bit & 3))) & 1;
  }
  const length = digits.length / squares;
  const value = parseInt(digits.slice(index * length, (index + 1) * length), 16);
  const minus = 16 ** length / 2;
  return value < minus ? value : minus - value;
}

function runsOfRow(neighbourhood: RangeNeighbourhood, y: number): Run[] {
  const { range, shape } = neighbourhood;
  if (shape !== 'G' && shape !== '@' && shape !== 'W')
    return ROWS[shape](range, y).map(([first, last]) => ({ y, first, last, weight: 1 }));
  const runs: Run[] = [];
  for (let first = -range, last = first; first <= range; first = ++last) {
    const weight = weightAt(neighbourhood, first, y);
    while (last < range && weightAt(neighbourhood, last + 1, y) === weight) last++;
    if (weight !== 0) runs.push({ y, first, last, weight });
  }
  return runs;
}

export function weightsOf(neighbourhood: RangeNeighbourhood): Weights {
  const { range, shape, countsItself } = neighbourhood;
  const runs: Run[] = [];
  for (let y = -range; y <= range; y++) runs.push(...runsOfRow(neighbourhood, y));
  const spareCentre = !'#BG@W'.includes(shape);
  return { runs, step: shape === 'B' || shape === 'D' ? 2 : 1, own: Number(countsItself) - Number(spareCentre) };
}

/** The sums of the weights above 0 and of those below. */
export function totalsOf({ runs, step }: Weights): { positive: number; negative: number } {
  const totals = { positive: 0, negative: 0 };
  for (const { first, last, weight } of runs)
    totals[weight > 0 ? 'positive' : 'negative'] += weight * ((last - first) / step + 1);
  return totals;
}

/** The weights of states 0 and up. States beyond the list count for nothing. */
export function stateWeightsOf({ stateWeights }: RangeNeighbourhood): readonly number[] {
  return stateWeights ?? [0, 1];
}
