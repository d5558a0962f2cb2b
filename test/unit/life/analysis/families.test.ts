import assert from 'node:assert/strict';
import { census, identify } from '../../../../src/core/life/analysis/identify';
import { ReturnCheck } from '../../../../src/core/life/analysis/ReturnCheck';
import { symmetriesOf } from '../../../../src/core/life/analysis/symmetries';
import { wordForPage, wordForTerminal } from '../../../../src/core/life/analysis/wording';
import { translate } from '../../../../src/core/life/cells/transform';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { snapshotOf } from '../../../../src/core/life/engines/snapshot';
import { readPatternText } from '../../../../src/core/life/formats/read';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { loopLength } from '../../../../src/core/life/render/images/loopLength';
import { parseRule } from '../../../../src/core/life/rules/parseRule';

const read = (rule: string, rle: string) => readPatternText(`x = 0, y = 0, rule = ${rule}\n${rle}`).pattern;
const GLIDER = 'bo$2bo$3o!';

function after(position, generations: number) {
  const model = createModel(position);
  model.advance(BigInt(generations));
  return { ...position, cells: model.cells(), generation: model.generation };
}

describe('analysis under other families of rules', () => {
  it('identifies a whole pattern, without an apgcode', () => {
    const ship = identify(read('/2/3', 'BA$BA!'));
    assert.deepEqual(ship, { kind: 'spaceship', period: 1, dx: 1, dy: 0 });
    assert.deepEqual(wordForTerminal(ship), ['spaceship of period 1, moving by 1,0', 'speed c']);
    assert.deepEqual(identify(read('/2/9', 'A!')), { kind: 'dies out', lifespan: 8n });
    assert.deepEqual(identify(read('/2/9', '!')), { kind: 'dies out', lifespan: 0n });
  });

  it('compares states, where the squares in use never change', () => {
    assert.deepEqual(identify(read('WireWorld', '.BAC$C3.C$.3C!')), { kind: 'oscillator', period: 8, dx: 0, dy: 0 });
    assert.equal(loopLength(read('WireWorld', '.BAC$C3.C$.3C!')), 8);
  });

  it('says so when only a later generation repeats, or the pattern grows', () => {
    assert.match(
      identify(read('WireWorld', '.BAC$C3.20C$.3C!')).reason,
      /at first, and within \d+ generations it repeats with period 8/,
    );
    assert.match(identify(read('WireWorld', 'BA9C!')).reason, /it stands still/);
    assert.match(identify(read('R50,C0,S,B1-9000', 'o!')).reason, /had not settled/);
  });

  it('heads the page with what is proven of a later generation', () => {
    const headline = (rle: string) => wordForPage(identify(read('WireWorld', rle)), 0n).headline;
    assert.equal(headline('.BAC$C3.20C$.3C!'), 'Settles into an oscillator of period 8');
    assert.equal(headline('BA9C!'), 'Settles into a still life');
  });

  it('says why there is no census', () => {
    assert.match(census(read('/2/3', 'BA$BA!')).reason, /more than two states/);
    assert.match(census(read('B017/S1', 'o!')).reason, /empty space blinks/);
    assert.match(census(read('Bugs', 'o!')).reason, /Larger than Life/);
    assert.match(identify(read('NoSuchRule', 'C!')).reason, /NoSuchRule\.rule/);
  });

  it('looks at the live cells of History and Super, unless there are walls', () => {
    for (const rule of ['LifeHistory', 'LifeSuper']) {
      assert.equal(identify(read(rule, 'BEB$2DC$3A5$D!')).name, 'glider');
      assert.deepEqual(census(read(rule, '.2A$2EB$.C!')), census(read('Life', 'b2o$2o$bo!')));
      for (const analyse of [identify, census]) assert.match(analyse(read(rule, '3A4$F!')).reason, /walls/);
    }
  });

  it('keeps the parity of the generation under a rule that alternates', () => {
    const ship = read('B013568/S01', '2bo$2o!');
    const odd = after(ship, 1);
    for (const start of [ship, odd]) assert.deepEqual(identify(start), { kind: 'spaceship', period: 2, dx: 0, dy: 1 });
    const check = new ReturnCheck(ship, false);
    assert.deepEqual(
      [1n, 2n].map((time) => check.shiftIn(snapshotOf(ship.cells, time))),
      [undefined, { x: 0n, y: 0n }],
    );
  });

  it('takes no odd move on a triangular lattice for a repeat', () => {
    const start = read('R1,C0,S2,B4,NL', '2o!');
    const check = new ReturnCheck(start, true);
    const shifts = [0n, 1n].map((dy) => check.shiftIn(snapshotOf(translate(start.cells, 1n, dy), 1n)));
    assert.deepEqual(shifts, [undefined, { x: 1n, y: 1n }]);
  });

  it('turns an object only in ways that leave its rule the same', () => {
    const counts = ['B2-a/S12', 'B2/S34H', 'B2/S1V', 'W90', 'W110', 'Traffic jams'].map(
      (name) => symmetriesOf(parseRule(name)).length,
    );
    assert.deepEqual(counts, [8, 12, 8, 2, 1, 2]);
    // Cars one above the other drive on, but one behind the other would wait.
    const [column, row] = ['o$o!', 'obo!'].map((rle) => identify(read('MAPA/MD8w', rle)).apgcode);
    assert.deepEqual([column, row], ['xq1_3', 'xq1_101']);
    const { lifespan, census: cars } = census(read('MAPA/MD8w', '8o!'));
    assert.equal(lifespan, 7n);
    assert.ok(cars.every(({ apgcode }) => apgcode.startsWith('xq1_')));
  });

  describe('on boards with joined edges', () => {
    const size = { width: 40, height: 40 };
    /** A glider, heading down and right from a square. */
    const gliderOn = (board, x: bigint, y: bigint, generations: number) => {
      const start = read('Life', GLIDER);
      return after({ ...start, board, cells: translate(start.cells, x, y) }, generations);
    };

    it('lays a tube flat, however far along it the cells are', () => {
      assert.equal(identify(gliderOn({ edges: 'wrap', width: 0, height: 40 }, -(10n ** 6n), 36n, 8)).name, 'glider');
      assert.equal(identify(gliderOn({ edges: 'wrap', width: 40, height: 0 }, 36n, 10n ** 6n, 8)).name, 'glider');
    });

    it('lays a torus flat with its states', () => {
      const start = { ...read('/2/3', 'BA$BA!'), board: { edges: 'wrap', ...size } };
      assert.deepEqual(identify(after(start, 39)), identify({ ...start, board: ENDLESS }));
    });

    const twisted = [
      { edges: 'klein', twisted: 'width' },
      { edges: 'wrap', shift: { along: 'width', by: 7 } },
      { edges: 'cross' },
      { edges: 'sphere' },
    ];
    for (const shape of twisted) {
      it(`answers away from the edges of a ${shape.edges} board, and gives a reason across them`, () => {
        const board = { ...shape, ...size };
        assert.equal(identify(gliderOn(board, 10n, 30n, 0)).name, 'glider');
        assert.match(identify(gliderOn(board, 10n, 36n, 8)).reason, /cannot be laid flat/);
      });
    }

    it('opens a Klein bottle along its straight edges', () => {
      assert.equal(identify(gliderOn({ ...twisted[0], ...size }, 36n, 5n, 8)).name, 'glider');
    });
  });
});
