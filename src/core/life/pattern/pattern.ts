import { fingerprint } from '../cells/measure';
import { type Cells, NO_CELLS, sameCells } from '../cells/tree';
import { boardKey, DEFAULT_BOARD, type LifeBoard, sameBoard } from '../geometry/board';
import type { Rect } from '../geometry/rect';
import { LIFE } from '../rules/lifeLike';
import { type Rule, ruleKey, sameRule } from '../rules/rule';

/** All that an engine needs. On a bounded board, every cell lies on the board. */
export interface Position {
  readonly cells: Cells;
  readonly rule: Rule;
  readonly board: LifeBoard;
  readonly generation: bigint;
}

/** A position with what its file says about it. Plain data, so it can be sent to a worker. */
export interface Pattern extends Position {
  readonly name?: string;
  readonly author?: string;
  /** One line each. */
  readonly comments: readonly string[];
  /** The grid that the cells were written in, with its empty margins. They may since have left it. */
  readonly extent?: Rect;
}

export const EMPTY_PATTERN: Pattern = {
  cells: NO_CELLS,
  rule: LIFE,
  board: DEFAULT_BOARD,
  generation: 0n,
  comments: [],
};

export function samePosition(a: Position, b: Position): boolean {
  return (
    a.generation === b.generation &&
    sameRule(a.rule, b.rule) &&
    sameBoard(a.board, b.board) &&
    sameCells(a.cells, b.cells)
  );
}

/** Equal for equal positions, also in a later release: pages store it. */
export function positionKey({ cells, rule, board, generation }: Position): string {
  return [fingerprint(cells), ruleKey(rule), boardKey(board), generation].join();
}

/** A position under a rule of some families only. */
export type PositionUnder<Runs extends Rule> = Position & { readonly rule: Runs };
