import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { LIBRARY, libraryCells } from '../../../../src/core/life/library/library';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { parseCorner } from '../../../../src/core/life/session/protocol/corner';
import { BLINKER, GLIDER, R_PENTOMINO } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture, type Points, referenceRun, sorted } from '../../../support/reference';
import { rect, TestSession } from '../../../support/TestSession';

const BLOCK = picture('OO', 'OO');
const pick = (id: string) => ({ type: 'pick', id }) as const;
const turn = (how: 'clockwise' | 'flipHorizontal') => ({ type: 'turn', how }) as const;
const select = (...sides: number[]) => ({ type: 'select', area: rect(...sides) }) as const;
const advance = (part: 'selection' | 'outside') => ({ type: 'advance', part }) as const;
const steps = (count: number, type: 'step' | 'back' = 'step') => Array.from({ length: count }, () => type);
const endless = (points: Points = []) => TestSession.of(points, { board: ENDLESS });
const run = (points: Points, generations: number) => referenceRun(points, LIFE, ENDLESS, generations);
const fromLibrary = (id: string) => pointsOf(libraryCells(LIBRARY.find((entry) => entry.id === id)));

/** Places what floats as the page does, so that its first phase would have its corner at 0,0. */
async function placeHeld(test: TestSession): Promise<Points> {
  const { left, top } = test.state.floating.frame;
  await test.do({ type: 'place', corner: { x: -left, y: -top } });
  return test.start;
}

describe('Step and Back while something floats', () => {
  it('take a spaceship round its phases in its lane, and leave the board alone', async () => {
    for (const [intents, phase] of [
      [steps(1), 1],
      [steps(7), 3],
      [steps(2, 'back'), 2],
      [steps(4), 0],
    ] as const) {
      const test = await endless(moved(BLINKER, 10, 10));
      await test.do(pick('glider'), ...intents);
      assert.deepEqual(
        [test.state.phase, test.state.floating.phase, test.state.floating.period],
        ['editing', phase, 4],
      );
      assert.deepEqual(await placeHeld(test), sorted([...run(GLIDER, phase), ...moved(BLINKER, 10, 10)]));
    }
  });

  it('go back exactly through what does not repeat, as far as its first phase', async () => {
    const test = await endless();
    await test.do(pick('r-pentomino'), 'back');
    assert.match(test.state.notice.text, /no earlier phase/);
    await test.do(...steps(12), ...steps(3, 'back'));
    assert.deepEqual(await placeHeld(test), run(R_PENTOMINO, 9));
  });

  it('bring back cells that have died out', async () => {
    const test = await endless();
    await test.do({ type: 'paste', text: '2o!' }, 'step', 'step', 'back', 'back');
    assert.deepEqual(await placeHeld(test), picture('OO'));
  });

  it('give the same cells whether a turn comes before or after', async () => {
    for (const rule of ['B3/S23', 'B2/S34H']) {
      const results: Points[] = [];
      for (const intents of [
        [turn('clockwise'), turn('flipHorizontal'), ...steps(2)],
        ['step', turn('clockwise'), 'step', 'step', turn('flipHorizontal'), 'back'],
      ] as const) {
        const test = await TestSession.of([], { board: ENDLESS, rule: parseRule(rule) });
        await test.do({ type: 'paste', text: 'b2o$2o$bo2bo!' }, ...intents);
        assert.equal(test.state.floating.phase, 2);
        results.push(await placeHeld(test));
      }
      assert.deepEqual(results[1], results[0]);
    }
  });

  it('turn what is seen, under a rule that tells directions apart', async () => {
    const test = await TestSession.of([], { board: ENDLESS, rule: parseRule('W90') });
    await test.do({ type: 'paste', text: 'o!' }, 'step', turn('clockwise'));
    assert.equal(test.state.floating.phase, 0);
    assert.deepEqual(await placeHeld(test), picture('O', '.O', 'O'));
  });

  it('see a glider repeat though it leaves a trail, and take two generations where empty space blinks', async () => {
    const marked = await TestSession.under('LifeHistory', []);
    await marked.do(pick('glider'), ...steps(5));
    const blinking = await TestSession.of();
    await blinking.do(pick('blinking-diamond'), 'step');
    assert.deepEqual([marked.state.floating.phase, blinking.state.floating.phase % 2], [1, 0]);
  });

  it('send the picture of the floating cells only when it changes, and to a new page', async () => {
    const test = await endless();
    const stamps = () => test.messages.filter((message) => message.type === 'state' && message.stamp).length;
    await test.do(pick('glider'), 'fit', { type: 'setPasteMode', mode: 'xor' }, 'step', 'dismiss');
    assert.equal(stamps(), 2);
    await test.withPage();
    assert.equal(stamps(), 3);
  });
});

