import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { turnHexagonal } from '../../../../src/core/life/cells/transform';
import { pointsOf, statePointsOf } from '../../../../src/core/life/cells/walk';
import { DEFAULT_BOARD, ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { type Joins, resizedBoard } from '../../../../src/core/life/geometry/joins';
import { type Turn, TURNS } from '../../../../src/core/life/geometry/lattice';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { LifeLikeRule } from '../../../../src/core/life/rules/rule';
import { GLIDER } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture, type Points, referenceRun, sorted } from '../../../support/reference';
import { rect, TestSession } from '../../../support/TestSession';

const HEXAGONAL = parseRule('B2/S34H') as LifeLikeRule;
const select = (...sides: number[]) => ({ type: 'select', area: rect(...sides) }) as const;
const turnOf = (how: Turn) => ({ type: 'turn', how }) as const;
const LOPSIDED = moved(picture('OO.O', '.OO.', 'O..O'), 8, 8);

describe('Hexagons', () => {
  for (const how of TURNS) {
    it(`do the same after ${how} as before`, async () => {
      const test = await TestSession.of(moved(picture('O.', '..', '.O'), 8, 8), { rule: HEXAGONAL });
      await test.do(select(8, 8, 2, 3), turnOf(how));
      assert.equal(test.start.length, 2);
      assert.deepEqual(referenceRun(test.start, HEXAGONAL, ENDLESS, 2), test.start);

      const turned = (points: Points) => pointsOf(turnHexagonal(cellsFromPoints(points), how));
      const run = (points: Points) => referenceRun(points, HEXAGONAL, ENDLESS, 3);
      assert.deepEqual(run(turned(LOPSIDED)), turned(run(LOPSIDED)));
    });
  }

  it('come back after six turns, and no sooner, leaving other cells alone', async () => {
    const start = sorted([...LOPSIDED, [9, 6], [13, 10]]);
    const test = await TestSession.of(start, { rule: HEXAGONAL });
    await test.do(select(7, 7, 6, 4));
    const cameBack: boolean[] = [];
    for (let turns = 0; turns < 6; turns++) {
      await test.do(turnOf('clockwise'));
      cameBack.push(String(test.start) === String(start));
    }
    assert.deepEqual(cameBack, [false, false, false, false, false, true]);
  });

  it('keep their states when turned', () => {
    const turned = turnHexagonal(
      cellsFromPoints([
        [1, 0, 7],
        [0, 2, 200],
      ]),
      'clockwise',
    );
    assert.deepEqual(statePointsOf(turned), [
      [-2, 0, 200],
      [1, 1, 7],
    ]);
  });
});

describe('The edges of a board', () => {
  const DOTS: Points = [
    [2, 3],
    [17, 18],
  ];

  it('can be joined in every way without moving a cell', async () => {
    const test = await TestSession.of(DOTS, { board: { edges: 'dead', width: 20, height: 30 } });
    const size = { width: 20, height: 30 };
    const steps: [Joins, LifeBoard][] = [
      [
        { edges: 'wrap', shift: { along: 'width', by: -23 } },
        { edges: 'wrap', ...size, shift: { along: 'width', by: -3 } },
      ],
      [{ edges: 'klein' }, { edges: 'klein', ...size, twisted: 'height' }],
      [
        { edges: 'klein', twisted: 'width', shift: { along: 'height', by: 5 } },
        { edges: 'klein', ...size, twisted: 'width', shift: { along: 'width', by: 1 } },
      ],
      [
        { edges: 'cross', twisted: 'width', endless: 'width' },
        { edges: 'cross', ...size },
      ],
      [{ edges: 'sphere' }, { edges: 'sphere', width: 30, height: 30 }],
      [
        { edges: 'wrap', endless: 'height' },
        { edges: 'wrap', width: 30, height: 0 },
      ],
    ];
    for (const [joins, board] of steps) {
      await test.do({ type: 'setEdges', ...joins });
      assert.deepEqual([test.state.board, test.start], [board, DOTS]);
    }
  });

  it('stay possible when the board is resized', () => {
    const klein = { edges: 'klein', width: 8, height: 8, twisted: 'width', shift: { along: 'width', by: 1 } } as const;
    assert.deepEqual(resizedBoard(klein, { width: 9 }), { edges: 'klein', width: 9, height: 8, twisted: 'width' });
    assert.deepEqual(resizedBoard({ edges: 'sphere', width: 8, height: 8 }, { height: 5 }), {
      edges: 'sphere',
      width: 5,
      height: 5,
    });
    assert.deepEqual(resizedBoard({ edges: 'wrap', width: 0, height: 8 }, { width: 4 }), {
      edges: 'wrap',
      width: 0,
      height: 8,
    });
  });

  it('of a tube keep cells out one way only', async () => {
    const test = await TestSession.of([], { board: { edges: 'wrap', width: 0, height: 10 } });
    await test.do(
      test.stroke([
        [-500, 9],
        [5, 10],
        [5, 2],
      ]),
      select(-600, -5, 700, 50),
    );
    assert.deepEqual(
      [test.start, test.state.selection],
      [
        [
          [5, 2],
          [-500, 9],
        ],
        rect(-600, 0, 700, 10),
      ],
    );

    await test.do({ type: 'resize', size: { height: 5 } });
    assert.deepEqual(test.outside.questions, ['Shrink the board to a height of 5? This drops 1 live cell outside it.']);
    assert.deepEqual(test.start, [[5, 2]]);
  });

  it('give a tube a width that holds its cells', async () => {
    const test = await TestSession.of(
      [
        [-100, 1],
        [-60, 2],
      ],
      { board: { edges: 'wrap', width: 0, height: 10 } },
    );
    await test.do({ type: 'setEdges', edges: 'dead' });
    assert.deepEqual(
      [test.state.board, test.start],
      [
        { edges: 'dead', width: 49, height: 10 },
        [
          [4, 1],
          [44, 2],
        ],
      ],
    );
  });
});

describe('A rule of long range', () => {
  it('is refused a board that its file could not hold', async () => {
    const test = await TestSession.of(GLIDER, { rule: parseRule('R5,C0,M1,S34..58,B34..45,NM') });
    await test.do({ type: 'setEdges', edges: 'klein' });
    assert.match(test.state.notice?.text ?? '', /runs only on the endless plane/);
    await test.do({ type: 'resize', size: { width: 9 } });
    assert.match(test.state.notice?.text ?? '', /at least 10 squares a side/);
    assert.deepEqual(test.state.board, DEFAULT_BOARD);
  });
});
