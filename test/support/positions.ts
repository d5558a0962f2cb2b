import { cellsFromPoints } from '../../src/core/life/cells/CellsBuilder';
import { ENDLESS, type LifeBoard } from '../../src/core/life/geometry/board';
import type { Position } from '../../src/core/life/pattern/pattern';
import { LIFE } from '../../src/core/life/rules/lifeLike';
import type { Rule } from '../../src/core/life/rules/rule';
import type { Points } from './reference';

export function positionOf(points: Points, rule: Rule = LIFE, board: LifeBoard = ENDLESS): Position {
  return { cells: cellsFromPoints(points), rule, board, generation: 0n };
}

export function moved(points: Points, dx: number, dy: number): Points {
  return points.map(([x, y]) => [x + dx, y + dy]);
}
