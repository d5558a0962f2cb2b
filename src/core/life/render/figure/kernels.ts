// What each family of rules makes of one square, in plain script.
import { spend } from '../../../common/allowance';
import { type DecisionTree, TREE_INPUTS } from '../../rules/decisionTree';
import type { Interval, RangeRule } from '../../rules/range/rangeRule';
import { stateWeightsOf, weightsOf } from '../../rules/range/weights';
import { type LifeLikeRule, type MissingRule, reachOf, type Rule } from '../../rules/rule';
import { treeOf } from '../../rules/treeOf';

export type RunnableRule = Exclude<Rule, MissingRule>;

/** The next state of `squares[at]`, whose two coordinates have an odd sum if `isOdd`. */
export type Kernel = (squares: Uint8Array, at: number, isOdd: boolean) => number;

/** Building the tree of a Super rule takes about this much work. The other families take far less. */
const SUPER_TREE_COST = 30e6;

function tableKernel(table: LifeLikeRule['table'], stride: number): Kernel {
  const row = (squares: Uint8Array, at: number): number =>
    squares[at - 1] | (squares[at] << 1) | (squares[at + 1] << 2);
  return (squares, at) => table[row(squares, at - stride) | (row(squares, at) << 3) | (row(squares, at + stride) << 6)];
}

function treeKernel({ neighbours, nodes, root, centreFirst }: DecisionTree, stride: number): Kernel {
  const offsets = [...(centreFirst ? [0] : []), ...TREE_INPUTS.slice(8 - neighbours).map(([x, y]) => y * stride + x)];
  return (squares, at) => {
    let node = root;
    for (let i = 0; i < offsets.length; i++) node = nodes[node + squares[at + offsets[i]]];
    return node;
  };
}

/** Under B0, dead and alive are swapped before the step, after it, or both. */
function rangeKernel(rule: RangeRule, stride: number, swapsBefore: boolean, swapsAfter: boolean): Kernel {
  const { runs, step, own } = weightsOf(rule);
  const stateOf = (stored: number): number => (swapsBefore ? 1 - stored : stored);
  const counts = Int32Array.from({ length: rule.states }, (_, stored) => stateWeightsOf(rule)[stateOf(stored)] ?? 0);
  const isIn = (intervals: readonly Interval[], count: number): boolean =>
    intervals.some(([least, most]) => least <= count && count <= most);
  return (squares, at, isOdd) => {
    const down = isOdd && rule.lattice === 'triangular' ? -stride : stride;
    const state = stateOf(squares[at]);
    let count = state === 1 ? own : 0;
    for (const { y, first, last, weight } of runs)
      for (let x = first; x <= last; x += step) count += weight * counts[squares[at + y * down + x]];
    const lives = state < 2 && isIn(state === 0 ? rule.birth : rule.survival, count);
    const next = lives ? 1 : state && (state + 1) % rule.states;
    return swapsAfter ? 1 - next : next;
  };
}

/** For the steps from even and from odd generations, over rows that are `stride` long. */
export function kernelsOf(rule: RunnableRule, stride: number): [even: Kernel, odd: Kernel] {
  if (rule.family === 'lifeLike')
    return [tableKernel(rule.table, stride), tableKernel(rule.oddTable ?? rule.table, stride)];
  if (rule.family === 'range') {
    const { inverted, alternates } = rule;
    const hasB0 = inverted || alternates;
    return [rangeKernel(rule, stride, inverted, hasB0), rangeKernel(rule, stride, hasB0, inverted)];
  }
  if (rule.family === 'super') spend(SUPER_TREE_COST);
  const kernel = treeKernel(treeOf(rule), stride);
  return [kernel, kernel];
}

/** The work of one square, in the units of `spend`. */
export function kernelCost(rule: RunnableRule): number {
  if (rule.family === 'range') return 30 + 2 * (2 * reachOf(rule) + 1) ** 2;
  return rule.family === 'lifeLike' ? 15 : 30;
}
