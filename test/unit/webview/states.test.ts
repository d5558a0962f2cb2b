import assert from 'node:assert/strict';
import { parseRule } from '../../../src/core/life/rules/parseRule';
import { fillAtRandom } from '../../../src/webview/life/drawer/randomFill';
import { readStoredPage } from '../../../src/webview/life/stored';
import { fakeBrowser, TestPage } from '../../support/TestPage';

const under = (rule: string): Promise<TestPage> => TestPage.of([], { rule: parseRule(rule) });

describe('The picked state', () => {
  fakeBrowser();

  it('is what a click gives a square, unless the square has it already', async () => {
    const board = await under('WireWorld');
    for (const [state, expected] of [
      [3, [[4, 2, 3]]],
      [1, [[4, 2, 1]]],
      [1, []],
      [2, [[4, 2, 2]]],
      [0, []],
      [0, []],
    ] as const) {
      board.page.input.pick(state);
      await board.click(board.at(4, 2));
      assert.deepEqual(board.test.startStates, expected);
    }
  });

  it('shows in a stroke before the host has heard of it, and is named', async () => {
    const board = await TestPage.of([[0, 0]], { rule: parseRule('WireWorld') });
    const { input } = board.page;
    input.pick(3);
    board.fire('pointerdown', board.at(1, 0));
    board.fire('pointermove', board.at(2, 0));
    const names = [0n, 1n, 2n, 3n].map((x) => input.squareAt({ x, y: 0n })?.description);
    assert.deepEqual(names, ['electron head', 'wire', 'wire', 'empty']);
    assert.deepEqual(board.test.startStates, [[0, 0, 1]]);
  });

  it('is typed as a number, and 0 by itself still fits the board', async () => {
    const board = await under('/2/120');
    for (const [digits, state] of [
      ['7', 7],
      ['105', 105],
      ['125', 5],
      ['20', 20],
      ['0', 20],
    ] as const) {
      board.now += 2000;
      const fits = board.test.messages.filter(({ type }) => type === 'fit').length;
      for (const digit of digits) await board.key(digit);
      assert.equal(board.page.input.pen.value, state);
      assert.equal(board.test.messages.filter(({ type }) => type === 'fit').length - fits, Number(digits === '0'));
    }
  });

  it('holds only under the rule that it was picked for', async () => {
    const board = await under('WireWorld');
    await board.key('3');
    for (const [rule, state] of [
      ['LifeHistory', 1],
      ['Life', 1],
      ['WireWorld', 3],
    ] as const) {
      await board.do({ type: 'setRule', rule });
      assert.equal(board.page.input.pen.value, state);
    }
  });

  it('is what a random fill uses, unless all states are asked for', async () => {
    const board = await under('WireWorld');
    for (const [picked, mixed, expected] of [
      [3, false, [3]],
      [0, false, [1]],
      [3, true, [1, 2, 3]],
    ] as const) {
      board.page.input.pick(picked);
      fillAtRandom(board.page, 50, 1, mixed);
      await board.do();
      assert.deepEqual([...new Set(board.test.startStates.map(([, , state]) => state))].sort(), expected);
    }
  });

  it('is stored, and a page that was stored without one still loads', () => {
    const picked = { rule: 'WireWorld', state: 3 };
    assert.deepEqual(readStoredPage({ version: 1, picked }).picked, picked);
    const { tab, picked: none } = readStoredPage({ version: 1, tab: 'Edit' });
    assert.deepEqual([tab, none], ['Edit', undefined]);
  });
});
