import assert from 'node:assert/strict';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { parseRuleOrName } from '../../../../src/core/life/rules/parseRule';
import { parseRuleName } from '../../../../src/core/life/session/protocol/fields';
import type { Intent } from '../../../../src/core/life/session/protocol/messages';
import { rect, TestSession } from '../../../support/TestSession';

const typed = (text: string): Intent => ({ type: 'setRule', rule: parseRuleName(text).value ?? assert.fail(text) });

describe('A rule that is typed with a board', () => {
  it('sets both in one undo step', async () => {
    const test = await TestSession.of([[3, 4]]);
    const { board } = test.state;
    await test.do(typed('highlife:k30*,10'));
    assert.deepEqual(
      [test.state.rule, test.state.board, test.start, test.outside.questions],
      ['B36/S23', { edges: 'klein', width: 30, height: 10, twisted: 'width' }, [[3, 4]], []],
    );
    await test.do('undo');
    assert.deepEqual([test.state.rule, test.state.board], ['B3/S23', board]);
  });

  it('leaves the board alone without a suffix, and makes it endless with a size of 0', async () => {
    const test = await TestSession.of();
    await test.do(typed('Life:T9'), typed('B2/S:'));
    assert.deepEqual([test.state.rule, test.state.board], ['B2/S', { edges: 'wrap', width: 9, height: 9 }]);
    await test.do(typed('B2/S:T0,0'));
    assert.deepEqual(test.state.board, ENDLESS);
  });

  it('centres the cells of an endless board', async () => {
    const test = await TestSession.of([[-70, 500]], { board: ENDLESS });
    await test.do(typed('Life:T9,5'));
    assert.deepEqual(test.start, [[4, 2]]);
  });

  it('drops the selection when the cells move from under it, as a change of edges does', async () => {
    for (const change of [typed('Life:T9'), { type: 'setEdges', edges: 'wrap', endless: 'width' } as const]) {
      const test = await TestSession.of([[-70, 5]], { board: ENDLESS });
      await test.do({ type: 'select', area: rect(-70, 0, 80, 9) }, change);
      assert.equal(test.state.selection, undefined);
      await test.do('undo');
      assert.deepEqual(test.state.selection, rect(-70, 0, 80, 9));
    }
    const test = await TestSession.of([[3, 4]]);
    await test.do({ type: 'select', area: rect(2, 2, 4, 4) }, typed('Life:T9'));
    assert.deepEqual(test.state.selection, rect(2, 2, 4, 4));
  });

  it('gives a board to a pattern whose rule file is missing', async () => {
    const test = await TestSession.of([[3, 4]], { rule: parseRuleOrName('Gone') });
    await test.do(typed('Gone:T9'));
    assert.deepEqual([test.state.board, test.state.notice], [{ edges: 'wrap', width: 9, height: 9 }, undefined]);
  });

  it('asks once before it drops states and cells', async () => {
    const test = await TestSession.under('/2/3', [
      [1, 1, 1],
      [2, 1, 2],
      [15, 1, 1],
    ]);
    test.outside.consent = false;
    await test.do(typed('Life:P10'));
    assert.equal(test.start.length, 3);
    assert.match(test.outside.questions.join(), /to B3\/S23:P10,10\? .* no state 2 .* no room for 1 cell\.$/);
    test.outside.consent = true;
    await test.do(typed('Life:P10'));
    assert.deepEqual(test.start, [[1, 1]]);
  });

  it('says in the field what is wrong with the board', () => {
    assert.match(parseRuleName('Life:Q9').error ?? '', /unknown shape/);
    assert.match(parseRuleName('R5,C0,M1,S34..58,B34..45,NM:S30').error ?? '', /unshifted torus/);
    assert.ok(parseRuleName(':T9').error);
  });
});
