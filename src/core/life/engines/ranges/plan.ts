// Works out all that the module needs to know of a rule. A sum, here, is a square's count less that of empty space.
import { type Interval, type RangeRule, reachAcross } from '../../rules/range/rangeRule';
import { stateWeightsOf, totalsOf, type Weights, weightsOf } from '../../rules/range/weights';
import { Sums, type Table, type Tap } from './sums';

/** The sums at which a square in state 0, and one in state 1, is next in state 1. Neither list is empty. */
export type Step = readonly [birth: Interval[], survival: Interval[]];

export interface Plan {
  /** 1, 2 or 4. Tables overflow, but a sum that fits still comes out right. */
  readonly laneBytes: number;
  readonly blockSide: number;
  /** The longest side of a rectangle that is computed at once. */
  readonly windowSide: number;
  /** An empty square with fewer cells within reach stays empty. */
  readonly fewestParents: number;
  /** What each state adds to a sum, at a weight of 1. */
  readonly values: readonly number[];
  readonly tables: readonly Table[];
  /** Where each table is kept. One that is needed no more makes way for the next. */
  readonly slots: readonly number[];
  /** A second list is for the squares whose coordinates have an odd sum. */
  readonly taps: readonly (readonly Tap[])[];
  /** From even generations and from odd ones. */
  readonly steps: readonly [Step, Step];
}

const [LEAST_BLOCK, MOST_BLOCK] = [64, 1024];
/** From this reach on, a window's margin costs more than it does to trim blocks and join them. */
const FAR = 24;

export function planFor(rule: RangeRule): Plan {
  const weights = weightsOf(rule);
  const values = stateWeightsOf(rule).map((weight, _, [empty]) => weight - empty);
  const { positive, negative } = totalsOf(weights);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const possible: Interval = [low * positive + high * negative, high * positive + low * negative];

  const sums = new Sums();
  const taps = tapsOf(rule, weights, sums);
  const step = (before: boolean, after: boolean): Step => stepOf(rule, weights, possible, before, after);
  const { inverted, alternates } = rule;
  const steps = [step(inverted, inverted || alternates), step(inverted || alternates, inverted)] as const;
  const heaviest =
    Math.max(high, -low, 1) * weights.runs.reduce((most, { weight }) => Math.max(most, Math.abs(weight)), 1);
  return {
    // One value is kept spare, for a list of no sums.
    laneBytes: [1, 2].find((bytes) => possible[1] - possible[0] + 1 < 256 ** bytes) ?? 4,
    ...sidesFor(reachAcross(rule)),
    fewestParents: Math.ceil(Math.max(Math.min(...steps.map(([birth]) => birth[0][0])), 1) / heaviest),
    values,
    tables: sums.tables,
    slots: slotsFor(sums.tables, taps.flat()),
    // In order of weight, the module's branches on it are easy to predict.
    taps: taps.map((list) => list.sort((a, b) => a.weight - b.weight)),
    steps,
  };
}

function tapsOf({ shape, range, lattice }: RangeRule, weights: Weights, sums: Sums): Tap[][] {
  if (shape === 'G') return [sums.tapsOfGaussian(range)];
  const upright = sums.tapsFor(weights);
  if (lattice !== 'triangular') return [upright];
  return [upright, sums.tapsFor({ ...weights, runs: weights.runs.map((run) => ({ ...run, y: -run.y })) })];
}

/** A block is wide enough that its window is not mostly margin. */
function sidesFor(reach: number): Pick<Plan, 'blockSide' | 'windowSide'> {
  const blockSide = Math.min(Math.max(2 ** Math.ceil(Math.log2(4 * reach)), LEAST_BLOCK), MOST_BLOCK);
  return { blockSide, windowSide: reach < FAR ? blockSide : 1.5 * blockSide };
}

/** `before` and `after` say whether the generations on either side of the step are stored inverted. */
function stepOf(rule: RangeRule, weights: Weights, possible: Interval, before: boolean, after: boolean): Step {
  const { positive, negative } = totalsOf(weights);
  const [empty, full] = stateWeightsOf(rule).map((weight) => weight * (positive + negative));
  const sumsFor = (alive: boolean): Interval[] => {
    const own = alive ? weights.own : 0;
    const sums = (alive ? rule.survival : rule.birth)
      .map(([least, most]): Interval =>
        before ? [full + own - most, full + own - least] : [least - own - empty, most - own - empty],
      )
      .sort((a, b) => a[0] - b[0]);
    const clipped = (after ? gapsBetween(sums) : sums)
      .map(([least, most]): Interval => [Math.max(least, possible[0]), Math.min(most, possible[1])])
      .filter(([least, most]) => least <= most);
    return clipped.length > 0 ? clipped : [[possible[1] + 1, possible[1] + 1]];
  };
  return [sumsFor(before), sumsFor(!before)];
}

function gapsBetween(intervals: readonly Interval[]): Interval[] {
  const starts = [-Infinity, ...intervals.map(([, most]) => most + 1)];
  return starts.map((start, index) => [start, (intervals.at(index)?.[0] ?? Infinity) - 1]);
}

function slotsFor(tables: readonly Table[], taps: readonly Tap[]): number[] {
  const slots = [0];
  tables.forEach(({ source }, index) => {
    // Sums downwards go on from their last row, so it must last until the next band of rows is made.
    const goesDown = source > 0 && tables[source - 1].along[1] > 0;
    const needed =
      goesDown ||
      taps.some(({ table }) => table === source) ||
      tables.slice(index + 1).some((later) => later.source === source);
    slots.push(needed ? Math.max(...slots) + 1 : slots[source]);
  });
  return slots;
}
