import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { fieldsOf } from '../../../../src/core/life/analysis/fields';
import { growingCensus } from '../../../../src/core/life/analysis/growth/growingCensus';
import { census, identify } from '../../../../src/core/life/analysis/identify';
import { speedOf } from '../../../../src/core/life/analysis/speed';
import { wordForPage, wordForTerminal } from '../../../../src/core/life/analysis/wording';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { subtract } from '../../../../src/core/life/cells/combine';
import { population } from '../../../../src/core/life/cells/measure';
import { translate } from '../../../../src/core/life/cells/transform';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { LIBRARY, libraryCells } from '../../../../src/core/life/library/library';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { moved, positionOf } from '../../../support/positions';
import { picture, type Points, referenceStep } from '../../../support/reference';

const at = (id, x = 0, y = 0) => moved(pointsOf(libraryCells(LIBRARY.find((entry) => entry.id === id))), x, y);
const GUN = at('gosper-glider-gun');
const growthIn = (points, rule = LIFE) => fieldsOf(identify(positionOf(points, rule))).growth;
const gunOf = (period, gliders) => ({ type: 'gun', period, dx: 0, dy: 0, emits: { xq4_153: gliders } });

function after(points, generations): Points {
  const model = createModel(positionOf(points));
  model.advance(BigInt(generations));
  return pointsOf(model.cells());
}

describe('growth', () => {
  it('keeps the kind of a gun unknown, in Identify and Census alike', () => {
    const found = identify(positionOf(GUN));
    assert.deepEqual(fieldsOf(found), {
      kind: 'unknown',
      reason: 'it never settles, since it is a gun and grows for ever',
      growth: gunOf(30, 1),
      objects: [{ apgcode: 'xq4_153', name: 'glider', count: 1, period: 4, speed: 'c/4 diagonal', population: 5 }],
    });
    assert.deepEqual(census(positionOf(GUN)), found);
    assert.deepEqual(wordForTerminal(found), [
      'gun of period 30, emitting one glider each period',
      '1 x glider (xq4_153), c/4 diagonal',
    ]);
  });

  for (const entry of LIBRARY.filter(({ category, rule }) => /gun|puffer/.test(category) && !rule)) {
    it(`proves the motion that the library gives for ${entry.id}`, () => {
      const { type, period, dx, dy } = growthIn(at(entry.id));
      const expected = entry.id === 'space-rake' ? 'rake' : entry.category;
      assert.deepEqual([type, period, dx, dy], [expected, entry.period, entry.dx ?? 0, entry.dy ?? 0]);
    });
  }

  it('takes a gun with its stream, with marks, or under another rule', () => {
    assert.deepEqual(growthIn(after(GUN, 517)), gunOf(30, 1));
    const cells = cellsFromPoints([...GUN.map(([x, y]) => [x, y, 1]), [40, 25, 2], [-3, 0, 4]]);
    assert.deepEqual(fieldsOf(identify({ ...positionOf([], parseRule('LifeHistory')), cells })).growth, gunOf(30, 1));
    assert.deepEqual(growthIn(GUN, parseRule('B3/S238')), gunOf(30, 1));
  });

  it('leaves spare oscillators out of the period', () => {
    const spares = [...at('mold', 0, 12), ...at('figure-eight', 5, -12), ...at('block', 30, -3)];
    assert.deepEqual(growthIn([...GUN, ...spares]), gunOf(30, 1));
    assert.deepEqual(growthIn([...GUN, ...at('twin-bees-shuttle', 0, -18)]), gunOf(30, 1));
  });

  it('counts several streams, but calls them regular only if they are', () => {
    const { growth } = identify(positionOf(at('bi-gun')));
    assert.deepEqual([growth.emits[0].count, growth.interval], [2, undefined]);
    assert.deepEqual(growthIn([...GUN, ...at('simkin-glider-gun', -100, -100)]), gunOf(120, 5));
  });

  it('says how often a gun of a longer period fires', () => {
    // The snake turns every other glider of one stream into a boat, which the next removes.
    const found = identify(positionOf([...at('bi-gun'), ...moved(picture('OO', 'O.', '.O', 'OO'), -14, 53)]));
    assert.deepEqual(fieldsOf(found).growth, gunOf(92, 2));
    assert.equal(wordForPage(found, 0n).details[0], 'Emits 2 gliders each period, one every 46 generations.');
  });

  describe('of a large gun', () => {
    const blocks = Array.from({ length: 300 }, (_, i) =>
      at('block', 4 * (i % 20) - 120, 4 * Math.floor(i / 20)),
    ).flat();
    const SNAKE = moved(picture('OO', 'O.', '.O', 'OO'), -14, 53);

    it('is proven long before its population has a rhythm', () => {
      const { growth } = identify(positionOf([...GUN, ...blocks]));
      assert.deepEqual([growth.period, growth.emits.length, growth.emits[0].count], [30, 1, 1]);
      assert.ok(growth.provenAt < 400, `at ${growth.provenAt}`);
    });

    it('has the period of a switch that flips, but not that of a spare oscillator', () => {
      assert.deepEqual(growthIn([...at('bi-gun'), ...SNAKE, ...moved(blocks, 0, -100)]), gunOf(92, 2));
      assert.deepEqual(growthIn([...GUN, ...blocks, ...at('figure-eight', 5, -12)]), gunOf(30, 1));
    });

    it('is not claimed if the stream ends', () => {
      assert.equal(identify(positionOf([...GUN, ...blocks, ...at('eater', 334, 320)])).kind, 'settles');
    });
  });

  it('does not take a stream that ends for growth', () => {
    assert.equal(identify(positionOf([...GUN, ...at('eater', 334, 320)])).kind, 'settles');
    assert.deepEqual(growthIn([...GUN, ...at('eater', 100_044, 100_020)]), gunOf(30, 1));
  });

  it("gives a switch engine Catagolue's code, and counts what else is there", () => {
    const engine = at('block-laying-switch-engine');
    const alone = growingCensus(positionOf(engine));
    const amid = growingCensus(positionOf([...engine, ...at('pulsar', 300, 0), ...at('glider', 300, 300)]));
    const code = 'yl144_1_16_afb5f3db909e60548f086e22ee3353ac';
    assert.deepEqual([alone.code, amid.code, amid.growth.emits[0].count], [code, code, 8]);
    const rows = (found) => found.census.map(({ count, name }) => `${count} ${name}`);
    assert.deepEqual(rows(amid).sort(), [...rows(alone), '1 glider', '1 pulsar'].sort());
    assert.equal(growingCensus(positionOf(at('glider'))), undefined);
  });

  it('claims only what a run far ahead bears out', () => {
    const random = seededRandom(3);
    const below = (limit) => Math.floor(limit * random());
    const engines = [
      'gosper-glider-gun',
      'bi-gun',
      'puffer-1',
      'space-rake',
      'pufferfish',
      'block-laying-switch-engine',
    ];
    // A multiple of the period of all that these shed.
    const WINDOW = 4;
    const cellsOver = (points) =>
      Array.from({ length: WINDOW }, () => (points = referenceStep(points, LIFE, ENDLESS)).length).reduce(
        (a, b) => a + b,
      );
    let proven = 0;
    for (let trial = 0; trial < 8; trial++) {
      const [x, y] = [below(120) - 50, below(120) - 50];
      const junk = Array.from({ length: 20 }, () => [x + below(6), y + below(6)]);
      const position = positionOf([...after(at(engines[trial % engines.length]), below(100)), ...junk]);
      const { growth } = identify(position);
      if (!growth) continue;
      proven++;
      const { period, dx, dy, emits } = growth;
      const model = createModel(position);
      const lookFrom = (generation) => {
        model.advance(generation - model.generation);
        const start = model.cells();
        let cells = 0n;
        for (let phase = 0; phase < WINDOW; phase++, model.advance(1n)) cells += model.population();
        model.advance(BigInt(period - WINDOW));
        return { cells, lost: population(subtract(translate(start, BigInt(dx), BigInt(dy)), model.cells())) };
      };
      // 720 periods bring any oscillator of the junk back to its phase.
      const laps = 720 * 2;
      const [near, far] = [lookFrom(2n ** 15n), lookFrom(2n ** 15n + BigInt(laps * period))];
      const gain = emits.reduce((sum, { count, cells }) => sum + count * cellsOver(pointsOf(cells)), 0);
      assert.equal(far.cells - near.cells, BigInt(laps * gain), `trial ${trial}`);
      assert.equal(far.lost, near.lost, `trial ${trial}`);
    }
    assert.ok(proven >= 5, `only ${proven}`);
  });
});

