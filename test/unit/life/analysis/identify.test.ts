import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { census, identify } from '../../../../src/core/life/analysis/identify';
import { union } from '../../../../src/core/life/cells/combine';
import { translate } from '../../../../src/core/life/cells/transform';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { LIBRARY, libraryCells } from '../../../../src/core/life/library/library';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { moved, positionOf } from '../../../support/positions';
import { picture, type Points, referenceRun, referenceStep } from '../../../support/reference';

const at = (id, x = 0, y = 0) => moved(pointsOf(libraryCells(LIBRARY.find((entry) => entry.id === id))), x, y);
const reversed = (points: Points): Points => points.map(([x, y]) => [-x, -y]);
const identified = (points, rule = LIFE) => identify(positionOf(points, rule));
const withoutTraits = (found) => Object.fromEntries(Object.entries(found).filter(([key]) => key !== 'traits'));
const countsOf = (result) =>
  Object.fromEntries(result.census.map((entry) => [entry.name ?? entry.apgcode, entry.count]));
const objectsIn = (points, rule = LIFE) => countsOf(census(positionOf(points, rule)));

function after(points, generations, rule = LIFE): Points {
  const model = createModel(positionOf(points, rule));
  model.advance(BigInt(generations));
  return pointsOf(model.cells());
}

function* phasesAndOrientations(points, period): Generator<Points> {
  for (let phase = 0; phase < period; phase++, points = referenceStep(points, LIFE, ENDLESS)) {
    for (let turn = 0; turn < 8; turn++) {
      const flipped = points.map(([x, y]) => [turn & 1 ? -x : x, turn & 2 ? -y : y]);
      yield turn & 4 ? flipped.map(([x, y]) => [y, x]) : flipped;
    }
  }
}

