import assert from 'node:assert/strict';
import fc from 'fast-check';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import type { Position } from '../../../../src/core/life/pattern/pattern';
import type { Figure } from '../../../../src/core/life/render/figure/Figure';
import { boxOf, makeFigure, originOf } from '../../../../src/core/life/render/figure/makeFigure';
import { Playing } from '../../../../src/core/life/render/figure/Playing';
import { quickFigure } from '../../../../src/core/life/render/figure/quickFigure';
import { readOptions, readScript } from '../../../../src/core/life/render/figure/settings';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { FIGURE_JOBS } from '../../../../src/core/life/worker/figureJobs';
import { anyBoards, nearRules, stateCases, stateSoup, twoStateRules } from '../../../support/stateArbitraries';
import { sortedStates, type StatePoints } from '../../../support/stateReference';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';

const quick = (text: string, options = '') => quickFigure(text, { options, rules: [] })?.figure;
const small = (text: string, options = '') => quick(text, options) ?? assert.fail('It needs a worker');
const inWorker = (source: string, options = '') => FIGURE_JOBS.figure.run({ source, options, rules: [] }).figure;

function cellsOf(playing: Playing): StatePoints {
  const points: StatePoints = [];
  playing.forEachCell((x, y, state) => points.push([x, y, state]));
  return sortedStates(points);
}

/** The figure goes through JSON, as it does on its way to the page. */
function assertPlaysAsEngines(position: Position, generations: number): void {
  const loaded = { pattern: { ...position, comments: [] }, format: 'rle' as const, gzip: false, notices: [] };
  const { figure } = makeFigure(loaded, { options: '', rules: [] }, () => assert.fail());
  assert.ok(figure.playback, figure.notes.join());
  const playing = new Playing(JSON.parse(JSON.stringify(figure)) as Figure);
  const model = createModel(position);
  for (const steps of [0, 1, 1, generations]) {
    playing.advance(steps);
    model.advance(BigInt(steps));
    assert.equal(playing.generation, model.generation);
    assert.deepEqual(cellsOf(playing), sortedStates(statePointsOf(model.cells(), originOf(position, boxOf(position)))));
  }
}

