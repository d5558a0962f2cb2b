// Under History and Super rules, a position is a two-state one with marks laid over it.
import { countState, oddCells } from '../cells/states';
import { hasMarks, WALL } from '../rules/rule';
import type { Position } from './pattern';

/** Without walls, the live cells do just what they would under the base rule. */
export function hasWalls({ cells, rule }: Pick<Position, 'cells' | 'rule'>): boolean {
  return hasMarks(rule) && cells.states !== undefined && countState(cells, WALL) > 0n;
}

/** The live cells under the base rule. Walls go too. Under a rule without marks, it is the same position. */
export function withoutMarks<Marked extends Position>(position: Marked): Marked {
  const { cells, rule } = position;
  return hasMarks(rule) ? { ...position, cells: oddCells(cells), rule: rule.base } : position;
}
