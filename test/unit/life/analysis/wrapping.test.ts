import assert from 'node:assert/strict';
import { census, identify } from '../../../../src/core/life/analysis/identify';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import type { BoundedBoard } from '../../../../src/core/life/geometry/board';
import { LIBRARY, libraryCells } from '../../../../src/core/life/library/library';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { GLIDER } from '../../../support/lifeGame';
import { moved, positionOf } from '../../../support/positions';
import { picture, type Points } from '../../../support/reference';
import { rect, TestSession } from '../../../support/TestSession';

const BLOCK = picture('OO', 'OO');
const torus = (width: number, height = width): BoundedBoard => ({ edges: 'wrap', width, height });
const wrapped = (points: Points, { width, height }: BoundedBoard): Points =>
  points.map(([x, y]) => [(x + width) % width, (y + height) % height]);
const onTorus = (points: Points, board: BoundedBoard) => positionOf(wrapped(points, board), LIFE, board);

function fromLibrary(name: RegExp): Points {
  return pointsOf(libraryCells(LIBRARY.find((entry) => name.test(entry.name)) ?? assert.fail(`No ${name}`)));
}

describe('A glider across a wrapping edge', () => {
  const board = torus(20);
  const across = (dx: number, dy: number) => TestSession.of(wrapped(moved(GLIDER, dx, dy), board), { board });
  const reportOf = (test: TestSession) => {
    const { analysis } = test.last('analysis');
    return analysis.kind === 'done' ? analysis.report : assert.fail(`The analysis is ${analysis.kind}`);
  };

  for (const [place, dx, dy] of [
    ['side', -1, 5],
    ['top', 5, -2],
    ['corner', -2, -1],
  ] as const) {
    it(`is a glider to Identify and Census at the ${place}`, async () => {
      const test = await across(dx, dy);
      await test.do('identify');
      assert.equal(reportOf(test).apgcode, 'xq4_153');
      await test.do('selectAll', 'census');
      assert.deepEqual(
        reportOf(test).objects.map(({ name, count }) => [name, count]),
        [['glider', 1]],
      );
    });
  }

  it('is a glider in a selection that holds both of its parts', async () => {
    const test = await across(-1, 5);
    await test.do(test.stroke(moved(BLOCK, 9, 15)), { type: 'select', area: rect(0, 4, 20, 5) }, 'identify');
    assert.equal(reportOf(test).apgcode, 'xq4_153');
  });

  it('is a glider when a run has taken it there', async () => {
    const test = await across(0, 0);
    await test.do({ type: 'goTo', generation: 74n });
    await test.do('identify');
    assert.equal(reportOf(test).apgcode, 'xq4_153');
  });

  it('repeats in the help line', async () => {
    const test = await across(-1, -1);
    await test.do('run');
    test.outside.clock.pass(20_000);
    assert.deepEqual(test.frame.outcome, { kind: 'repeats', period: 80, moves: false });
  });
});

describe('Analysis of a wrapping board', () => {
  const gunAndEater = [...fromLibrary(/^Gosper glider gun/i), ...moved(fromLibrary(/^Eater 1/i), 34, 20)];
  const cases: [string, Points, BoundedBoard][] = [
    ['a glider on the smallest board', GLIDER, torus(5)],
    ['a pulsar', fromLibrary(/^Pulsar/i), torus(18)],
    ['a heavyweight spaceship', fromLibrary(/^Heavyweight/i), torus(14, 10)],
    ['a gun whose inner gaps are wider than the one around it', gunAndEater, torus(42, 28)],
  ];
  for (const [title, points, board] of cases) {
    it(`gives the same answer wherever the edges cross ${title}`, () => {
      const expected = identify(positionOf(points));
      assert.notEqual(expected.kind, 'unknown');
      for (let shift = 0; shift < board.width; shift += board.width > 20 ? 5 : 1) {
        assert.deepEqual(identify(onTorus(moved(points, shift, shift), board)), expected, `moved by ${shift}`);
      }
    });
  }

  it('keeps objects whole where no row or column is empty', () => {
    const blocks = Array.from({ length: 10 }, (_, i) => moved(BLOCK, 2 * i, (6 * i) % 20)).flat();
    const found = census(onTorus(moved(blocks, 1, 1), torus(20)));
    assert.ok(found.kind === 'settles');
    assert.deepEqual([found.lifespan, found.census.map(({ name, count }) => [name, count])], [0n, [['block', 10]]]);
  });

  it('leaves the cells as they lie while the edges stay clear', () => {
    const points = [...moved(GLIDER, 2, 2), ...moved(BLOCK, 70, 70)];
    assert.deepEqual(identify(onTorus(points, torus(80))), identify(positionOf(points)));
  });

  it('cuts a group that reaches all the way round at the edge', () => {
    const ring = moved(picture('OOOOOOOOOO'), 0, 5);
    assert.deepEqual(identify(onTorus(ring, torus(10))), identify(positionOf(ring)));
  });

  it('does not join cells across a dead edge', () => {
    const halves = wrapped(moved(BLOCK, -1, 5), torus(20));
    assert.equal(identify(positionOf(halves, LIFE, { ...torus(20), edges: 'dead' })).kind, 'dies out');
  });
});
