import { maxBig } from '../../../common/bigints';
import { bounds } from '../../cells/measure';
import type { Cells } from '../../cells/tree';
import { DEFAULT_BOARD, ENDLESS, isBounded, type LifeBoard, MAX_BOARD_SIDE } from '../../geometry/board';
import { checkLimit, MAX_COMMENT_LINES } from '../limits';
import { RleBodyReader } from '../rle/rleBody';
import { checkSide } from '../syntax/boardSuffix';
import { CellCollector } from '../syntax/CellCollector';
import { type FileRule, parseFileRule } from '../syntax/fileRule';
import type { About } from '../syntax/Notes';
import { parseGeneration, parseWhole } from '../syntax/numbers';
import { PatternError, quote, unexpected } from '../syntax/PatternError';
import type { Reading } from '../syntax/reading';
import { Glyphs } from '../syntax/rows';
import type { Source } from '../syntax/Source';
import { forEachItem, type JsonValue } from './json';
import { LifeKeys, VERSION } from './LifeKeys';

export const LIFE_GLYPHS = new Glyphs('Oo*#XxCc1', '. _-0\u00a0');
/** Unknown keys that were surely meant to set the rule or the board. */
const NEAR_MISS = /^(rules|rule_?string|edge|wrap|torus|size|widht|with|heigth|hieght|generations|gen)$/i;

/** A caller that knows the cells of the text spares the decoding of its runs. */
export function readLifeFile(source: Source, knownCells?: Cells): Reading {
  const keys = new LifeKeys(source);
  checkKeys(source, keys);
  const fileRule = readRule(source, keys);
  const generation = parseGeneration(keys.text('generation', 'a whole number') ?? '0');
  const about = readAbout(keys);
  const origin = keys.origin();
  const edges = readEdges(source, keys);
  const [width, height] = edges === 'none' ? [] : [readSide(source, keys, 'width'), readSide(source, keys, 'height')];
  const room = edges === 'none' ? ENDLESS : { edges, width: width ?? MAX_BOARD_SIDE, height: height ?? MAX_BOARD_SIDE };

  const collector = new CellCollector(origin, room);
  const [list, rle] = [keys.get('cells'), keys.get('rle')];
  const rowsSize = list ? readCells(source, list.value, collector) : { width: 0, height: 0 };
  if (rle && !knownCells) readRleLines(source, rle.value, new RleBodyReader(source, collector, fileRule.rule));
  source.mark = undefined;
  const cells = knownCells ?? collector.build();

  let board: LifeBoard = ENDLESS;
  if (edges !== 'none') {
    const box = bounds(cells) ?? { left: 0n, top: 0n, width: 0n, height: 0n };
    board = {
      edges,
      width: width ?? impliedSide(box.left + box.width, origin.x, rowsSize.width),
      height: height ?? impliedSide(box.top + box.height, origin.y, rowsSize.height),
    };
    checkSide(Math.max(board.width, board.height));
  }
  const notices = [
    ...keys.unknown
      .filter(({ key }) => NEAR_MISS.test(key.text))
      .map(({ key }) => `The key ${quote(key.text)} is unknown, and has no effect.`),
  ];
  if (edges === 'none' && (keys.get('width') ?? keys.get('height'))) {
    notices.push('The board is endless, so "width" and "height" have no effect.');
  }
  return { pattern: { cells, rule: fileRule.rule, board, generation, ...about }, notices, keys };
}

/** A side that the file leaves out has room for the live cells, and for all the squares of its rows. */
export function impliedSide(cellsEnd: bigint, start: bigint, rowsLength: number): number {
  return Math.max(
    DEFAULT_BOARD.width,
    Number(rowsLength > 0 ? maxBig(cellsEnd, start + BigInt(rowsLength)) : cellsEnd),
  );
}

function checkKeys(source: Source, keys: LifeKeys): void {
  const version = keys.whole('version') ?? VERSION;
  if (version > VERSION)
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

function readRule(source: Source, keys: LifeKeys): FileRule {
  const text = keys.text('rule') ?? '';
  const fileRule = parseFileRule(text);
  if (!isBounded(fileRule.board)) return fileRule;
  throw source.error(`the rule ${quote(text)} has a grid suffix; use "width", "height" and "edges" instead`);
}

function readAbout(keys: LifeKeys): About {
  const [name, author, description] = [keys.text('name'), keys.text('author'), keys.text('description')];
  const comments = description ? description.split(/\r\n?|\n/) : [];
  checkLimit(comments.length, MAX_COMMENT_LINES, 'lines of comments');
  return { ...(name && { name }), ...(author && { author }), comments };
}

function readEdges(source: Source, keys: LifeKeys): LifeBoard['edges'] {
  const text = keys.text('edges') ?? 'dead';
  const edges = text.trim().toLowerCase();
  if (edges === 'dead' || edges === 'wrap' || edges === 'none') return edges;
  throw source.error(`"edges" must be "dead", "wrap" or "none", not ${quote(text)}`);
}

function readSide(source: Source, keys: LifeKeys, key: 'width' | 'height'): number | undefined {
  const side = keys.whole(key);
  if (side === undefined) return undefined;
  if (side < 1n) throw source.error(`"${key}" must be at least 1`);
  checkSide(side);
  return Number(side);
}

export function readCoordinate({ text }: JsonValue): number {
  return Number(/^-?\d{1,15}$/.test(text) ? text : parseWhole(text, 'a coordinate'));
}

/** Returns the size of the picture, if the cells are rows. */
function readCells(source: Source, list: JsonValue, collector: CellCollector): { width: number; height: number } {
  const expected = '"cells" must be a list of rows of text, or a list of [x, y] pairs';
  if (list.type !== 'list') throw source.error(expected, list.start);
  const rowsSize = { width: 0, height: 0 };
  let type: JsonValue['type'] | undefined;
  forEachItem(source.text, list, (item, inner) => {
    source.mark = item.start;
    if (item.type !== (type ??= item.type)) throw source.error(expected);
    if (type === 'string') {
      const fault = LIFE_GLYPHS.readRow(item.text, collector, 0, rowsSize.height++);
      if (fault >= 0) throw source.error(unexpected(item.text, fault), item.start + 1 + fault);
      rowsSize.width = Math.max(rowsSize.width, item.text.length);
    } else if (type === 'list' && inner.length === 2)
      collector.addWord(readCoordinate(inner[0]), readCoordinate(inner[1]), 1);
    else throw source.error(expected);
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
