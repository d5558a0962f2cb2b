import { mapStates } from '../cells/states';
import { turn, turnHexagonal } from '../cells/transform';
import type { Cells } from '../cells/tree';
import type { Turn } from '../geometry/lattice';
import { latticeOf, type Rule } from '../rules/rule';
import { turnedStates } from '../rules/turnStates';
/** States that stand for a direction turn too. */
export function turnedCells(cells: Cells, turns: readonly Turn[], rule: Rule): Cells {
  return turns.reduce((from, how) => {
    const turned = (latticeOf(rule) === 'hexagonal' ? turnHexagonal : turn)(from, how);
    const states = turnedStates(rule, how);
    return states ? mapStates(turned, (state) => states[state] ?? state) : turned;
  }, cells);
}
