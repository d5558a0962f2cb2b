import { quote } from '../../../common/quote';
import { ENDLESS } from '../../geometry/board';
import { ORIGIN, type Point } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { CellCollector, listableBounds } from '../syntax/CellCollector';
import { Notes, type NotePrefixes } from '../syntax/Notes';
import type { Output } from '../syntax/Output';
import { SECOND_PATTERN } from '../syntax/PatternError';
import { extentOf, makeLifeReading, type Reading } from '../syntax/reading';
import { TEXT_GLYPHS, writeRows } from '../syntax/rows';
import type { Source } from '../syntax/Source';

export const PLAINTEXT_PREFIXES: NotePrefixes = { name: '!Name: ', author: '!Author: ', comment: '!' };
/** Wider pictures leave out the empty squares at the end of each row. */
const MAX_PADDED_WIDTH = 256n;
const MAX_DOUBTED_LENGTH = 100_000;

export function readPlaintext(source: Source): Reading {
  const notes = new Notes();
  const collector = new CellCollector(ORIGIN, ENDLESS);
  const rows = new RowReader(source, collector);
  let [y, width, height] = [0, 0, 0];
  let secondName: number | undefined;
  const breaksPerLine = hasDoubledLineEnds(source) ? 2 : 1;
  for (let atTop = true; source.nextLine(); atTop = false) {
    if (!atTop) y += source.breaks / breaksPerLine - 1;
    if (source.first === '!' || (!rows.started && isHashComment(source.line, notes))) {
      if (rows.started && /^! ?name:/i.test(source.line)) secondName ??= source.from;
      notes.addLine(source);
    } else if (secondName === undefined) {
      rows.read(0, y++);
      [width, height] = [Math.max(width, source.to - source.from), y];
    } else throw source.error(SECOND_PATTERN, secondName);
  }
  source.mark = undefined;
  const reading = makeLifeReading(collector.build(), notes);
  reading.notices.push(...doubts(source, notes, width));
  return { ...reading, extent: extentOf(width, height) };
}

/** A grid of other symbols can happen to be plaintext too, with another meaning. */
function doubts({ text, start, end }: Source, notes: Notes, width: number): string[] {
  const row = notes.lines.find((line) => line.length === width && /^#{2,}$/.test(line));
  const hasWords = notes.lines.some((line) => /[^#]/.test(line));
  if (hasWords || end - start > MAX_DOUBTED_LENGTH) return [];
  const glyphs = [...new Set(text.slice(start, end).match(/[.Oo*X]/g))];
  if (row && glyphs.join('') === '.')
    return [`${quote(row)} was read as a comment. If it is a row, write "O" for "#".`];
  if (glyphs.length !== 2 || glyphs.includes('.')) return [];
  return [`Both ${glyphs.map(quote).join(' and ')} were read as live cells. For an empty square, write ".".`];
}

/** A CRLF file that is written out again as Windows text has CR CR LF at the end of every line. */
function hasDoubledLineEnds({ text, start, end }: Source): boolean {
  const lines = text.slice(start, end).trim();
  return lines.includes('\r') && !/\r(?!\r?\n)|(?<!\r\r)\n/.test(lines);
}

/** Some people draw with "#", so a line without words is a comment only in a file that marks comments that way. */
function isHashComment(line: string, notes: Notes): boolean {
  return /^#+\s*\w/.test(line) || (/^#[^.]*$/.test(line) && !notes.lines.at(-1)?.startsWith('!'));
}

/** Reads lines as rows. They may be indented, but only all alike, since a space could also mean an empty square. */
export class RowReader {
  private indent: number | undefined;

  constructor(
    private readonly source: Source,
    private readonly collector: CellCollector,
  ) {}

  get started(): boolean {
    return this.indent !== undefined;
  }

  /** The rows that follow may have another indent. */
  restart(): void {
    this.indent = undefined;
  }

  read(left: number, y: number): void {
    const { source } = this;
    const fault = TEXT_GLYPHS.readRow(source.text, this.collector, left, y, source.from, source.to);
    if (fault >= 0) throw source.unexpected(fault);
    if (source.indent !== (this.indent ??= source.indent)) {
      throw source.error('this row is indented differently from the first; write "." for an empty square');
    }
  }
}

/** The picture starts at `corner`, or else at the cells' bounding box. */
export function writePlaintext(output: Output, { cells }: Position, notes: readonly string[], corner?: Point): void {
  const box = listableBounds(cells);
  const { x: left, y: top } = corner ?? { x: box.left, y: box.top };
  const frame = { left, top, width: box.left + box.width - left, height: box.top + box.height - top };
  output.lines(notes);
  if (box.width === 0n) output.ascii('.\n');
  else writeRows(output, cells, frame, 'O', frame.width <= MAX_PADDED_WIDTH ? Number(frame.width) : 1);
}
