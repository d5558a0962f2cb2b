import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { MemoryCapError } from '../../../../src/core/life/engines/CellModel';
import { createModel, ENGINES } from '../../../../src/core/life/engines/createModel';
import { HashLife } from '../../../../src/core/life/engines/hashlife/HashLife';
import { finish } from '../../../../src/core/life/engines/work';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { referenceRun } from '../../../support/reference';
import { anyRule, assertHolds, GLIDER, moved, positionOf, repeatedBlocks, soup, soupCells } from './support';

const VIEW = { left: -200n, top: -200n, columns: 400, rows: 400, scale: 3 };
/** Near the least in which HashLife can work: about 1,700 slots. */
const TINY_MB = 0.4;

describe('the memory cap', () => {
  it('HashLife agrees with the reference while it collects', () => {
    let collections = 0;
    fc.assert(
      fc.property(anyRule, fc.nat(), fc.integer({ min: 1, max: 9 }), (rule, seed, step) => {
        const points = moved(soup(seed, 24, 24), -12, -12);
        const setup = { rule, board: ENDLESS, generation: 0n, maxMemoryMb: TINY_MB };
        const model = finish(HashLife.ofCells(cellsFromPoints(points), setup));
        const { room } = model['wasm'];
        for (let before = room.value; model.generation < 36n; before = room.value) {
          model.advance(BigInt(step));
          if (room.value > before) collections++;
        }
        assert.deepEqual(pointsOf(model.cells()), referenceRun(points, rule, ENDLESS, Number(model.generation)));
      }),
      { seed: 4, numRuns: 25 },
    );
    assert.ok(collections >= 10, `${collections} collections`);
  });

  it('the engines agree on long runs under a small cap, over random rules and steps', () => {
    fc.assert(
      fc.property(
        anyRule,
        fc.nat(),
        fc.array(fc.bigInt(1n, 90n), { minLength: 3, maxLength: 3 }),
        (rule, seed, steps) => {
          const start = positionOf(moved(soup(seed, 40, 40), -20, -20), { rule });
          const [first, ...others] = ENGINES.map((engine) => createModel(start, { engine, maxMemoryMb: 0.7 }));
          for (const step of steps) {
            for (const model of [first, ...others]) model.advance(step);
            for (const model of others) assertHolds(model, first.cells(), VIEW);
          }
        },
      ),
      { seed: 5, numRuns: 25 },
    );
  });

  it('tiles are used again once a glider has left them', () => {
    const model = createModel(positionOf(GLIDER), { engine: 'tiles', maxMemoryMb: 0.05 });
    model.advance(100_000n);
    assert.deepEqual(pointsOf(model.cells()), moved(GLIDER, 25_000, 25_000));
  });

  for (const engine of ENGINES) {
    it(`${engine} stops at the cap with the last whole generation, each time it is asked`, () => {
      const start = positionOf(soup(6, 30, 30), { rule: parseRule('B2/S') });
      const model = createModel(start, { engine, maxMemoryMb: 0.5 });
      const follower = createModel(start, { engine: 'tiles' });
      for (let attempt = 0; attempt < 2; attempt++) {
        assert.throws(() => model.advance(10n ** 9n), new MemoryCapError(0.5));
        assert.ok(model.generation > 100n);
        follower.advance(model.generation - follower.generation);
        assertHolds(model, follower.cells(), VIEW);
      }
    });

    it(`${engine} still shows a position that it cannot load`, () => {
      const cells = soupCells(7, 2048);
      const model = createModel(positionOf([], { cells }), { engine, maxMemoryMb: 0.5 });
      for (let attempt = 0; attempt < 2; attempt++) assert.throws(() => model.advance(1n), MemoryCapError);
      assert.equal(model.generation, 0n);
      assertHolds(model, cells, VIEW);
    });
  }

  it('tiles refuse a trillion repeated blocks', () => {
    const model = createModel(positionOf([], { cells: repeatedBlocks(25) }), { engine: 'tiles', maxMemoryMb: 16 });
    assert.throws(() => model.advance(1n), /memory cap of 16 MB/);
  });
});
