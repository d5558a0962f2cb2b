import assert from 'node:assert/strict';
import { identify } from '../../../../src/core/life/analysis/identify';
import { crop } from '../../../../src/core/life/cells/combine';
import { translate } from '../../../../src/core/life/cells/transform';
import { sameCells } from '../../../../src/core/life/cells/tree';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { CLASSICS, libraryCells, summary } from '../../../../src/core/life/library/library';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { moved, positionOf } from '../../../support/positions';
import { referenceStep } from '../../../support/reference';

const startOf = (entry) => positionOf(pointsOf(libraryCells(entry)));

function checkRepeats(entry) {
  const { category, period = 1, dx = 0, dy = 0 } = entry;
  const start = pointsOf(libraryCells(entry));
  const shapeOf = (points) => String(moved(points, -points[0][0], -points[0][1]));
  let points = referenceStep(start, LIFE, ENDLESS);
  for (let generation = 1; generation < period; generation++, points = referenceStep(points, LIFE, ENDLESS)) {
    assert.notEqual(shapeOf(points), shapeOf(start));
  }
  assert.deepEqual(points, moved(start, dx, dy));

  const found = identify(startOf(entry));
  assert.deepEqual([found.kind, found.period, found.dx, found.dy], [category, period, dx, dy]);
  assert.equal(found.name.toLowerCase(), entry.name.toLowerCase());
}

/** A gun or a puffer, with its output nearby, is back after its period and no sooner, and grows at a steady rate. */
function checkGrows(entry) {
  const { period, dx = 0, dy = 0 } = entry;
  const laps = 100;
  const model = createModel(startOf(entry));
  const box = { left: -200n, top: -200n, width: 400n, height: 400n };
  const populations = [];
  model.advance(BigInt(laps * period));
  const viewAt = (time) => {
    const [x, y] = [dx, dy].map((distance) => BigInt(Math.floor((distance * time) / period)));
    return crop(translate(model.cells(), -x, -y), box);
  };
  const first = viewAt(laps * period);
  assert.ok(pointsOf(first).length > 10);
  for (let time = 1; time <= 3 * period; time++) {
    model.advance(1n);
    assert.equal(sameCells(viewAt(laps * period + time), first), time % period === 0, `after ${time}`);
    if (time % period === 0) populations.push(model.population());
  }
  assert.ok(populations[1] > populations[0]);
  assert.equal(populations[2] - populations[1], populations[1] - populations[0]);
}

function checkLifespan(entry) {
  assert.equal(identify(startOf(entry)).lifespan, BigInt(entry.lifespan));
}

const CHECKS = {
  'still life': checkRepeats,
  oscillator: checkRepeats,
  spaceship: checkRepeats,
  gun: checkGrows,
  puffer: checkGrows,
  methuselah: checkLifespan,
};

describe('the library', () => {
  it('has at least 40 distinct patterns, of every category', () => {
    assert.ok(CLASSICS.length >= 40);
    for (const field of ['id', 'name', 'description', 'rle']) {
      assert.equal(new Set(CLASSICS.map((entry) => entry[field])).size, CLASSICS.length, field);
    }
    assert.deepEqual([...new Set(CLASSICS.map(({ category }) => category))], Object.keys(CHECKS));
  });

  for (const entry of CLASSICS) {
    it(`is right about ${entry.name}: ${summary(entry)}`, () => CHECKS[entry.category](entry));
  }

  it('sums an entry up', () => {
    const summaryOf = (id) => summary(CLASSICS.find((entry) => entry.id === id));
    assert.equal(summaryOf('block'), 'Never changes');
    assert.equal(summaryOf('gosper-glider-gun'), 'Period 30');
    assert.equal(summaryOf('glider'), 'Speed c/4 diagonal, period 4');
    assert.equal(summaryOf('lightweight-spaceship'), 'Speed c/2, period 4');
    assert.equal(summaryOf('weekender'), 'Speed 2c/7, period 7');
    assert.equal(summaryOf('sir-robin'), 'Speed (2,1)c/6, period 6');
    assert.equal(summaryOf('acorn'), 'Lifespan 5,206');
  });
});
