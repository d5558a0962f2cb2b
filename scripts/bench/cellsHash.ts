import { createHash } from 'node:crypto';
import { bounds } from '../../src/core/life/cells/measure';
import type { Cells } from '../../src/core/life/cells/tree';
import { forEachStateRun } from '../../src/core/life/cells/walk';

/** The start of the SHA-256 of a line `x y state` for each cell, in reading order from the bounding box's top left. */
export function cellsHash(cells: Cells): string {
  const { left = 0n, top = 0n } = bounds(cells) ?? {};
  const hash = createHash('sha256');
  forEachStateRun(cells, { x: left, y: top }, (x, y, length, state) => {
    for (let i = 0; i < length; i++) hash.update(`${x + i} ${y} ${state}\n`);
  });
  return hash.digest('hex').slice(0, 16);
}
