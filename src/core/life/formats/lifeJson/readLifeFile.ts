import { maxBig } from '../../../common/bigints';
import { quote } from '../../../common/quote';
import { bounds } from '../../cells/measure';
import { DEFAULT_BOARD, ENDLESS, isBounded, type LifeBoard, MAX_BOARD_SIDE } from '../../geometry/board';
import type { Rule } from '../../rules/rule';
import { checkLimit, MAX_COMMENT_LINES } from '../limits';
import { RleBodyReader } from '../rle/rleBody';
import { checkedBoard } from '../syntax/boardSuffix';
import { CellCollector } from '../syntax/CellCollector';
import { definesName, embeddedRule, unusedRuleNotice } from '../syntax/embeddedRule';
import { checkState, parseFileRule, splitFileRule } from '../syntax/fileRule';
import type { About } from '../syntax/Notes';
import { parseGeneration, parseWhole } from '../syntax/numbers';
import { PatternError, unexpected } from '../syntax/PatternError';
import type { Known, Reading } from '../syntax/reading';
import type { Source } from '../syntax/Source';
import { readBoardKeys } from './boardKeys';
import { glyphsUnder, LIFE_GLYPHS } from './glyphs';
import { forEachItem, type JsonValue } from './json';
import { LATEST_VERSION, LifeKeys } from './LifeKeys';

/** Unknown keys that were surely meant to set the rule or the board. */
const NEAR_MISS = /^(rules|rule_?string|edge|wrap|torus|size|twist|shift|widht|with|heigth|hieght|generations|gen)$/i;

export function readLifeFile(source: Source, known: Known = {}): Reading {
  const keys = new LifeKeys(source);
  checkKeys(source, keys);
  const notices: string[] = [];
  const rule = readRule(source, keys, notices, known.rule);
  const generation = parseGeneration(keys.text('generation', 'a whole number') ?? '0');
  const about = readAbout(keys);
  const origin = keys.origin();
  const stated = readBoardKeys(source, keys);

  const room = stated && {
    edges: stated.edges,
    width: stated.width ?? MAX_BOARD_SIDE,
    height: stated.height ?? MAX_BOARD_SIDE,
  };
  const collector = new CellCollector(origin, room ?? ENDLESS);
  const [list, rle] = [keys.get('cells'), keys.get('rle')];
  const rowsSize = list ? readCells(source, list.value, collector, rule) : { width: 0, height: 0 };
  if (rle && !known.cells) readRleLines(source, rle.value, new RleBodyReader(source, collector, rule));
  source.mark = undefined;
  const cells = known.cells ?? collector.build();

  let board: LifeBoard = ENDLESS;
  if (stated) {
    const box = bounds(cells) ?? { left: 0n, top: 0n, width: 0n, height: 0n };
    const width = stated.width ?? impliedSide(box.left + box.width, origin.x, rowsSize.width);
    const height = stated.height ?? impliedSide(box.top + box.height, origin.y, rowsSize.height);
    board = checkedBoard({ ...stated, width, height }, (reason) => {
      throw source.error(`the board ${reason}`, keys.get('edges')?.start);
    });
  }

  for (const { key } of keys.unknown) {
    if (NEAR_MISS.test(key.text)) notices.push(`The key ${quote(key.text)} is unknown, and has no effect.`);
  }
  if (!stated && (keys.get('width') ?? keys.get('height'))) {
    notices.push('The board is endless, so "width" and "height" have no effect.');
  }
  return { pattern: { cells, rule, board, generation, ...about }, notices, keys };
}

/** A side that the file leaves out has room for the live cells, and for all the squares of its rows. */
export function impliedSide(cellsEnd: bigint, start: bigint, rowsLength: number): number {
  return Math.max(
    DEFAULT_BOARD.width,
    Number(rowsLength > 0 ? maxBig(cellsEnd, start + BigInt(rowsLength)) : cellsEnd),
  );
}

function checkKeys(source: Source, keys: LifeKeys): void {
  const version = keys.whole('version') ?? 1n;
  if (version > LATEST_VERSION)
    throw source.error(`the file has version ${version}, which needs a newer release of this program`);
  if (version < 1n) throw source.error(`there is no version ${version}; the first is 1`);
  const [cells, rle] = [keys.get('cells'), keys.get('rle')];
  if (cells && rle)
    throw source.error('the file has both "cells" and "rle"; keep one', Math.max(cells.start, rle.start));
  if (cells || rle || keys.unknown.length === 0) return;
  const names = keys.unknown.slice(0, 5).map(({ key }) => quote(key.text));
  const reason = `the file has no "cells" or "rle", but has the unknown key${names.length > 1 ? 's' : ''} ${names.join(', ')}`;
  const code = keys.unknown.length === keys.object.properties.length ? 'notAPattern' : 'badPattern';
  throw new PatternError(reason, { code, place: source.placeOf(keys.unknown[0].start) });
}

