// Most figures are small, and are made in the extension host while the preview is rendered.
import { spend, withinAllowance } from '../../../common/allowance';
import { cellsFromPoints } from '../../cells/CellsBuilder';
import { translate } from '../../cells/transform';
import { type Loaded, readPatternText } from '../../formats/read';
import type { Position } from '../../pattern/pattern';
import { forEachPacked } from './Figure';
import { boxOf, type FigureRequest, type MadeFigure, makeFigure, originOf, packSquares, whyStill } from './makeFigure';
import { PlainModel } from './PlainModel';

export const MAX_QUICK_LENGTH = 50_000;
const ALLOWANCE = 15e6;

/** Undefined if the text, or what `use` makes of it, needs a worker. Throws if the text has a fault. */
export function readQuickly<Result>(text: string, use: (loaded: Loaded) => Result): Result | undefined {
  if (text.length > MAX_QUICK_LENGTH) return undefined;
  return withinAllowance(ALLOWANCE, () => use(readPatternText(text)))?.result;
}

/** Only for use within an allowance, which ends it if the pattern or the number is too large. */
function advancePlainly(position: Position, generations: bigint): Position {
  const { rule, board, generation } = position;
  const box = boxOf(position);
  if (rule.family === 'missing' || whyStill(position, box)) {
    spend(Infinity);
    return position;
  }
  const model = new PlainModel(rule, board, generation);
  forEachPacked(packSquares(position, box), model.set);
  while (model.generation < generation + generations) model.step();
  const points: [number, number, number][] = [];
  model.forEachCell((x, y, state) => points.push([x, y, state]));
  const { x, y } = originOf(position, box);
  return { ...position, cells: translate(cellsFromPoints(points), x, y), generation: model.generation };
}

export function quickFigure(text: string, request: FigureRequest): MadeFigure | undefined {
  return readQuickly(text, (loaded) => makeFigure(loaded, request, advancePlainly));
}