describe('the figures of an object', () => {
  const figures = (id) => fieldsOf(identify(positionOf(at(id))));

  it('say speeds as people do', () => {
    const motions = [
      [4, -1, 1],
      [4, 0, 2],
      [5, -2, 0],
      [6, 1, -2],
      [158, 46, 10],
      [96, 8, 8],
      [2, 2, 0],
      [3, 0, 0],
    ];
    assert.deepEqual(
      motions.map(([period, dx, dy]) => speedOf({ period, dx, dy })),
      ['c/4 diagonal', 'c/2', '2c/5', '(2,1)c/6', '(23,5)c/79', 'c/12 diagonal', 'c', undefined],
    );
  });

  for (const [id, min, max, heat, volatility] of [
    ['block', 4, 4, '0.0', '0.00'],
    ['blinker', 3, 3, '4.0', '0.80'],
    ['beacon', 6, 8, '2.0', '0.25'],
    ['pulsar', 48, 72, '42.7', '0.73'],
    ['pentadecathlon', 12, 40, '22.4', '1.00'],
    ['lightweight-spaceship', 9, 12, '11.0', undefined],
  ]) {
    it(`are the well-known ones for ${id}`, () => {
      const found = figures(id);
      assert.deepEqual(
        [found.populationRange, found.heat.toFixed(1), found.volatility?.toFixed(2)],
        [{ min, max }, heat, volatility],
      );
    });
  }

  it('give the least and the greatest rule, in which the object indeed works', () => {
    assert.deepEqual(figures('blinker').rules, { min: 'B3/S2', max: 'B345678/S02345678' });
    for (const id of ['glider', 'toad']) {
      const { rules, isotropicRules, apgcode } = figures(id);
      for (const name of [rules.min, rules.max, isotropicRules.min, isotropicRules.max])
        assert.equal(identify(positionOf(at(id), parseRule(name))).apgcode, apgcode, `${id} in ${name}`);
    }
  });
});
