// David Bell's format: plaintext whose "." and "O" may have counts.
import { grouped } from '../../../common/words';
import { population } from '../../cells/measure';
import { ENDLESS } from '../../geometry/board';
import { ORIGIN } from '../../geometry/rect';
import { checkCoordinate } from '../limits';
import { CellCollector } from '../syntax/CellCollector';
import { Notes } from '../syntax/Notes';
import { extentOf, makeLifeReading, type Reading } from '../syntax/reading';
import { TEXT_GLYPHS } from '../syntax/rows';
import type { Source } from '../syntax/Source';

/** Moves of the editor's cursor, such as `3k5h@!`. As in Golly, the line is an empty row and moves nothing. */
const OFFSET = /^(?:\d*[hjkl]){0,4}@!?$/;
const OFFSET_OR_COUNT = /^[ \t]*(?:(?:\d*[hjkl]){0,4}@!?[ \t]*$|[.Oo*]*(?:[2-9]|1\d)\d*[.Oo*])/m;

/** A stray 0 or 1 among dots is a slip or another kind of grid, and no count. */
export function isDblife(text: string): boolean {
  return /^\s*(?:!|(?:\d*[hjkl]){1,4}@)/.test(text) && OFFSET_OR_COUNT.test(text) && /^[ \t]*[\d.]*[Oo*]/m.test(text);
}

export function readDblife(source: Source): Reading {
  const notes = new Notes();
  const collector = new CellCollector(ORIGIN, ENDLESS);
  let [y, width, height] = [0, 0, 0];
  for (let atTop = true; source.nextLine(); atTop = false) {
    if (!atTop) y += source.breaks - 1;
    if (source.first === '!') notes.addLine(source);
    else if (OFFSET.test(source.line)) y++;
    else [width, height] = [Math.max(width, readRow(source, collector, y)), ++y];
  }
  source.mark = undefined;
  const reading = makeLifeReading(collector.build(), notes);
  const stated = /\(cells (\d+) length/.exec(notes.lines.at(0) ?? '')?.[1];
  const count = population(reading.pattern.cells);
  if (stated && BigInt(stated) !== count)
    reading.notices.push(
      `The first line states ${grouped(BigInt(stated))} cells, but the file holds ${grouped(count)}.`,
    );
  return { ...reading, extent: extentOf(width, height) };
}

/** Returns its length. */
function readRow(source: Source, collector: CellCollector, y: number): number {
  let x = 0;
  for (const { 1: count, 2: glyph, index } of source.line.matchAll(/(?=.)(\d*)(.?)/gs)) {
    const at = source.from + index + count.length;
    if (glyph === '') throw source.error('the row ends with a count that has no "." or "O"', at);
    const [state, length] = [TEXT_GLYPHS.stateOf(glyph), Number(count || 1)];
    if (state < 0) throw source.unexpected(at);
    if (length === 0) throw source.error('a run has a count of 0', at);
    checkCoordinate(x + length);
    if (state > 0) collector.addRun(x, y, length);
    x += length;
  }
  return x;
}
