import { bounds } from '../../cells/measure';
import type { Cells } from '../../cells/tree';
import { ENDLESS_SIDE, isBounded } from '../../geometry/board';
import { containsRect, ORIGIN, type Point, type Rect } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { hasMarks } from '../../rules/rule';
import { CellCollector, listableBounds } from '../syntax/CellCollector';
import { embeddedTextOf } from '../syntax/embeddedRule';
import { fileOrigin, ruleInLine, spellFileRule } from '../syntax/fileRule';
import { Notes, uncomment } from '../syntax/Notes';
import { spellWhole } from '../syntax/numbers';
import type { Output } from '../syntax/Output';
import { extentOf, type Known, makeReading, type Reading } from '../syntax/reading';
import type { Source } from '../syntax/Source';
import { RleBodyReader, writeRleBody } from './rleBody';
import { readRleHeader, RLE_HEADER, type RleHeader } from './rleHeader';

const SAMPLE_LENGTH = 2000;
/** A header, perhaps after a forum's tag, or the last line of a body that has none. */
const ANOTHER_PATTERN = /\bx\s*=\s*\d+[\s,;]+y\s*=|^[xy]\s*=|^(?=.*[\d$])[\dbo$]*[bo$]!$/i;
/** In characters. Less text is not worth starting WebAssembly for, and a shorter stretch is not worth trying again at once. */
const [LONG_BODY, STRETCH_PAYS] = [16_384, 1024];
/** Lines that hold only runs are read this many at a time. */
const BATCH = 64;
/** One range is searched several times faster than a set. This one lacks `#`, `!` and the `x` of a header. */
const LINES_OF_RUNS = new RegExp(`(?:\\r?\\n[$-w]+(?=[\\r\\n])){${BATCH}}`, 'y');

export function readRle(source: Source, known: Known = {}): Reading {
  const notes = new Notes();
  const header = readRleHeader(source, notes, known.rule);
  const collector = new CellCollector(bodyOrigin(header), header.fileRule.board);
  const sample = source.text.slice(source.to, source.to + SAMPLE_LENGTH);
  const { rule } = header.fileRule;
  const body = new RleBodyReader(source, collector, rule, sample, known.liveOnly && hasMarks(rule));
  const endless = !isBounded(header.fileRule.board);
  let [nextBatch, nextStretch] = [0, 0];
  let bang = -1;
  for (let turn = 0; bang < 0 && source.nextLine(); turn++) {
    if (startsHeader(source)) throw source.error('a second pattern starts here, before the closing "!" of the first');
    if (source.first !== '#') {
      const stretches = source.from >= nextStretch && source.end - source.from > LONG_BODY;
      const from = stretches ? body.feedStretch() : source.from;
      if (stretches && from - source.from < STRETCH_PAYS) nextStretch = from + LONG_BODY;
      // A cell that is off a bounded board must be traced to its own line.
      const joins = turn >= nextBatch && endless && !stretches;
      if (joins && !source.joinLines(LINES_OF_RUNS, BATCH)) nextBatch = turn + BATCH;
      bang = body.feed(source.text, from, source.to);
    } else if (ruleInLine(source.line) === undefined) notes.addLine(source);
    else throw source.error('the rule must come before the cells');
  }

  const { notices, ruleTextStart: end = source.end } = header;
  if (bang < 0 && body.midRun) throw source.error('the file ends in the middle of a run', source.to);
  if (body.midRun) notices.push('A count just before the closing "!" has no letter, and was left out.');
  notices.push(...(bang < 0 ? unclosedNotices(header, body) : readTrailer(source, bang + 1, end, notes)));

  source.mark = undefined;
  const reading = makeReading(collector.build(), header.fileRule, notes, header.generation);
  const trailer = bang < 0 ? undefined : source.text.slice(bang + 1, end);
  return {
    ...reading,
    notices: [...reading.notices, ...notices],
    extent: statedExtent(header, reading.pattern.cells),
    trailer,
    ruleText: source.text.slice(end, source.end),
  };
}

/** A size that the cells do not keep to says nothing. */
function statedExtent(header: RleHeader, cells: Cells): Rect | undefined {
  const extent = header.size && extentOf(header.size.width, header.size.height, bodyOrigin(header));
  const box = extent && bounds(cells);
  return box && !containsRect(extent, box) ? undefined : extent;
}

function startsHeader(source: Source): boolean {
  // One letter is a cell, and a look at it costs less than a search.
  return source.first === 'x' && source.to - source.from > 2 && RLE_HEADER.test(source.line);
}

/** Without its `!`, only the header's size can tell that a body lost its end, or ran on into other text. */
function unclosedNotices({ size }: RleHeader, body: RleBodyReader): string[] {
  if (!size || size.width <= 0) return [];
  const rows = body.x > 0 ? body.y + 1 : body.y;
  if (rows < size.height)
    return [`The file may be cut short: it has ${rows} of its ${size.height} rows, and no closing "!".`];
  if (body.x <= size.width) return [];
  return [
    'The file has no closing "!", and its last row is wider than its header says: text may have been read as cells.',
  ];
}

function bodyOrigin({ fileRule: { board }, position, size }: RleHeader): Point {
  const centre = fileOrigin(board);
  if (position) return { x: centre.x + position.x, y: centre.y + position.y };
  const fits = (side: number, room: number): boolean => side > 0 && (side <= room || room === ENDLESS_SIDE);
  if (!isBounded(board) || !size || !fits(size.width, board.width) || !fits(size.height, board.height)) return ORIGIN;
  return { x: centre.x - BigInt(size.width >> 1), y: centre.y - BigInt(size.height >> 1) };
}

/** The free text after the `!` counts as comments. Returns notices. */
function readTrailer(source: Source, from: number, end: number, notes: Notes): string[] {
  let another = false;
  for (source.to = from; source.nextLine() && source.from < end;) {
    another ||= source.first !== '#' && ANOTHER_PATTERN.test(source.line.slice(0, SAMPLE_LENGTH));
    notes.addComment(source.first === '#' ? uncomment(source.line) : source.line);
  }
  return another ? ['The file holds more than one pattern, and only the first was read.'] : [];
}

export function writeRle(output: Output, position: Position, notes: readonly string[]): void {
  const { cells, board, generation } = position;
  const box = listableBounds(cells);
  const centre = fileOrigin(board);
  const [x, y] = [box.left - centre.x, box.top - centre.y].map((value) => spellWhole(value, 'the position'));
  // Without a position, a reader would centre the cells on a bounded board.
  if (isBounded(board) || x !== '0' || y !== '0' || generation !== 0n) {
    output.lines([
      `#CXRLE Pos=${x},${y}${generation === 0n ? '' : ` Gen=${spellWhole(generation, 'the generation')}`}`,
    ]);
  }
  output.lines([...notes, `x = ${box.width}, y = ${box.height}, rule = ${spellFileRule(position)}`]);
  writeRleBody(output, position, { x: box.left, y: box.top });
  output.ascii('\n');
  const embedded = embeddedTextOf(position.rule);
  if (embedded) output.lines([embedded.trimEnd()]);
}
