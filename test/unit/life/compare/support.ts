import { seededRandom } from '../../../../src/core/common/random';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { symmetricDifference } from '../../../../src/core/life/cells/combine';
import { type Cells, LEAF_LEVEL, LEAF_SIDE } from '../../../../src/core/life/cells/tree';
import { TreeStore } from '../../../../src/core/life/cells/TreeStore';
import { readPatternText } from '../../../../src/core/life/formats/read';
import type { Pattern } from '../../../../src/core/life/pattern/pattern';

export const GUN_RLE =
  'x = 36, y = 9, rule = B3/S23\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!\n';

export const patternOfText = (text: string): Pattern => readPatternText(text).pattern;

/** Up to `count` cells on different squares around 0,0, in states up to `states`. */
export function scattered(seed: number, count: number, side: number, states = 1): [number, number, number][] {
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const points = Array.from({ length: count }, (): [number, number, number] => [
    below(side) - (side >> 1),
    below(side) - (side >> 1),
    1 + below(states),
  ]);
  return [...new Map(points.map((point) => [`${point[0]},${point[1]}`, point])).values()];
}

/** With one square the other way. */
export function withCell(cells: Cells, x: number, y: number): Cells {
  return symmetricDifference(cells, cellsFromPoints([[x, y]]));
}

/** Blocks, four squares apart, over 2^22 squares each way. */
export const TRILLION_CELLS = ((): Cells => {
  const store = new TreeStore();
  let node = store.leaf(new Uint32Array(LEAF_SIDE).map((_, y) => (y & 2 ? 0 : 0x33333333)));
  for (let level = LEAF_LEVEL + 1; level <= 22; level++) node = store.node(level, node, node, node, node);
  return store.finish(node, 22);
})();
