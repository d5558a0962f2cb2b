// For the patterns in texts that are too much for the extension host's thread.
import { UserError } from '../../common/errors';
import { createModel } from '../engines/createModel';
import { type Loaded, readPatternText, takePattern } from '../formats/read';
import type { Position } from '../pattern/pattern';
import { glanceAt } from '../render/figure/glance';
import { type FigureRequest, makeFigure } from '../render/figure/makeFigure';

/** Nobody has asked for this work but by opening a page, so it gets little. */
const MAX_ADVANCE_MS = 3000;
const MAX_MEMORY_MB = 256;

function advance(position: Position, generations: bigint): Position {
  const model = createModel(position, { maxMemoryMb: MAX_MEMORY_MB });
  const deadline = Date.now() + MAX_ADVANCE_MS;
  model.advance(generations, () => Date.now() > deadline);
  if (model.generation < position.generation + generations) throw new UserError('it takes too long to reach here');
  return { ...position, cells: model.cells(), generation: model.generation };
}

function read(source: string | Uint8Array): Loaded {
  return typeof source === 'string' ? readPatternText(source) : takePattern(source);
}

export const FIGURE_JOBS = {
  figure: {
    run: ({ source, ...request }: FigureRequest & { source: string | Uint8Array }) =>
      makeFigure(read(source), request, advance),
  },
  glance: { run: ({ text, isDark }: { text: string; isDark: boolean }) => glanceAt(read(text), isDark) },
};
