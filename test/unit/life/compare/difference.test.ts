import assert from 'node:assert/strict';
import { withinAllowance } from '../../../../src/core/common/allowance';
import { describeCounts, difference } from '../../../../src/core/life/analysis/compare/difference';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { population } from '../../../../src/core/life/cells/measure';
import { NO_CELLS } from '../../../../src/core/life/cells/tree';
import { scattered, TRILLION_CELLS, withCell } from './support';

describe('The difference of two sets of cells', () => {
  it('agrees with a comparison square by square, for any states', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const [before, after] = [scattered(seed, 300, 40, 1 + (seed % 5)), scattered(-seed, 300, 40, 1 + (seed % 3))];
      const [old, now] = [before, after].map((points) => new Map(points.map(([x, y, state]) => [`${x},${y}`, state])));
      const differing = [...before, ...after].filter(([x, y]) => old.get(`${x},${y}`) !== now.get(`${x},${y}`));
      const [x, y] = differing.sort((a, b) => a[1] - b[1] || a[0] - b[0])[0];
      assert.deepEqual(difference(cellsFromPoints(before), cellsFromPoints(after)), {
        added: BigInt([...now.keys()].filter((key) => !old.has(key)).length),
        removed: BigInt([...old.keys()].filter((key) => !now.has(key)).length),
        changed: BigInt([...old].filter(([key, state]) => now.has(key) && now.get(key) !== state).length),
        first: { x: BigInt(x), y: BigInt(y) },
      });
    }
  });

  it('has no first square if they are the same', () => {
    assert.deepEqual(difference(NO_CELLS, NO_CELLS), { added: 0n, removed: 0n, changed: 0n });
  });

  it('finds one cell among a trillion in under a millisecond of counted work', () => {
    assert.ok(population(TRILLION_CELLS) > 10n ** 12n);
    const after = withCell(TRILLION_CELLS, 123_458, -654_322);
    assert.deepEqual(withinAllowance(1e6, () => difference(TRILLION_CELLS, after))?.result, {
      added: 1n,
      removed: 0n,
      changed: 0n,
      first: { x: 123_458n, y: -654_322n },
    });
  });

  it('is worded with the changed cells only if there are any', () => {
    assert.equal(describeCounts({ added: 4n, removed: 0n, changed: 0n }), '4 added, 0 removed');
    assert.equal(describeCounts({ added: 1200n, removed: 1n, changed: 2n }), '1,200 added, 1 removed, 2 changed');
  });
});
