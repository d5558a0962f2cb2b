import fc from 'fast-check';
import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { CellsBuilder, cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { drawCells } from '../../../../src/core/life/cells/draw';
import { bounds, population } from '../../../../src/core/life/cells/measure';
import { sameCells } from '../../../../src/core/life/cells/tree';
import { TreeStore } from '../../../../src/core/life/cells/TreeStore';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { lettersFor } from '../../../../src/core/life/rules/hensel';
import { TWO_STATE_RULES } from '../../../../src/core/life/rules/knownRules';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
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

/** A large square soup, whose side is a multiple of 32. */
export function soupCells(seed: number, side: number) {
  const [random, builder] = [seededRandom(seed), new CellsBuilder()];
  for (let x = 0; x < side; x += 32) for (let y = 0; y < side; y++) builder.addWord(x, y, random() * 2 ** 32);
  return builder.build();
}

/** Checks every way of reading a model. */
export function assertHolds(model, cells, viewport) {
  assert.ok(sameCells(model.cells(), cells), `the cells differ at generation ${model.generation}`);
  assert.deepEqual([model.population(), model.bounds()], [population(cells), bounds(cells)]);
  assert.deepEqual(model.draw(viewport), drawCells(cells, viewport));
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
    fc.constantFrom(...TWO_STATE_RULES.map(({ name }) => name)),
    countingRules(8, ''),
    countingRules(6, 'H'),
    countingRules(4, 'V'),
    fc.tuple(arrangements, arrangements).map(([b, s]) => `B${b}/S${s}`),
  )
  .map((name) => parseRule(name));
