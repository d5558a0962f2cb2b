// Rows of `O` and `.` and nothing else, for programs to read.
import { boardAlong, boardRect } from '../geometry/board';
import type { Pattern } from '../pattern/pattern';
import { alternates } from '../rules/rule';
import { checkFileSize } from './limits';
import { listableBounds } from './syntax/CellCollector';
import { Output } from './syntax/Output';
import { writeRows } from './syntax/rows';
import { inTwoStates } from './twoStates';
import type { WrittenText } from './write';

export const GRID_TITLE = 'A grid';

/** The whole of a bounded board, or else the bounding box. Nobody expects it to hold more than the cells. */
export function writeGrid(whole: Pattern): WrittenText {
  const { pattern, loss } = inTwoStates(whole);
  const { cells, board, rule, generation } = pattern;
  const box = listableBounds(cells);
  const frame = boardRect(board) ?? boardAlong(board, box.width > 0n ? box : { ...box, width: 1n, height: 1n });
  checkFileSize(Number((frame.width + 1n) * frame.height), 'the grid would be');
  const output = new Output();
  writeRows(output, cells, frame, 'O', Number(frame.width));
  const isInverted = alternates(rule) && generation % 2n === 1n;
  return {
    text: output.toString(),
    losses: loss ? [loss] : [],
    cautions: isInverted
      ? [`Under ${rule.name}, empty space is alive in odd generations, so "O" marks the dead squares.`]
      : [],
  };
}
