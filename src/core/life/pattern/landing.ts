import { subtract, union } from '../cells/combine';
import { mapStates, oddCells } from '../cells/states';
import type { Cells } from '../cells/tree';
import { isFaintMark, type PasteMode } from './pasteModes';

function shared(a: Cells, b: Cells): Cells {
  return subtract(a, subtract(a, b));
}

/** As `landedState`, for every square. For Copy, the caller has emptied the rectangle. */
export function landedCells(under: Cells, over: Cells, mode: PasteMode, withMarks: boolean): Cells {
  const live = (cells: Cells): Cells => (withMarks ? oddCells(cells) : cells);
  const marks = (): Cells => mapStates(over, (state) => Number(isFaintMark(state)));
  const joined = union(under, withMarks ? subtract(over, shared(marks(), live(under))) : over);
  return mode === 'xor' ? subtract(joined, shared(live(over), live(under))) : joined;
}
