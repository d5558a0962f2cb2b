import { RecordTable } from '../../cells/RecordTable';
import { LEAF_SQUARES, unpackPlanes } from '../../cells/states';
import { translate } from '../../cells/transform';
import { type Cells, childOf, depthOf, EMPTY, LEAF_LEVEL, LEAF_SIDE, NODE_WORDS, planesOf } from '../../cells/tree';
import type { Position } from '../../pattern/pattern';
import { checkLimit, MAX_MACROCELL_LEVEL, MAX_MACROCELL_NODES } from '../limits';
import { embeddedTextOf } from '../syntax/embeddedRule';
import { fileOrigin, spellFileRule } from '../syntax/fileRule';
import { spellWhole } from '../syntax/numbers';
import type { Output } from '../syntax/Output';
import { embeddedLines } from './embeddedLines';
import { ROOT_OFFSET } from './macrocell';
import { PICTURE_LEVEL, PICTURE_SIDE } from './MacrocellNodes';

export function writeMacrocell(
  output: Output,
  position: Position,
  notes: readonly string[],
  { isBackup }: { isBackup?: boolean },
): void {
  const { board, generation } = position;
  const centre = fileOrigin(board);
  const cells = translate(position.cells, -centre.x, -centre.y - ROOT_OFFSET);
  checkLimit(cells.level, MAX_MACROCELL_LEVEL, 'levels');
  const embedded = isBackup && embeddedTextOf(position.rule);
  output.lines([
    '[M2] (life-and-spider)',
    ...(embedded ? embeddedLines(embedded) : []),
    `#R ${spellFileRule(position)}`,
  ]);
  if (generation !== 0n) output.lines([`#G ${spellWhole(generation, 'the generation')}`]);
  output.lines(notes);
  // Golly takes 8 x 8 pictures only under the rules that it runs with two-state algorithms.
  writeNodes(output, cells, position.rule.family === 'lifeLike' && !cells.states);
}

function writeNodes(output: Output, cells: Cells, inPictures: boolean): void {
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
    if (number === count)
      output.ascii(inPictures && level === PICTURE_LEVEL ? pictureLine(a, b) : `${level} ${a} ${b} ${c} ${d}\n`);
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

  const squares = new Uint8Array(LEAF_SQUARES);
  /** The part of `squares` whose top left square has this index. */
  const putStates = (level: number, first: number): number => {
    if (level === 0) return squares[first];
    const half = 1 << (level - 1);
    const [south, inner] = [first + half * LEAF_SIDE, level - 1];
    return put(
      level,
      putStates(inner, first),
      putStates(inner, first + half),
      putStates(inner, south),
      putStates(inner, south + half),
    );
  };

  const depth = depthOf(cells);
  const leaves = new Uint32Array(cells.leaves.length / LEAF_SIDE).map((_, leaf) => {
    if (inPictures) return putSquare(LEAF_LEVEL, leaf * LEAF_SIDE, 0);
    unpackPlanes(planesOf(cells), leaf * depth * LEAF_SIDE, depth, squares);
    return putStates(LEAF_LEVEL, 0);
  });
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
