import { fingerprint } from '../cells/measure';
import { NO_CELLS, sameCells, type Cells } from '../cells/tree';
import { boardRect, DEFAULT_BOARD, sameBoard, type LifeBoard } from '../geometry/board';
import { LIFE, type Rule } from '../rules/rule';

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
    a.rule.name === b.rule.name &&
    sameBoard(a.board, b.board) &&
    sameCells(a.cells, b.cells)
  );
}

/** Equal for equal positions, also in a later release: pages store it. */
export function positionKey({ cells, rule, board, generation }: Position): string {
  const size = boardRect(board);
  return [fingerprint(cells), rule.name, board.edges, size?.width, size?.height, generation].join();
}
