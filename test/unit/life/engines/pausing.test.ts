import assert from 'node:assert/strict';
import { drawCells } from '../../../../src/core/life/cells/draw';
import { bounds, population } from '../../../../src/core/life/cells/measure';
import { sameCells } from '../../../../src/core/life/cells/tree';
import { createModel, ENGINES } from '../../../../src/core/life/engines/createModel';
import { assertHolds, GUN, positionOf, soup, soupCells } from './support';

const WHOLE = { left: -100n, top: -100n, columns: 400, rows: 400, scale: 2 };

describe('pausing', () => {
  for (const engine of ENGINES) {
    it(`${engine} holds a whole generation at every pause, while it grows and collects`, () => {
      const start = positionOf(soup(1, 200, 200));
      const [model, follower] = [
        createModel(start, { engine, maxMemoryMb: 1 }),
        createModel(start, { engine: 'tiles' }),
      ];
      let pauses = 0;
      for (; model.generation < 3000n; pauses++) {
        model.advance(3000n - model.generation, () => true);
        follower.advance(model.generation - follower.generation);
        assertHolds(model, follower.cells(), WHOLE);
      }
      assert.ok(pauses > 5);
    });

    it(`${engine} loses no work by pausing`, () => {
      const start = positionOf(soup(2, 400, 400));
      let polls = 0;
      createModel(start, { engine }).advance(2048n, () => ++polls < 0);
      const model = createModel(start, { engine });
      let calls = 0;
      for (; model.generation < 2048n; calls++) model.advance(2048n - model.generation, () => true);
      assert.ok(polls > 5 && calls <= polls + 2, `${calls} calls for ${polls} polls`);
    });

    it(`${engine} can pause while it loads, and within one generation`, () => {
      const cells = soupCells(3, 2048);
      const model = createModel(positionOf([], { cells }), { engine });
      let calls = 0;
      for (; model.generation === 0n; calls++) {
        if (calls < 3) assert.ok(sameCells(model.cells(), cells));
        model.advance(1n, () => true);
      }
      assert.ok(calls > 5);
    });
  }

  it('tiles never show half a generation as the previous one', () => {
    const model = createModel(positionOf([], { cells: soupCells(4, 2048) }), { engine: 'tiles' });
    const follower = createModel(positionOf([], { cells: model.cells() }), { engine: 'tiles' });
    model.advance(2n);
    let spoilt = 0;
    for (let call = 0; call < 4; call++) {
      model.advance(100n, () => true);
      follower.advance(model.generation - 1n - follower.generation);
      const previous = model.drawPrevious(WHOLE);
      if (previous) assert.deepEqual(previous, follower.draw(WHOLE));
      else spoilt++;
    }
    assert.ok(spoilt > 0);
  });

  it('a leap that is given up leaves the model fit for single steps', () => {
    const start = positionOf([...GUN, ...soup(5, 100, 100).map(([x, y]): [number, number] => [x - 150, y])]);
    for (const engine of ENGINES) {
      const model = createModel(start, { engine });
      let polls = 0;
      model.advance(10n ** 30n, () => ++polls > 8);
      const follower = createModel({ ...start, cells: model.cells() }, { engine: 'hashlife' });
      const before = model.cells();
      assert.deepEqual([model.population(), model.bounds()], [population(before), bounds(before)]);
      model.advance(1n);
      follower.advance(1n);
      assertHolds(model, follower.cells(), WHOLE);
      assert.deepEqual(model.drawPrevious(WHOLE), drawCells(before, WHOLE));
    }
  });
});