describe('Advancing part of a board', () => {
  it('flies the selection through other cells without taking them along, in one undo step each', async () => {
    const block = moved(BLOCK, 4, 4);
    const test = await endless([...GLIDER, ...block]);
    await test.do(select(0, 0, 3, 3), ...Array.from({ length: 33 }, () => advance('selection')), 'undo');
    assert.deepEqual(test.start, sorted([...block, ...moved(GLIDER, 8, 8)]));
    assert.deepEqual([test.state.selection, test.frame.generation], [rect(8, 8, 3, 3), 0n]);
  });

  it('holds the selection still, and keeps to the edges of the board', async () => {
    const board = { edges: 'wrap', width: 20, height: 20 } as const;
    const glider = moved(GLIDER, 17, 17);
    const test = await TestSession.of([...BLINKER, ...glider], { board });
    await test.do(select(3, 3, 5, 5), ...Array.from({ length: 5 }, () => advance('outside')));
    assert.deepEqual(test.start, sorted([...BLINKER, ...referenceRun(glider, LIFE, board, 5)]));
  });

  it('says why nothing happens', async () => {
    const test = await endless(BLOCK);
    await test.do(advance('selection'));
    assert.match(test.state.notice.text, /Select the cells/);
    await test.do('selectAll', advance('selection'));
    assert.match(test.state.notice.text, /Nothing in the selection changes/);
  });
});

describe('Selecting', () => {
  const objectAt = (x: number, y: number) =>
    ({ type: 'selectObject', near: { square: { x: BigInt(x), y: BigInt(y) }, reach: 1n } }) as const;

  it('shrinks to the cells of the generation on screen, and stays if there are none', async () => {
    const test = await TestSession.of(BLINKER);
    await test.do('step', 'selectAll', 'shrink');
    assert.deepEqual(test.state.selection, rect(5, 4, 1, 3));
    await test.do(select(10, 10, 2, 2), 'shrink');
    assert.deepEqual(
      [test.state.selection, test.state.notice.text],
      [rect(10, 10, 2, 2), 'The selection holds no cells.'],
    );
  });

  it('takes one object, also one that is in pieces, and leaves its neighbours', async () => {
    const pieces = moved(run(fromLibrary('pentadecathlon'), 7), 0, 30);
    const test = await endless([
      ...fromLibrary('gosper-glider-gun'),
      ...moved(BLOCK, 14, -6),
      ...moved(GLIDER, 50, 0),
      ...pieces,
    ]);
    const [xs, ys] = [0, 1].map((axis) => pieces.map((point) => point[axis]));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    for (const [square, expected] of [
      [[49, 2], rect(50, 0, 3, 3)],
      [[14, -6], rect(14, -6, 2, 2)],
      [[10, 5], rect(0, 0, 36, 9)],
      [pieces[0], rect(left, top, Math.max(...xs) - left + 1, Math.max(...ys) - top + 1)],
      [[100, 100], undefined],
    ] as const) {
      await test.do(objectAt(square[0], square[1]));
      assert.deepEqual(test.state.selection, expected);
    }
  });

  it('leaves a trail out of an object', async () => {
    const trail = Array.from({ length: 9 }, (_, x): [number, number, number] => [x, 3, 2]);
    const test = await TestSession.of([], {
      rule: parseRule('LifeHistory'),
      cells: cellsFromPoints([...GLIDER, ...trail]),
    });
    await test.do(objectAt(1, 2));
    assert.deepEqual(test.state.selection, rect(0, 0, 3, 3));
  });
});

describe('Typed coordinates', () => {
  it('are read as people write them', () => {
    for (const text of ['10, -4', '10 -4', ' (10,-4) ', 'x 10, y \u22124', 'x=1e1 y=-2^2'])
      assert.deepEqual(parseCorner(text).value, { x: 10n, y: -4n }, text);
    for (const text of ['', '10', '1.5, 2', '1,000, 2', '1 2 3', 'a, b'])
      assert.match(parseCorner(text).error, /two whole/);
  });

  it('move the selection if nothing floats, however far', async () => {
    const test = await endless(BLOCK);
    await test.do('selectAll', { type: 'placeAt', corner: { x: 10n ** 20n, y: -3n } });
    assert.deepEqual(test.state.selection, { ...rect(0, -3, 2, 2), left: 10n ** 20n });
    await test.do('undo');
    assert.deepEqual(test.start, BLOCK);
  });
});
