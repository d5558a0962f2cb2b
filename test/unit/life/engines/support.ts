import fc from 'fast-check';
import { ENDLESS } from '../../../../src/core/life/board';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { TreeStore } from '../../../../src/core/life/cells/TreeStore';
import { lettersFor } from '../../../../src/core/life/hensel';
import { KNOWN_RULES, LIFE, parseRule } from '../../../../src/core/life/rule';
import { seededRandom } from '../../../../src/core/random';
import { picture, type Points } from '../../../support/reference';

export const GLIDER = picture('.O.', '..O', 'OOO');
export const R_PENTOMINO = picture('.OO', 'OO.', '.O.');
export const GUN = picture(
  '........................O...........',
  '......................O.O...........',
  '............OO......OO............OO',
  '...........O...O....OO............OO',
  'OO........O.....O...OO..............',
  'OO........O...O.OO....O.O...........',
  '..........O.....O.......O...........',
  '...........O...O....................',
  '............OO......................',
);

export function positionOf(points: Points, changes = {}) {
  return { cells: cellsFromPoints(points), rule: LIFE, board: ENDLESS, generation: 0n, ...changes };
}

export function moved(points: Points, dx: number, dy: number): Points {
  return points.map(([x, y]) => [x + dx, y + dy]);
}

export function soup(seed: number, width: number, height: number, density = 0.4): Points {
  const random = seededRandom(seed);
  const points: Points = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (random() < density) points.push([x, y]);
  return points;
}

/** A square, 2^level wide, with a block in every 32 x 32 squares. */
export function repeatedBlocks(level: number) {
  const store = new TreeStore();
  let node = store.leaf(new Uint32Array(32).fill(0b110, 1, 3));
  for (let k = 6; k <= level; k++) node = store.node(k, node, node, node, node);
  return store.finish(node, level);
}

const digits = (first: number, last: number) =>
  fc.subarray(Array.from({ length: last - first + 1 }, (_, i) => first + i));
const countingRules = (most: number, suffix: string) =>
  fc.tuple(digits(1, most), digits(0, most)).map(([b, s]) => `B${b.join('')}/S${s.join('')}${suffix}`);
const arrangements = fc
  .tuple(...[1, 2, 3, 4, 5, 6, 7].map((count) => fc.subarray([...lettersFor(count)])))
  .map((lists) => lists.map((letters, i) => (letters.length > 0 ? `${i + 1}${letters.join('')}` : '')).join(''));

export const anyRule = fc
  .oneof(
    fc.constant('B3/S23'),
    fc.constantFrom(...KNOWN_RULES.map(({ name }) => name)),
    countingRules(8, ''),
    countingRules(6, 'H'),
    countingRules(4, 'V'),
    fc.tuple(arrangements, arrangements).map(([b, s]) => `B${b}/S${s}`),
  )
  .map(parseRule);
