import { attempt, UserError } from '../core/common/errors';
import { grouped } from '../core/common/words';
import { bounds, population } from '../core/life/cells/measure';
import { MemoryCapError } from '../core/life/engines/CellModel';
import { createModel } from '../core/life/engines/createModel';
import type { Snapshot } from '../core/life/engines/snapshot';
import { FORMATS } from '../core/life/formats/format';
import { LOSS_MESSAGES } from '../core/life/formats/losses';
import type { Loaded } from '../core/life/formats/read';
import { spellFileRule } from '../core/life/formats/syntax/fileRule';
import { describeMarks, marksTitle } from '../core/life/formats/twoStates';
import { writePattern } from '../core/life/formats/write';
import type { Rect } from '../core/life/geometry/rect';
import { hasWalls, withoutMarks } from '../core/life/pattern/marks';
import type { Pattern } from '../core/life/pattern/pattern';
import { hasMarks } from '../core/life/rules/rule';
import { checkWritable, replaceFile } from '../node/replaceFile';
import type { RunOptions, Target } from './call';
import { tidyIfInterrupted } from './interruption';
import { withRuleAndBoard } from './prepare';
import type { Feedback, FileResult } from './report';

const NO_BOX: Rect = { left: 0n, top: 0n, width: 0n, height: 0n };

export function writesMarks({ out, dropMarks }: RunOptions): boolean {
  return out !== undefined && FORMATS[out.format].states && !dropMarks;
}

export async function runPattern(options: RunOptions, loaded: Loaded, feedback: Feedback): Promise<FileResult> {
  const { out, dropMarks } = options;
  const pattern = withRuleAndBoard(loaded.pattern, options, feedback.warn);
  // Better to hear of it before a long run than after.
  if (out) await attempt(`write ${out.path}`, () => checkWritable(out.path));

  const walls = hasWalls(pattern);
  const keepsMarks = writesMarks(options);
  // Marks that change nothing and are not written need not be computed.
  const start = walls || keepsMarks ? pattern : withoutMarks(pattern);
  const model = advance(start, options, feedback);
  const { generation } = model;
  const last = out || (walls && dropMarks) ? { ...start, cells: model.cells(), generation } : undefined;
  const live = last && hasMarks(last.rule) && (!walls || dropMarks) ? withoutMarks(last) : undefined;
  const cells = live ? population(live.cells) : model.population();
  const { left, top, width, height } = (live ? bounds(live.cells) : model.bounds()) ?? NO_BOX;

  const counted = live ?? start;
  const marks = hasMarks(pattern.rule) && !walls && !dropMarks ? marksTitle(pattern.rule) : undefined;
  const lines = [
    `generation ${grouped(generation)}, population ${grouped(cells)}`,
    `rule ${spellFileRule(counted)}`,
    ...(marks ? [`with ${marks} marks, which are not counted`] : []),
  ];
  if (cells > 0n) lines.push(`bounding box ${grouped(width)} x ${grouped(height)}, top left at ${left},${top}`);
  if (walls && dropMarks) feedback.warn('The walls took part in the run. They were then dropped with the marks.');
  if (out && last) {
    const unwritten = marks && !keepsMarks ? [describeMarks(pattern)] : [];
    lines.push(await write(dropMarks ? (live ?? last) : last, out, unwritten, feedback));
  }
  // A `.life` file states its board apart from its rule.
  const rule = loaded.format === 'life' && !options.board ? counted.rule.name : spellFileRule(counted);
  const figures = Object.entries({ generation, population: cells, left, top, width, height });
  const spelt = Object.fromEntries(figures.map(([name, value]) => [name, String(value)]));
  return { fields: { rule, ...(marks && { marks }), ...spelt }, lines };
}

/** `lost` is what the run has left out already. Returns the line that tells of the file. */
async function write(pattern: Pattern, out: Target, lost: string[], feedback: Feedback): Promise<string> {
  const { bytes, losses, cautions } = writePattern(pattern, out.format, out.gzip);
  await attempt(`write ${out.path}`, () => tidyIfInterrupted((signal) => replaceFile(out.path, bytes, { signal })));
  const { title } = FORMATS[out.format];
  if (lost.length + losses.length > 0) feedback.warn(LOSS_MESSAGES.command(title, [...lost, ...losses]));
  for (const caution of cautions) feedback.warn(caution);
  return `written to ${out.path} as ${title}`;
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