describe('A figure', () => {
  it('runs as the engines do, under any 3 x 3 rule on any board', () => {
    const cases = stateCases(fc.oneof(twoStateRules, nearRules), anyBoards(40));
    const property = fc.property(cases, fc.bigInt(0n, 1n), ({ rule, board, points }, generation) =>
      assertPlaysAsEngines({ cells: cellsFromPoints(points), rule, board, generation }, 5),
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('carries a few cells over every kind of edge', () => {
    const rule = parseRule('B1/S1');
    const property = fc.property(anyBoards(70), fc.nat(), fc.nat(), fc.nat(3), (board, x, y, side) => {
      const [width, height] = board.edges === 'none' ? [50, 50] : [board.width || 50, board.height || 50];
      const cell = side < 2 ? [side * (width - 1), y % height] : [x % width, (side - 2) * (height - 1)];
      assertPlaysAsEngines({ cells: cellsFromPoints([[cell[0], cell[1]]]), rule, board, generation: 0n }, 3);
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });

  it('runs as the engines do under longer ranges', () => {
    const boards: LifeBoard[] = [
      ENDLESS,
      { edges: 'wrap', width: 22, height: 17 },
      { edges: 'dead', width: 19, height: 33 },
    ];
    const rules = [
      'R5,C0,M1,S34..58,B34..45,NM',
      'R2,C4,S3-7,B4-5,NN',
      'R2,C0,S5-14,B7-11,NL',
      'R3,C0,S4-9,B5-7,NB',
      'R2,C0,S3-9,B0-5,NC',
      'R1,C0,S2-8,B0-2,NM',
      'R1,C3,S2-5,B3-4,NW191202111,012',
      'R2,C0,S20-50,B25-40,NG',
    ].map((name) => parseRule(name));
    for (const [seed, rule] of rules.entries())
      for (const board of boards)
        assertPlaysAsEngines(
          { cells: cellsFromPoints(stateSoup(seed, rule.states, board, 15)), rule, board, generation: 0n },
          2,
        );
  });

  it('is named for a screen reader, and keeps a script out of its comments', () => {
    const { label, title, comments } = small(`#N Glider\n#O Guy\n#C Small. [[ ZOOM 4 ]]\n${GLIDER}`);
    assert.deepEqual(
      [label, title, comments],
      ['Life pattern: Glider, 3 x 3, 5 cells, rule B3/S23', 'Glider, by Guy', ['Small.']],
    );
  });

  it('starts at the generation that is asked for, in the host as in a worker', () => {
    const pentomino = '#CXRLE Pos=-7,1000000000001\nx = 3, y = 3\nb2o$2o$bo!';
    assert.deepEqual(small(pentomino, 'generation=50'), inWorker(pentomino, 'generation=50'));
    assert.equal(inWorker(pentomino, 'gen=1,103').population, '116');
    assert.match(small(`#CXRLE Gen=9\n${GLIDER}`, 'generation=3').notes[0], /starts later/);
  });

  it('leaves a huge generation, and a short text of a huge pattern, to a worker', () => {
    assert.equal(quick(GLIDER, 'generation=2^200'), undefined);
    assert.ok(inWorker(GLIDER, 'generation=2^200').playback);
    const line = 'x = 0, y = 0\n20000000o!';
    assert.equal(quick(line), undefined);
    const { playback, population, notes, cells } = inWorker(line);
    assert.deepEqual([playback, population], [undefined, '20000000']);
    assert.match(notes[0], /still picture/);
    assert.ok(cells.width <= 401);
  });

  it('keeps a few far cells large enough to see, and leaves room round a pattern with a low zoom', () => {
    assert.ok(inWorker('x = 0, y = 0\no20000$60000bo!').camera.pitch >= 3);
    const { width, height, camera } = small(`#C [[ ZOOM 4 ]]\n${GLIDER}`);
    assert.deepEqual([width, height, camera.pitch], [140, 140, 4]);
  });

  it('loops, and follows a spaceship', () => {
    const looping = new Playing(small(`#C [[ LOOP 3 ]]\n${GLIDER}`));
    const seen = [1, 2, 3, 4, 5].map(() => (looping.advance(1), looping.generation));
    assert.deepEqual(seen, [1n, 2n, 3n, 0n, 1n]);
    const travelling = new Playing(small(GLIDER));
    travelling.advance(400);
    assert.deepEqual(travelling.camera, { x: 101.5, y: 101.5, pitch: 16 });
  });

  it('stops at its last whole generation once it is too large, until Reset', () => {
    const playing = new Playing(small('x = 1, y = 1, rule = R8,C0,S0-288,B1-288,NM\no!'));
    playing.advance(1000);
    assert.ok(playing.isStuck);
    assert.equal(playing.population, (16n * playing.generation + 1n) ** 2n);
    playing.reset();
    assert.deepEqual([playing.isStuck, playing.generation, playing.population], [false, 0n, 1n]);
  });
});

describe("A figure's settings", () => {
  it('are read from options in any usual spelling', () => {
    const settings = { generation: 1000n, width: 300, height: 200, autoplay: true };
    for (const text of [
      'generation=1000 size=300x200 autoplay',
      '{gen: 1e3, size: "300x200", autoplay: true}',
      'Generation=1,000&size=300pxx200px&autoplay',
    ])
      assert.deepEqual(readOptions(text), { settings, notes: [] }, text);
  });

  it('name each option that is wrong, and keep the rest', () => {
    const { settings, notes } = readOptions('size=9 autoplya generation=-1 constructor speed=5');
    assert.deepEqual(settings, { speed: 5 });
    assert.match(notes.join('\n'), /size needs.*\n.*"autoplya".*\n.*generation needs.*\n.*"constructor"/);
  });

  it("are read from LifeViewer's script, but not from its labels or later waypoints", () => {
    const comments = [
      'A gun. [[ THEME 6 autostart LABEL 0 0 4 "LOOP 9 ]]" GPS 20',
      'STEP 2 Z -4 ]] Old.',
      '[[ LOOP 120 T 50 ZOOM 9 ]]',
    ];
    const settings = { autoplay: true, speed: 20, stride: 2, zoom: 0.25, loop: 120n };
    assert.deepEqual(readScript(comments), { settings, prose: ['A gun.  Old.'] });
    assert.equal(small(`#C [[ AUTOSTART ]]\n${GLIDER}`, 'autoplay=off').playback?.autoplay, false);
  });
});
