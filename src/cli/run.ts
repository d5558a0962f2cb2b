import { attempt, UserError } from '../core/common/errors';
import { grouped } from '../core/common/words';
import { bounds } from '../core/life/cells/measure';
import { translate } from '../core/life/cells/transform';
import { MemoryCapError } from '../core/life/engines/CellModel';
import { createModel } from '../core/life/engines/createModel';
import type { Snapshot } from '../core/life/engines/snapshot';
import { FORMATS } from '../core/life/formats/format';
import { LOSS_MESSAGES } from '../core/life/formats/losses';
import type { Loaded } from '../core/life/formats/read';
import { fileOrigin, spellFileRule } from '../core/life/formats/syntax/fileRule';
import { writePattern } from '../core/life/formats/write';
import { boardRect, type LifeBoard } from '../core/life/geometry/board';
import { containsRect } from '../core/life/geometry/rect';
import type { Pattern } from '../core/life/pattern/pattern';
import { checkWritable, replaceFile } from '../node/replaceFile';
import type { RunOptions } from './call';
import { tidyIfInterrupted } from './interruption';
import type { Feedback, FileResult } from './report';

export async function runPattern(options: RunOptions, loaded: Loaded, feedback: Feedback): Promise<FileResult> {
  const { out } = options;
  const ruled = { ...loaded.pattern, rule: options.rule ?? loaded.pattern.rule };
  const pattern = options.board ? onBoard(ruled, options.board) : ruled;
  // Better to hear of it before a long run than after.
  if (out) await attempt(`write ${out.path}`, () => checkWritable(out.path));
  const result = advance(pattern, options, feedback);
  const { generation } = result;
  const cells = result.population();
  const { left, top, width, height } = result.bounds() ?? { left: 0n, top: 0n, width: 0n, height: 0n };
  // A `.life` file states its board apart from its rule.
  const rule = loaded.format === 'life' && !options.board ? pattern.rule.name : spellFileRule(pattern);

  const lines = [`generation ${grouped(generation)}, population ${grouped(cells)}`, `rule ${spellFileRule(pattern)}`];
  if (cells > 0n) lines.push(`bounding box ${grouped(width)} x ${grouped(height)}, top left at ${left},${top}`);
  if (out) {
    const last = { ...pattern, cells: result.cells(), generation };
    const { bytes, losses, cautions } = writePattern(last, out.format, out.gzip);
    await attempt(`write ${out.path}`, () => tidyIfInterrupted((signal) => replaceFile(out.path, bytes, { signal })));
    const { title } = FORMATS[out.format];
    if (losses.length > 0) feedback.warn(LOSS_MESSAGES.command(title, losses));
    for (const caution of cautions) feedback.warn(caution);
    lines.push(`written to ${out.path} as ${title}`);
  }
  const figures = Object.entries({ generation, population: cells, left, top, width, height });
  return { fields: { rule, ...Object.fromEntries(figures.map(([name, value]) => [name, String(value)])) }, lines };
}

function advance(pattern: Pattern, options: RunOptions, feedback: Feedback): Snapshot {
  const { generation } = pattern;
  // No engine is loaded for 0 generations, so converting works for patterns that none could hold.
  const model = createModel(pattern, options);
  const start = Date.now();
  const describe = (): string => {
    const done = model.generation - generation;
    const seconds = Math.round((Date.now() - start) / 1000);
    return `${(done * 100n) / options.generations}%  ${seconds} s  generation ${grouped(model.generation)}`;
  };
  try {
    model.advance(options.generations, () => {
      feedback.progress(describe);
      return false;
    });
  } catch (error) {
    if (!(error instanceof MemoryCapError)) throw error;
    throw new UserError(`${error.message} after generation ${grouped(model.generation)}; raise it with --max-memory`);
  }
  return model;
}

/** The cells keep their place from the board's middle if they can, or else go to the middle. */
function onBoard(pattern: Pattern, board: LifeBoard): Pattern {
  const room = boardRect(board);
  const box = bounds(pattern.cells);
  if (!room || !box) return { ...pattern, board };
  if (box.width > room.width || box.height > room.height) {
    throw new UserError(
      `the pattern is ${box.width} x ${box.height}, and does not fit a board of ${room.width} x ${room.height}`,
    );
  }
  const [from, to] = [fileOrigin(pattern.board), fileOrigin(board)];
  const kept = { ...box, left: box.left - from.x + to.x, top: box.top - from.y + to.y };
  const { left, top } = containsRect(room, kept) ? kept : { left: to.x - box.width / 2n, top: to.y - box.height / 2n };
  return { ...pattern, board, cells: translate(pattern.cells, left - box.left, top - box.top) };
}
