import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { translate } from '../../../../src/core/life/cells/transform';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { type Snapshot, snapshotOf } from '../../../../src/core/life/engines/snapshot';
import { MAX_COUNT } from '../../../../src/core/life/geometry/viewport';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { GUN, moved, positionOf, soup } from './support';

const SOUP = moved(soup(1, 150, 110), -70, -45);

/** The viewports cut through the cells on every side. */
function checkCounts(source: Snapshot, far: bigint): void {
  const points = pointsOf(translate(source.cells(), -far, -far));
  for (let scale = 1; scale <= 8; scale++) {
    const [left, top, columns, rows] = [-50 >> scale, -33 >> scale, (101 >> scale) + 1, (75 >> scale) + 2];
    const expected = new Uint32Array(columns * rows);
    for (const [x, y] of points) {
      const [column, row] = [(x >> scale) - left, (y >> scale) - top];
      if (column >= 0 && column < columns && row >= 0 && row < rows) expected[row * columns + column]++;
    }
    const origin = far >> BigInt(scale);
    const viewport = { left: origin + BigInt(left), top: origin + BigInt(top), columns, rows, scale };
    assert.deepEqual(source.drawCounts(viewport), expected, `scale ${scale}`);
  }
}

describe('The cells in each dot', () => {
  const engines = [
    ['B3/S23', 'tiles'],
    ['B3/S23', 'hashlife'],
    ['B3/S23/4', 'tiles'],
    ['B3/S23/4', 'hashlife'],
    ['R2,C0,S6-11,B7-9', 'auto'],
  ] as const;
  for (const [rule, engine] of engines) {
    it(`are counted under ${rule} by ${engine}, near and far`, () => {
      for (const far of [0n, 2n ** 100n]) {
        const cells = translate(cellsFromPoints(SOUP), far, far);
        const model = createModel(positionOf([], { cells, rule: parseRule(rule) }), { engine });
        model.advance(3n);
        checkCounts(model, far);
      }
    });
  }

  it('are counted without an engine', () => checkCounts(snapshotOf(cellsFromPoints(SOUP), 0n), 0n));

  it('stop at the greatest count', () => {
    const model = createModel(positionOf(moved(GUN, 9, 9)), { engine: 'hashlife' });
    model.advance(2n ** 50n);
    for (const source of [model, snapshotOf(model.cells(), 0n)])
      assert.deepEqual([...source.drawCounts({ left: 0n, top: 0n, columns: 2, rows: 1, scale: 60 })], [MAX_COUNT, 0]);
  });
});
