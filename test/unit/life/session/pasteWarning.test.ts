import assert from 'node:assert/strict';
import { TestSession } from '../../../support/TestSession';

const paste = (rule: string, body: string) =>
  ({ type: 'paste', text: `x = 3, y = 1, rule = ${rule}\n${body}!` }) as const;
const PLACE = { type: 'place', corner: { x: 1n, y: 1n } } as const;

describe('The warning that a paste is for another rule', () => {
  it('offers that rule, and the cells keep floating when it is taken', async () => {
    const test = await TestSession.under('LifeHistory', []);
    await test.do(paste('WireWorld', 'ABC'));
    assert.equal(test.state.notice?.offeredRule, 'WireWorld');
    await test.do({ type: 'setRule', rule: 'WireWorld' }, PLACE);
    assert.deepEqual(
      [test.state.rule, test.state.notice, test.startStates.map(([, , state]) => state)],
      ['WireWorld', undefined, [1, 2, 3]],
    );
  });

  it('offers no rule whose file is missing', async () => {
    const test = await TestSession.of();
    await test.do(paste('Unheard', '3o'));
    assert.match(test.state.notice?.text ?? '', /for the rule Unheard/);
    assert.equal(test.state.notice?.offeredRule, undefined);
  });

  it('stays once the cells are placed', async () => {
    const test = await TestSession.of();
    await test.do(paste('B36/S23', '3o'), PLACE, 'cancel');
    assert.equal(test.state.notice?.offeredRule, 'B36/S23');
  });

  it('ends when the paste is cancelled, deleted or replaced', async () => {
    const test = await TestSession.of();
    for (const ending of ['cancel', 'delete', paste('B3/S23', '3o')] as const) {
      await test.do(paste('B36/S23', '3o'));
      assert.equal(test.state.notice?.kind, 'warning');
      await test.do(ending);
      assert.equal(test.state.notice, undefined);
    }
  });
});
