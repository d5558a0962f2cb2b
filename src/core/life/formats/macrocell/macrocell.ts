// A macrocell file is a quadtree, as `Cells` is, so it is copied node by node and never expanded.
import { bounds } from '../../cells/measure';
import { RecordTable } from '../../cells/RecordTable';
import { translate } from '../../cells/transform';
import { childOf, EMPTY, LEAF_LEVEL, LEAF_SIDE, NODE_WORDS, type Cells } from '../../cells/tree';
import { boardRect } from '../../geometry/board';
import { containsRect } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { checkLimit, MAX_MACROCELL_LEVEL, MAX_MACROCELL_NODES } from '../limits';
import { fileOrigin, parseFileRule, PLAIN_LIFE, ruleInLine, spellFileRule } from '../syntax/fileRule';
import { Notes } from '../syntax/Notes';
import { parseGeneration, spellWhole } from '../syntax/numbers';
import type { Output } from '../syntax/Output';
import { SECOND_PATTERN } from '../syntax/PatternError';
import { makeReading, type Reading } from '../syntax/reading';
import { Source } from '../syntax/Source';
import { MacrocellNodes, PICTURE_LEVEL, PICTURE_SIDE } from './MacrocellNodes';

/** The root's centre lies one row below the file's 0,0. */
const ROOT_OFFSET = 1n;

export function readMacrocell(source: Source): Reading {
  checkNodeCount(source);
  const notes = new Notes();
  const nodes = new MacrocellNodes(source);
  let fileRule = PLAIN_LIFE;
  let generation = 0n;
  let timeline = false;
  while (source.nextLine()) {
    if (source.first === '#') {
      const { line } = source;
      const rule = ruleInLine(line);
      const isGeneration = /^#G(?![a-z])/i.test(line);
      if (rule !== undefined || isGeneration) source.countSetting();
      if (rule !== undefined) fileRule = parseFileRule(rule);
      else if (isGeneration) generation = parseGeneration(line.slice(2).trim());
      else if (line.startsWith('#FRAME')) timeline = true;
      else notes.addLine(source);
    } else if (source.first !== '[') nodes.readLine(fileRule);
    else if (!/^\[M2\]/i.test(source.line)) throw source.unexpected(source.from);
    else if (nodes.count > 0) throw source.error(SECOND_PATTERN);
    else source.countSetting();
  }

  source.mark = undefined;
  const centre = fileOrigin(fileRule.board);
  const cells = translate(nodes.build(), centre.x, centre.y + ROOT_OFFSET);
  const board = boardRect(fileRule.board);
  const box = board && bounds(cells);
  if (board && box && !containsRect(board, box)) {
    throw source.error(`some cells lie outside the ${board.width} x ${board.height} board`);
  }
  const reading = makeReading(cells, fileRule, notes, generation);
  if (timeline) reading.notices.push('The file holds a timeline, of which only the last tree was read.');
  else if (nodes.hasStrays())
    reading.notices.push('The file may be cut short: its last node leaves other nodes unused.');
  return reading;
}

/** Counting the lines costs no memory, where building the nodes up to the limit costs hundreds of megabytes. */
function checkNodeCount(source: Source): void {
  // A node takes a character and a line end at least.
  if (source.text.length <= 2 * MAX_MACROCELL_NODES) return;
  const lines = new Source(source.text);
  for (let count = 0; lines.nextLine();) {
    if (lines.first === '#' || lines.first === '[') continue;
    source.mark = lines.from;
    checkLimit(++count, MAX_MACROCELL_NODES, 'macrocell nodes');
  }
}

export function writeMacrocell(output: Output, position: Position, notes: readonly string[]): void {
  const { board, generation } = position;
  const centre = fileOrigin(board);
  const cells = translate(position.cells, -centre.x, -centre.y - ROOT_OFFSET);
  checkLimit(cells.level, MAX_MACROCELL_LEVEL, 'levels');
  output.lines(['[M2] (life-and-spider)', `#R ${spellFileRule(position)}`]);
  if (generation !== 0n) output.lines([`#G ${spellWhole(generation, 'the generation')}`]);
  output.lines(notes);
  writeNodes(output, cells);
}

function writeNodes(output: Output, cells: Cells): void {
  // A record's number in this table is its number in the file.
  const written = new RecordTable(NODE_WORDS, MAX_MACROCELL_NODES, 'macrocell nodes');
  const record = new Uint32Array(NODE_WORDS);
  const put = (level: number, a: number, b: number, c: number, d: number): number => {
    if ((a | b | c | d) === 0) return EMPTY;
    record[0] = level;
    record[1] = a;
    record[2] = b;
    record[3] = c;
    record[4] = d;
    const count = written.count;
    const number = written.intern(record);
    if (number === count) output.ascii(level === PICTURE_LEVEL ? pictureLine(a, b) : `${level} ${a} ${b} ${c} ${d}\n`);
    return number;
  };
  /** The square of a leaf whose top row is word `row` and whose left column is bit `x`. */
  const putSquare = (level: number, row: number, x: number): number => {
    if (level === PICTURE_LEVEL) {
      const halves = [0, 0];
      for (let y = 0; y < PICTURE_SIDE; y++) halves[y >> 2] |= ((cells.leaves[row + y] >>> x) & 0xff) << (8 * (y & 3));
      return put(level, halves[0], halves[1], 0, 0);
    }
    const half = 1 << (level - 1);
    const part = (south: number, east: number): number => putSquare(level - 1, row + south, x + east);
    return put(level, part(0, 0), part(0, half), part(half, 0), part(half, half));
  };

  const leaves = new Uint32Array(cells.leaves.length / LEAF_SIDE).map((_, i) =>
    putSquare(LEAF_LEVEL, i * LEAF_SIDE, 0),
  );
  const nodes = new Uint32Array(cells.root + 1);
  for (let node = 1; node <= cells.root; node++) {
    const level = cells.nodes[node * NODE_WORDS];
    const child = (quadrant: number): number =>
      (level === LEAF_LEVEL + 1 ? leaves : nodes)[childOf(cells, node, quadrant)];
    nodes[node] = put(level, child(0), child(1), child(2), child(3));
  }
}

let rowTexts: string[] | undefined;

/** Each half holds four rows, a byte each. */
function pictureLine(upper: number, lower: number): string {
  rowTexts ??= Array.from({ length: 256 }, (_, bits) => {
    let row = '';
    for (; bits !== 0; bits >>= 1) row += bits & 1 ? '*' : '.';
    return `${row}$`;
  });
  let line = '';
  for (; (upper | lower) !== 0; upper = (upper >>> 8) | (lower << 24), lower >>>= 8) line += rowTexts[upper & 0xff];
  return `${line}\n`;
}
