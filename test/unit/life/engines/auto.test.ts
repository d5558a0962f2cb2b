import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import type { Cells } from '../../../../src/core/life/cells/tree';
import { Auto } from '../../../../src/core/life/engines/auto/Auto';
import { MORE_STATES, TWO_STATES } from '../../../../src/core/life/engines/auto/pairs';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { GUN, loaded, moved, R_PENTOMINO, repeatedBlocks, soupCells } from './support';

/** The engines that Auto uses on its way, in order. It counts work and not time, so every machine sees the same. */
function enginesFor(cells: Cells, generations: bigint): string[] {
  const auto = loaded(Auto.of(TWO_STATES, cells, { rule: LIFE, board: ENDLESS, generation: 0n, maxMemoryMb: 512 }));
  const used: string[] = [auto.engineName];
  while (auto.generation < generations) {
    auto.advance(generations - auto.generation, () => true);
    if (used.at(-1) !== auto.engineName) used.push(auto.engineName);
  }
  return used;
}

describe('Auto', () => {
  it('keeps a soup on tiles', () => assert.deepEqual(enginesFor(soupCells(1, 256), 5000n), ['tiles']));

  it('hands a machine to HashLife, and leaves it there', () => {
    const guns = Array.from({ length: 40 }, (_, index) => moved(GUN, 50 * index, -20 * index)).flat();
    assert.deepEqual(enginesFor(cellsFromPoints(guns), 50_000n), ['tiles', 'hashlife']);
  });

  it('hands a leap to HashLife, even that of a chaotic start', () => {
    assert.equal(enginesFor(cellsFromPoints(R_PENTOMINO), 2n ** 60n).at(-1), 'hashlife');
  });

  it('never expands a pattern that repeats in space', () => {
    assert.deepEqual(enginesFor(repeatedBlocks(30), 1000n), ['hashlife']);
  });
});
