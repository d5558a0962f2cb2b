import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type CellList, cellsFromList, mergeLists } from '../analysis/cellList';
import { ENDLESS } from '../geometry/board';
import { EMPTY_PATTERN, type Pattern } from '../pattern/pattern';
import type { Rule } from '../rules/rule';

export const SYMMETRIES = ['C1', 'C2', 'C4', 'D2', 'D4', 'D8'] as const;
export type SoupSymmetry = (typeof SYMMETRIES)[number];

/** What decides the cells of each soup. */
export interface SoupSource {
  readonly seed: string;
  readonly symmetry: SoupSymmetry;
}

const SIDE = 16;
const LAST = 2 * SIDE - 1;

type Images = (x: number, y: number) => number[];

const mirrored: Images = (x, y) => [x, y, LAST - x, y, x, LAST - y, LAST - x, LAST - y];

/** The squares that a set bit fills. The hash is always the top left 16 x 16 squares, or under D8 half of them. */
const IMAGES: Record<Exclude<SoupSymmetry, 'C1'>, Images> = {
  C2: (x, y) => [x, y, SIDE - 1 - x, LAST - y],
  C4: (x, y) => [x, y, LAST - y, x, LAST - x, LAST - y, y, LAST - x],
  D2: (x, y) => [x, y, x, LAST - y],
  D4: mirrored,
  D8: (x, y) => (x < y ? [] : x === y ? mirrored(x, y) : [...mirrored(x, y), ...mirrored(y, x)]),
};

/** As on Catagolue: the SHA-256 of the seed and the number, in 16 rows of two bytes, with the high bit leftmost. */
export function soupCells({ seed, symmetry }: SoupSource, soup: number): CellList {
  const hash = sha256(utf8ToBytes(`${seed}${soup}`));
  const cells = new Int32Array(2 * SIDE * SIDE);
  let length = 0;
  // Each square is written, and kept only if its bit is set: a branch on a random bit would be slower.
  for (let bit = 0; bit < SIDE * SIDE; bit++) {
    cells[length] = bit % SIDE;
    cells[length + 1] = bit >> 4;
    length += 2 * ((hash[bit >> 3] >> (7 - (bit & 7))) & 1);
  }
  if (symmetry === 'C1') return cells.subarray(0, length);
  const images: number[] = [];
  for (let i = 0; i < length; i += 2) images.push(...IMAGES[symmetry](cells[i], cells[i + 1]));
  return mergeLists([new Int32Array(images)]);
}

/** A soup as it is opened or saved, with a name that says how to make it again. */
export function soupPattern(source: SoupSource, rule: Rule, soup: number): Pattern {
  const name = `${source.symmetry} soup ${soup} of the seed ${JSON.stringify(source.seed)}`;
  return { ...EMPTY_PATTERN, name, rule, board: ENDLESS, cells: cellsFromList(soupCells(source, soup)) };
}
