import { NO_CELLS } from '../../cells/tree';
import { forEachRun } from '../../cells/walk';
import { isBounded } from '../../geometry/board';
import { ORIGIN } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { LIFE } from '../../rules/lifeLike';
import type { Rule } from '../../rules/rule';
import { absoluteBounds, CellCollector } from '../syntax/CellCollector';
import { fileOrigin, parseFileRule, PLAIN_LIFE, rivalRuleNotices, ruleInLine } from '../syntax/fileRule';
import { type NotePrefixes, Notes } from '../syntax/Notes';
import { readIntegers } from '../syntax/numbers';
import type { Output } from '../syntax/Output';
import { SECOND_PATTERN } from '../syntax/PatternError';
import { makeReading, type Reading } from '../syntax/reading';
import { isBlank, type Source } from '../syntax/Source';
import { RowReader } from './plaintext';

export const LIFE_105_PREFIXES: NotePrefixes = { name: '#D Name: ', author: '#D Author: ', comment: '#D ' };
export const VERSION_LINE = /^#\s?Life\s*1[.,]0([56])\b/i;
/** The format's lines are at most this long. */
const BLOCK_WIDTH = 80;
const BLOCK_HEIGHT = 32;

/** Reads a Life 1.05 or 1.06 file. `lineReader` makes what takes each line that is no rule or comment. */
export function readLifeLines(source: Source, lineReader: (collector: CellCollector) => () => void): Reading {
  const notes = new Notes();
  let fileRule = PLAIN_LIFE;
  const spellings: string[] = [];
  let body: { collector: CellCollector; readLine: () => void } | undefined;
  const startBody = (): NonNullable<typeof body> => {
    const collector = new CellCollector(fileOrigin(fileRule.board), fileRule.board);
    return { collector, readLine: lineReader(collector) };
  };
  while (source.nextLine()) {
    if (source.first !== '#' || startsBlock(source)) {
      (body ??= startBody()).readLine();
      continue;
    }
    const { line } = source;
    const rule = line === '#N' ? LIFE.name : ruleInLine(line);
    if (rule !== undefined) {
      source.countSetting();
      const { board } = fileRule;
      fileRule = parseFileRule(rule);
      if (body && (isBounded(board) || isBounded(fileRule.board)))
        throw source.error('the board must come before the cells');
      // Some programs write "#N" whatever the rule, and then the rule.
      if (line !== '#N' || spellings.length > 0) spellings.push(rule);
    } else if (!VERSION_LINE.test(line)) notes.addLine(source);
    else if (body) throw source.error(SECOND_PATTERN);
    else source.countSetting();
  }
  source.mark = undefined;
  const reading = makeReading(body?.collector.build() ?? NO_CELLS, fileRule, notes);
  reading.notices.push(...rivalRuleNotices(spellings, fileRule));
  return reading;
}

/** Whether a line that starts with "#" is a "#P" line. A file can have millions, so this makes no string. */
export function startsBlock({ text, from, to }: Source): boolean {
  if (text[from + 1] !== 'P' && text[from + 1] !== 'p') return false;
  const next = text[from + 2];
  return to === from + 2 || isBlank(text.charCodeAt(from + 2)) || '0123456789+-'.includes(next);
}

export function readLife105(source: Source): Reading {
  return readLifeLines(source, (collector) => {
    const place = new Float64Array(2);
    const rows = new RowReader(source, collector);
    return () => {
      if (source.first !== '#') return rows.read(place[0], place[1]++);
      rows.restart();
      place[0] = place[1] = 0;
      if (source.to > source.from + 2 && !readIntegers(source, place, source.from + 2)) {
        throw source.error('a block should start like "#P -5 2"');
      }
    };
  });
}

function ruleLine({ name }: Rule): string {
  return name === LIFE.name ? '#N' : `#R ${name.replace(/^B(\d*)\/S(\d*)$/, '$2/$1')}`;
}

type Run = [x: number, y: number, length: number];

/** Cuts the cells into blocks, so that empty space costs nothing. */
export function writeLife105(output: Output, { cells, rule }: Position, notes: readonly string[]): void {
  const box = absoluteBounds(cells);
  const [left, top] = [Number(box.left), Number(box.top)];
  output.lines(['#Life 1.05', ...notes, ruleLine(rule)]);
  const blocks = new Map<number, Run[]>();
  let band = 0;
  const flush = (): void => {
    for (const [, runs] of [...blocks].sort(([a], [b]) => a - b)) writeBlock(output, runs);
    blocks.clear();
  };
  forEachRun(cells, ORIGIN, (start, y, length) => {
    if (Math.floor((y - top) / BLOCK_HEIGHT) !== band) flush();
    band = Math.floor((y - top) / BLOCK_HEIGHT);
    for (let x = start, end; x < start + length; x = end) {
      const column = Math.floor((x - left) / BLOCK_WIDTH);
      end = Math.min(start + length, left + (column + 1) * BLOCK_WIDTH);
      const runs = blocks.get(column) ?? [];
      if (runs.push([x, y, end - x]) === 1) blocks.set(column, runs);
    }
  });
  flush();
}

function writeBlock(output: Output, runs: Run[]): void {
  const left = runs.reduce((least, [x]) => Math.min(least, x), Infinity);
  let [column, row] = [left, runs[0][1]];
  output.ascii(`#P ${left} ${row}\n`);
  for (const [x, y, length] of runs) {
    if (y > row) {
      output.ascii('\n');
      output.repeat('.\n', y - row - 1);
      [column, row] = [left, y];
    }
    output.repeat('.', x - column);
    output.repeat('*', length);
    column = x + length;
  }
  output.ascii('\n');
}