function readRule(source: Source, keys: LifeKeys, notices: string[], known?: Rule): Rule {
  const lines = readRuleLines(source, keys.get('ruleFile')?.value);
  const ruleText = lines.map(({ text }) => text).join('\n');
  const text = keys.text('rule') ?? '';
  const [name] = splitFileRule(text);
  const fault = (reason: string, line: number): PatternError =>
    source.error(reason, lines[Math.min(line, lines.length) - 1].start);
  const embedded = definesName(ruleText, name) ? embeddedRule(ruleText, name, fault, known) : undefined;
  const { rule, board } = parseFileRule(text, embedded);
  if (isBounded(board))
    throw source.error(`the rule ${quote(text)} has a grid suffix; use "width", "height" and "edges" instead`);
  if (ruleText && !embedded) notices.push(unusedRuleNotice(ruleText, rule));
  return rule;
}

function readRuleLines(source: Source, value: JsonValue | undefined): JsonValue[] {
  const lines: JsonValue[] = [];
  const add = (line: JsonValue): void => {
    if (line.type !== 'string') throw source.error('"ruleFile" must be a list of lines of text', line.start);
    checkLimit(lines.push(line), MAX_COMMENT_LINES, 'lines in its rule file');
  };
  if (value?.type === 'list') forEachItem(source.text, value, add);
  else if (value) add(value);
  return lines;
}

function readAbout(keys: LifeKeys): About {
  const [name, author, description] = [keys.text('name'), keys.text('author'), keys.text('description')];
  const comments = description ? description.split(/\r\n?|\n/) : [];
  checkLimit(comments.length, MAX_COMMENT_LINES, 'lines of comments');
  return { ...(name && { name }), ...(author && { author }), comments };
}

export function readCoordinate({ text }: JsonValue): number {
  return Number(/^-?\d{1,15}$/.test(text) ? text : parseWhole(text, 'a coordinate'));
}

/** Returns the size of the picture, if the cells are rows. */
function readCells(
  source: Source,
  list: JsonValue,
  collector: CellCollector,
  rule: Rule,
): { width: number; height: number } {
  const expected = '"cells" must be a list of rows of text, or a list of [x, y] pairs or [x, y, state] triples';
  if (list.type !== 'list') throw source.error(expected, list.start);
  const rowsSize = { width: 0, height: 0 };
  const glyphs = glyphsUnder(rule);
  let type: JsonValue['type'] | undefined;
  forEachItem(source.text, list, (item, inner) => {
    source.mark = item.start;
    if (item.type !== (type ??= item.type)) throw source.error(expected);
    if (type === 'string') {
      const fault = glyphs.readRow(item.text, collector, 0, rowsSize.height++);
      if (fault >= 0 && rule.states > 2) checkState(LIFE_GLYPHS.stateOf(item.text[fault]), rule);
      if (fault >= 0) throw source.error(unexpected(item.text, fault), item.start + 1 + fault);
      rowsSize.width = Math.max(rowsSize.width, item.text.length);
      return;
    }
    if (type !== 'list' || inner.length < 2 || inner.length > 3) throw source.error(expected);
    const [x, y, state = 1] = inner.map(readCoordinate);
    if (state < 1) throw source.error(`${expected}, whose states are at least 1`);
    checkState(state, rule);
    if (rule.states > 2) collector.addCell(x, y, state);
    else collector.addWord(x, y, 1);
  });
  return rowsSize;
}

function readRleLines(source: Source, value: JsonValue, body: RleBodyReader): void {
  let ended = false;
  const readLine = ({ type, text, start }: JsonValue): void => {
    if (type !== 'string') throw source.error('"rle" must be a list of lines of text', start);
    const rest = ended ? 0 : body.feed(text, 0, text.length, start + 1) + 1;
    ended ||= rest > 0;
    // Saving would overwrite it, and it is more likely cells than a comment.
    if (ended && text.slice(rest).trim() !== '')
      throw source.error('"rle" goes on after its closing "!"', start + 1 + rest);
  };
  if (value.type === 'list') forEachItem(source.text, value, readLine);
  else readLine(value);
  if (body.midRun) throw source.error('"rle" ends in the middle of a run');
}
