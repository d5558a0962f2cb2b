// The boards that somebody may have had in mind in place of the right one.
import { bounds } from '../../cells/measure';
import { translate } from '../../cells/transform';
import { boardRect, ENDLESS, type LifeBoard, MAX_BOARD_SIDE, sameBoard } from '../../geometry/board';
import { containsRect, type Rect } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { boardForRangeRule } from '../../rules/range/boardForRangeRule';

export type OtherEdges = 'wrap' | 'dead' | 'none';

/** A position, with the grid that it was written in. */
export interface Sheet extends Position {
  readonly extent?: Rect;
}

export interface Variant {
  readonly edges: OtherEdges;
  /** Its 0,0 is the top left square of `grid`. */
  readonly start: Position;
  /** Where the board lies among the expected cells. Of an endless one, it is the part that the answer shows. */
  readonly grid: Rect;
}

export function gridOf({ board, extent }: Sheet): Rect | undefined {
  return boardRect(board) ?? extent;
}

/** On the answer's grid and on the start's, as far as they hold the start. */
export function variantsOf(start: Sheet, answer: Sheet): Variant[] {
  const box = bounds(start.cells);
  const grids = [gridOf(answer), gridOf(start)].filter((grid) => grid !== undefined);
  const fitting = grids.filter(
    (grid) => box && containsRect(grid, box) && grid.width <= MAX_BOARD_SIDE && grid.height <= MAX_BOARD_SIDE,
  );
  return fitting.flatMap((grid) =>
    (['wrap', 'dead', 'none'] as const).flatMap((edges) => {
      const { rule } = start;
      const board: LifeBoard =
        edges === 'none' ? ENDLESS : { edges, width: Number(grid.width), height: Number(grid.height) };
      if (edges !== 'none' && sameBoard(board, start.board)) return [];
      if (rule.family === 'range' && !sameBoard(boardForRangeRule(rule, board), board)) return [];
      return [{ edges, grid, start: { ...start, board, cells: translate(start.cells, -grid.left, -grid.top) } }];
    }),
  );
}