describe('identify', () => {
  for (const [id, kind, period, apgcode] of [
    ['eater', 'still life', 1, 'xs7_178c'],
    ['aircraft-carrier', 'still life', 1, 'xs6_39c'],
    ['beacon', 'oscillator', 2, 'xp2_318c'],
    ['pulsar', 'oscillator', 3, 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'],
    ['pentadecathlon', 'oscillator', 15, 'xp15_4r4z4r4'],
    ['queen-bee-shuttle', 'oscillator', 30, 'xp30_w33z8kqrqk8zzzx33'],
    ['glider', 'spaceship', 4, 'xq4_153'],
    ['heavyweight-spaceship', 'spaceship', 4, 'xq4_27deee6'],
  ]) {
    it(`knows ${id} as one object in every phase and orientation`, () => {
      for (const points of phasesAndOrientations(at(id), period)) {
        const found = identified(points);
        assert.deepEqual([found.kind, found.period, found.apgcode], [kind, period, apgcode]);
        assert.deepEqual(objectsIn(points), { [found.name]: 1 });
      }
    });
  }

  it('gives the direction of a spaceship', () => {
    const glider = { kind: 'spaceship', period: 4, apgcode: 'xq4_153', name: 'glider' };
    assert.deepEqual(withoutTraits(identified(at('glider'))), { ...glider, dx: 1, dy: 1 });
    assert.deepEqual(withoutTraits(identified(reversed(at('glider')))), { ...glider, dx: -1, dy: -1 });
  });

  it('ignores the board, the generation and the place', () => {
    const bounded = positionOf(at('glider'), LIFE, { edges: 'dead', width: 3, height: 3 });
    assert.equal(identify(bounded).name, 'glider');
    const { cells } = positionOf(at('diehard'));
    const far = { cells: translate(cells, 10n ** 40n, -7n), rule: LIFE, board: ENDLESS, generation: 50n };
    assert.deepEqual(identify(far), { kind: 'dies out', lifespan: 130n });
  });

  it('says that nothing has died out already', () => {
    assert.deepEqual(identified([]), { kind: 'dies out', lifespan: 0n });
    assert.deepEqual(identified([[0, 0]]), { kind: 'dies out', lifespan: 1n });
  });

  it('spells long gaps in an apgcode', () => {
    const codeAcross = (gap) => identified([...at('block'), ...at('block', 2 + gap)]).apgcode;
    assert.deepEqual([1, 2, 3, 10, 39].map(codeAcross), [
      'xs8_rr',
      'xs8_33w33',
      'xs8_33x33',
      'xs8_33y633',
      'xs8_33yz33',
    ]);
    assert.deepEqual([40, 43, 78].map(codeAcross), ['xs8_33yz033', 'xs8_33yzy033', 'xs8_33yzyz33']);
  });

  it('spells empty strips in an apgcode', () => {
    assert.equal(identified([...at('block'), ...at('block', 20, 20)]).apgcode, 'xs8_33zzzzyg33');
  });

  it('takes several objects that keep their distances as one pattern', () => {
    assert.equal(identified([...at('pulsar'), ...at('figure-eight', 30)]).period, 24);
    const fleet = identified([...at('glider'), ...at('glider', 500)]);
    assert.deepEqual([fleet.kind, fleet.period], ['spaceship', 4]);
  });

  it('finds a period too long to run through', () => {
    const ids = ['twin-bees-shuttle', 'queen-bee-shuttle', 'tumbler', 'figure-eight'];
    const found = identified(ids.flatMap((id, i) => at(id, 0, 40 * i)));
    assert.deepEqual([found.kind, found.period], ['oscillator', 19_320]);
  });

  it('finds a gun with an eater to be an oscillator once its stream is full', () => {
    const points = [...at('gosper-glider-gun'), ...at('eater', 54, 40)];
    const filling = identified(points);
    assert.equal(filling.kind, 'settles');
    assert.deepEqual(
      filling.census.map(({ apgcode, count }) => [apgcode.slice(0, 5), count]),
      [['xp30_', 1]],
    );
    const full = identified(after(points, filling.lifespan));
    assert.deepEqual([full.kind, full.period, full.apgcode], ['oscillator', 30, filling.census[0].apgcode]);
    assert.equal(identified(after(points, filling.lifespan - 1n)).kind, 'settles');
  });

  it('waits for a glider that will hit something, and not for one that will miss', () => {
    const hit = identified([...at('glider'), ...at('eater', 3004, 3004)]);
    assert.deepEqual(countsOf(hit), { 'eater 1': 1 });
    const near = identified([...at('glider'), ...at('eater', 4, 4)]);
    assert.equal(hit.lifespan, near.lifespan + 12_000n);
    const miss = identified([...at('glider'), ...at('eater', 3_000_020, 3_000_000)]);
    assert.deepEqual([miss.kind, miss.lifespan, miss.population], ['settles', 0n, 12n]);
  });

  it('waits for a fast ship to catch a slow one', () => {
    const eastboundLoafer = at('loafer', 0, 2000).map(([x, y]) => [y, x]);
    const points = [...at('lightweight-spaceship'), ...eastboundLoafer];
    assert.ok(identified(points).lifespan > 5000n);
  });

  it('says unknown for steady growth that may end, and how fast it is', () => {
    const { reason, growth } = identified([...at('gosper-glider-gun'), ...at('eater', 40_034, 40_020)]);
    assert.match(reason, /^it was still gaining 5 cells every 30 generations after 25,\d{3} generations$/);
    assert.equal(growth, undefined);
  });

  it('waits for a stream that is stopped far away', () => {
    const points = [...at('gosper-glider-gun'), ...at('eater', 4054, 4040), ...at('glider', 4100, 4100)];
    const { lifespan, census: objects } = identified(points);
    assert.equal(lifespan, 115n + 4n * 4000n);
    assert.deepEqual(
      objects.map(({ apgcode, count }) => `${count} ${apgcode.split('_')[0]}`),
      ['1 xp30', '1 xq4'],
    );
  });

  it('says unknown for what explodes', () => {
    const { reason } = identified(at('acorn'), parseRule('B3/S234'));
    assert.match(reason, /^it had not settled after [\d,]+ generations, with 1,\d{3},\d{3} cells$/);
  });

  it('says unknown for a collision beyond the budget, and reports its progress', () => {
    const progress = [];
    const position = positionOf([...at('glider'), ...at('block', 5_000_000, 5_000_000)]);
    const found = identify(position, { onProgress: (fraction) => progress.push(fraction) });
    assert.match(found.reason, /had not settled after [\d,]+ generations/);
    assert.ok(
      progress.length > 20 && progress.every((fraction, i) => fraction > (progress[i - 1] ?? 0) && fraction <= 1),
    );
  });

  it('answers for parts that lie far apart, unless a ship could cross between them', () => {
    const apart = (near, far) => {
      const cells = union(positionOf(near).cells, translate(positionOf(far).cells, 10n ** 15n, -(10n ** 12n)));
      return identify({ ...positionOf([]), cells });
    };
    assert.deepEqual(apart([[0, 0]], at('diehard')), { kind: 'dies out', lifespan: 130n });
    assert.deepEqual(withoutTraits(apart(at('pulsar'), at('toad'))), {
      kind: 'oscillator',
      period: 6,
      dx: 0,
      dy: 0,
      apgcode: 'ov_p6',
    });
    assert.equal(apart(at('glider'), at('glider')).apgcode, 'ov_q4');
    assert.deepEqual(countsOf(apart(at('thunderbird'), at('block'))), { blinker: 4, beehive: 4, boat: 2, block: 1 });
    assert.match(apart(at('glider'), at('block')).reason, /spans more than 100,000,000 squares/);
  });

  it('says unknown for what is huge or passes the memory cap', () => {
    const position = positionOf(at('block'));
    let { cells } = position;
    assert.match(identify({ ...position, cells: union(cells, translate(cells, 2n ** 70n, 0n)) }).reason, /spans more/);
    for (let side = 4n; side < 2n ** 20n; side *= 2n) {
      cells = union(cells, translate(cells, side, 0n));
      cells = union(cells, translate(cells, 0n, side));
    }
    assert.match(identify({ ...position, cells }).reason, /more than 1,000,000 cells/);
    const sparse = Array.from({ length: 20_000 }, (_, i) => at('block', 100 * i)).flat();
    assert.match(identify(positionOf(sparse), { maxMemoryMb: 1 }).reason, /memory cap of 1 MB/);
  });

  it('names objects only in Life', () => {
    const found = identified(at('block'), parseRule('HighLife'));
    assert.deepEqual(withoutTraits(found), { kind: 'still life', period: 1, dx: 0, dy: 0, apgcode: 'xs4_33' });
  });

  it('turns a hexagonal pattern only in the ways that its rule allows', () => {
    const rule = parseRule('B/S0123456H');
    const codeOf = (...rows) => identified(picture(...rows), rule).apgcode;
    assert.deepEqual([codeOf('OO'), codeOf('O', 'O'), codeOf('O.', '.O')], ['xs2_3', 'xs2_3', 'xs2_3']);
    assert.notEqual(codeOf('.O', 'O.'), 'xs2_3');
    assert.deepEqual(Object.entries(objectsIn(picture('.O', 'O.'), rule)), [['xs1_1', 2]]);
  });
});

describe('census', () => {
  it('counts what the R-pentomino leaves, commonest first', () => {
    const found = identified(at('r-pentomino'));
    assert.deepEqual([found.kind, found.lifespan, found.population], ['settles', 1103n, 116n]);
    assert.deepEqual(countsOf(found), { block: 8, glider: 6, blinker: 4, beehive: 4, boat: 1, ship: 1, loaf: 1 });
    assert.deepEqual(
      found.census.map(({ count }) => count),
      [8, 6, 4, 4, 1, 1, 1],
    );
    assert.deepEqual(pointsOf(found.census[1].cells), picture('OOO', '..O', '.O.'));
  });

  it('counts what the acorn leaves', () => {
    const found = identified(at('acorn'));
    assert.deepEqual([found.lifespan, found.population, countsOf(found).glider], [5206n, 633n, 13]);
  });

  it('counts apart what is close but independent', () => {
    assert.deepEqual(objectsIn(picture('OO.OO', 'OO.OO')), { block: 2 });
    assert.deepEqual(objectsIn(picture('OO.OO', 'OO.OO', '', 'OO.OO', 'OO.OO')), { block: 4 });
    assert.deepEqual(objectsIn(picture('OOO', '.O.')), { blinker: 4 });
    assert.deepEqual(objectsIn([...at('beacon', 3), ...at('block')]), { beacon: 1, block: 1 });
  });

  it('counts as one the parts that need each other or touch', () => {
    const blockOnTable = picture('OO..', 'OO..', '', 'OOOO', 'O..O');
    assert.deepEqual(objectsIn(blockOnTable), { 'block on table': 1 });
    assert.deepEqual(objectsIn([...blockOnTable, ...at('block', 0, -3)]), { 'block on table': 1, block: 1 });
    assert.deepEqual(objectsIn([...at('ship'), ...at('ship', 3, 3)]), { 'ship-tie': 1 });
  });

  it('counts a collection of oscillators whose joint period is long', () => {
    const ids = ['twin-bees-shuttle', 'tumbler', 'pentadecathlon'];
    const points = Array.from({ length: 300 }, (_, i) => at(ids[i % 3], 60 * (i % 20), 40 * Math.floor(i / 20))).flat();
    assert.deepEqual(objectsIn(points), { 'twin bees shuttle': 100, tumbler: 100, pentadecathlon: 100 });
  });

  it('is empty for a pattern that dies out', () => {
    assert.deepEqual(census(positionOf(at('diehard'))), {
      kind: 'settles',
      lifespan: 130n,
      population: 0n,
      census: [],
    });
  });

  for (const name of ['B3/S23', 'B36/S125', 'B2-a/S12', 'B2/S34H']) {
    it(`agrees with plain simulation about soups in ${name}`, () => {
      const rule = parseRule(name);
      const random = seededRandom(1);
      for (let soup = 0; soup < 25; soup++) {
        const points = Array.from({ length: 30 }, () => [random(), random()].map((value) => Math.floor(8 * value)));
        const found = census(positionOf(points, rule));
        // Over any whole number of every period, the board holds as many cells as its objects do when each is alone.
        const window = found.census.reduce((all, { apgcode }) => {
          const period = apgcode[1] === 's' ? 1 : parseInt(apgcode.slice(2));
          return all % period === 0 ? all : all * period;
        }, 1);
        const cellsOver = (start) => {
          let sum = 0;
          for (let i = 0; i < window; i++, start = referenceRun(start, rule, ENDLESS, 1)) sum += start.length;
          return sum;
        };
        const expected = found.census.reduce((sum, { count, cells }) => sum + count * cellsOver(pointsOf(cells)), 0);
        const settled = after(points, found.lifespan, rule);
        assert.equal(BigInt(settled.length), found.population);
        assert.equal(cellsOver(settled), expected);
        assert.equal(cellsOver(after(settled, 5000, rule)), expected);
        if (found.lifespan === 0n) continue;
        assert.equal(census(positionOf(after(points, found.lifespan - 1n, rule), rule)).lifespan, 1n);
      }
    });
  }
});
