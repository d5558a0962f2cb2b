// What a wrong answer looks like, where no other generation, edges or shift give it.
import { counted } from '../../../common/words';
import { bounds, population } from '../../cells/measure';
import { atOrigin, turn } from '../../cells/transform';
import { type Cells, sameCells } from '../../cells/tree';
import { isOnBoard } from '../../geometry/board';
import { ORIGIN } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { describeAlignment, placedCells } from '../compare/alignment';
import { type ChangeCounts, difference, totalOf } from '../compare/difference';
import { findAlignment } from '../compare/findAlignment';
import { gridOf, type Sheet } from './otherEdges';

interface Circumstances {
  readonly counts: ChangeCounts;
  readonly anywhere: boolean;
  /** Whether there is an exact account already, which only a simpler one is worth adding to. */
  readonly exactOnly: boolean;
}

/** A printed grid does not say what its rule and its edges are. */
export function onSameBoard(answer: Position, { rule, board }: Position): Position {
  const box = bounds(answer.cells);
  return { ...answer, rule, board: box && !isOnBoard(board, box) ? answer.board : board };
}

/** Follows the file's name, as in "b.txt: has rows and columns swapped". */
export function likenessOf(expected: Position, answer: Sheet, circumstances: Circumstances): string | undefined {
  const { counts, anywhere, exactOnly } = circumstances;
  if (population(answer.cells) === 0n) return 'has no cells';
  const grid = gridOf(answer);
  if (grid && counts.added > 0n && counts.added + counts.removed === grid.width * grid.height)
    return 'has live and dead squares swapped';
  const placed = (cells: Cells): Cells => (anywhere ? atOrigin(cells) : cells);
  const transposed = turn(turn(expected.cells, 'clockwise'), 'flipHorizontal');
  if (sameCells(placed(transposed), placed(answer.cells))) return 'has rows and columns swapped';
  if (exactOnly) return undefined;
  // A glider can be found in nearly anything.
  const isFew = (left: bigint): boolean => 3n * left <= population(expected.cells);
  const swapped = totalOf(difference(placed(transposed), placed(answer.cells)));
  // A pattern may be nearly its own mirror image.
  if (isFew(swapped) && 2n * swapped < totalOf(counts))
    return `has rows and columns swapped, but for ${counted(swapped, 'cell')}`;

  const alignment = findAlignment(expected, onSameBoard(answer, expected), { phases: false });
  if (!alignment || (anywhere && alignment.turns.length === 0)) return undefined;
  const left = totalOf(difference(placedCells(expected.cells, alignment, expected.rule), answer.cells));
  if (!isFew(left)) return undefined;
  const { x, y } = alignment.moved;
  const how =
    alignment.turns.length > 0
      ? describeAlignment({ ...alignment, moved: ORIGIN }, expected.rule)
      : `shifted by ${x}, ${y}`;
  return left === 0n ? `is ${how}` : `is ${how}, but for ${counted(left, 'cell')}`;
}
