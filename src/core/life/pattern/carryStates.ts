// What becomes of cells that pass from one rule to another, by a paste or by a change of rule.
import { UserError } from '../../common/errors';
import { population } from '../cells/measure';
import { mapStates, statesIn } from '../cells/states';
import type { Cells } from '../cells/tree';
import { possibleStates } from '../rules/files/findRuleFiles';
import { hasMarks, type Rule } from '../rules/rule';

export interface StateLoss {
  /** The states that do not pass as they are, from the lowest. */
  readonly states: readonly number[];
  /** How many squares have them. */
  readonly squares: bigint;
  /** The cells that there are afterwards. */
  readonly kept: bigint;
}

function carriedState(state: number, from: Rule, to: Rule): number {
  if (!hasMarks(from)) return state < to.states ? state : 0;
  // A trail must not turn into dying cells. A rule file may well be written for marks.
  const takesMarks = hasMarks(to) || to.family === 'tree' || to.family === 'missing';
  return takesMarks && state < to.states ? state : state & 1;
}

/** A live cell that loses its mark stays alive. Any other cell in a state that `to` lacks is dropped. */
export function carryStates(cells: Cells, from: Rule, to: Rule): Cells {
  return cells.states ? mapStates(cells, (state) => carriedState(state, from, to)) : cells;
}

/** Absent if every cell passes as it is. */
export function lossOfStates(cells: Cells, from: Rule, to: Rule): StateLoss | undefined {
  const states = statesIn(cells).filter((state) => carriedState(state, from, to) !== state);
  if (states.length === 0) return undefined;
  const squares = population(mapStates(cells, (state) => Number(states.includes(state))));
  return { states, squares, kept: population(carryStates(cells, from, to)) };
}

/** No board may hold a state that its rule lacks, whatever has changed since an edit was asked for. */
export function requireState(state: number, rule: Rule): void {
  if (state >= possibleStates(rule)) throw new UserError(`the rule ${rule.name} has no state ${state}`);
}
