import type { Position } from '../life/pattern';
import type { Point } from '../life/rect';
import { fileOrigin, parseFileRule, PLAIN_LIFE, ruleInLine, spellFileRule, type FileRule } from './fileRule';
import { makeReading, type Reading } from './reading';
import { RleBodyReader, writeRleBody } from './rleBody';
import { Canvas, listableBounds } from './text/Canvas';
import { Notes, uncomment } from './text/Notes';
import { parseGeneration, parseWhole, spellWhole } from './text/numbers';
import type { Output } from './text/Output';
import type { Source } from './text/Source';

export const RLE_HEADER = /^x\s*=/i;
const SIZE = /^x\s*=\s*(\d+)\s*(?:[,;]\s*)?y\s*=\s*(\d+)[\s,;]*/i;
/** Where a rule ends early: at a comment, at another field, or at the body of a pattern that has lost its line breaks. */
const AFTER_RULE = /\s(?:#|\(|\/\/)|[,;]\s*[a-z]+\s*=|[,;]$|\s(?=([\dbo.A-F]*[$!]))/;
const SAMPLE_LENGTH = 2000;

interface Header {
  fileRule: FileRule;
  generation: bigint;
  position?: Point;
  /** Only a hint: real files get it wrong. */
  size?: { width: number; height: number };
}

export function readRle(source: Source): Reading {
  const notes = new Notes();
  const header = readHeader(source, notes);
  const canvas = new Canvas(bodyOrigin(header), header.fileRule.board);
  const sample = source.text.slice(source.to, source.to + SAMPLE_LENGTH);
  const body = new RleBodyReader(source, canvas, header.fileRule, sample);
  let bang = -1;
  while (bang < 0 && source.nextLine()) {
    if (source.first !== '#') bang = body.feed(source.text, source.from, source.to);
    else if (ruleInLine(source.line) === undefined) notes.addLine(source);
    else throw source.error('the rule must come before the cells');
  }

  const notices: string[] = [];
  if (bang < 0 && body.midRun) throw source.error('the file ends in the middle of a run', source.to);
  if (body.midRun) notices.push('A count just before the closing "!" has no letter, and was left out.');
  if (bang < 0 && header.size && body.y + 1 < header.size.height) {
    notices.push(`The file may be cut short: it ends in row ${body.y + 1} of ${header.size.height}, without a "!".`);
  }
  if (bang >= 0) notices.push(...readTrailer(source, bang + 1, notes));

  source.mark = undefined;
  const reading = makeReading(canvas.build(), header.fileRule, notes, header.generation);
  const trailer = bang < 0 ? undefined : source.text.slice(bang + 1, source.end);
  return { ...reading, notices: [...reading.notices, ...notices], trailer };
}

/** Leaves the source just before the body. */
function readHeader(source: Source, notes: Notes): Header {
  const header: Header = { fileRule: PLAIN_LIFE, generation: 0n };
  let rule: { text: string; offset: number } | undefined;
  while (source.nextLine()) {
    const { line, from } = source;
    let text = ruleInLine(line);
    if (/^#CXRLE\b/i.test(line)) readExtension(source, header);
    else if (source.first === '#' && text === undefined) notes.addLine(source);
    else if (!header.size && RLE_HEADER.test(line)) text = readSize(source, header);
    else if (header.size && /^rule\s*=/i.test(line)) text = readRuleField(source, from);
    else if (text === undefined) {
      source.to = from;
      break;
    }
    if (text !== undefined) rule = { text, offset: from + Math.max(line.lastIndexOf(text), 0) };
  }
  source.mark = rule?.offset;
  return rule ? { ...header, fileRule: parseFileRule(rule.text) } : header;
}

function readExtension(source: Source, header: Header): void {
  const line = source.line.slice(0, SAMPLE_LENGTH);
  if (/\bPos\b/i.test(line)) {
    const position = /\bPos\s*=\s*([^\s,]+)\s*,\s*(\S+?),?(?:\s|$)/i.exec(line);
    if (!position) throw source.error('the position should look like "Pos=-7,5"');
    header.position = { x: parseWhole(position[1], 'the position'), y: parseWhole(position[2], 'the position') };
  }
  const generation = /\bGen\s*=\s*(\S*?),?(?:\s|$)/i.exec(line);
  if (generation) header.generation = parseGeneration(generation[1]);
}

/** Reads the `x = 4, y = 3` line, and returns its rule if it has one. */
function readSize(source: Source, header: Header): string | undefined {
  const size = SIZE.exec(source.line.slice(0, SAMPLE_LENGTH));
  if (!size) throw source.error('the header should look like "x = 4, y = 3, rule = B3/S23"');
  header.size = { width: Number(size[1]), height: Number(size[2]) };
  return readRuleField(source, source.from + size[0].length);
}

/** Whatever follows on the line and belongs to the body is left unread. */
function readRuleField(source: Source, from: number): string | undefined {
  const rest = source.text.slice(from, Math.min(source.to, from + SAMPLE_LENGTH));
  const key = /^rule\s*[=:]\s*/i.exec(rest)?.[0];
  if (!key) {
    source.to = from;
    return undefined;
  }
  const after = AFTER_RULE.exec(rest.slice(key.length));
  const end = key.length + (after?.index ?? rest.length);
  if (after?.[1]) source.to = from + end;
  return rest.slice(key.length, end).replace(/^"(.*)"$/, '$1');
}

function bodyOrigin({ fileRule: { board }, position, size }: Header): Point {
  const centre = fileOrigin(board);
  if (position) return { x: centre.x + position.x, y: centre.y + position.y };
  const fits = (side: number, room: number): boolean => side > 0 && side <= room;
  if (board.edges === 'none' || !size || !fits(size.width, board.width) || !fits(size.height, board.height)) {
    return { x: 0n, y: 0n };
  }
  return { x: centre.x - BigInt(size.width >> 1), y: centre.y - BigInt(size.height >> 1) };
}

/** The free text after the `!` counts as comments. Returns notices. */
function readTrailer(source: Source, from: number, notes: Notes): string[] {
  let another = false;
  for (source.to = from; source.nextLine();) {
    another ||= RLE_HEADER.test(source.line);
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
  if (board.edges !== 'none' || x !== '0' || y !== '0' || generation !== 0n) {
    output.lines([
      `#CXRLE Pos=${x},${y}${generation === 0n ? '' : ` Gen=${spellWhole(generation, 'the generation')}`}`,
    ]);
  }
  output.lines([...notes, `x = ${box.width}, y = ${box.height}, rule = ${spellFileRule(position)}`]);
  writeRleBody(output, cells, { x: box.left, y: box.top });
  output.ascii('\n');
}
