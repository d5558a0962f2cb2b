import assert from 'node:assert/strict';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { BLINKER } from '../../../support/lifeGame';
import { TestSession } from '../../../support/TestSession';

const pick = (id: string) => ({ type: 'pick', id }) as const;
const outcome = ({ state, outside }: TestSession) => [state.rule, state.floating?.name, outside.questions.length];

describe('Picking a pattern of another rule', () => {
  it('gives an empty board its rule, and places its states', async () => {
    const test = await TestSession.of();
    await test.do(pick('brain-ship'));
    assert.deepEqual(outcome(test), ['/2/3', 'Brain ship', 0]);
    await test.do({ type: 'place', corner: { x: 3n, y: 3n } }, 'copy');
    assert.match(test.outside.clipboard, /BA\$BA!/);
    await test.do('clear', pick('glider'));
    assert.deepEqual(outcome(test), ['B3/S23', 'Glider', 0]);
  });

  const answers = [
    ['Switch Rule', 'W90', "Sierpiński's triangle"],
    ['Keep Rule', 'B3/S23', "Sierpiński's triangle"],
    [false, 'B3/S23', undefined],
  ] as const;
  for (const [answer, rule, floating] of answers) {
    it(`asks if the board has cells, and follows the answer ${answer}`, async () => {
      const test = await TestSession.of(BLINKER);
      test.outside.consent = answer;
      await test.do(pick('sierpinski'));
      assert.deepEqual(outcome(test), [rule, floating, 1]);
    });
  }

  it('tells in that one question of the cells that the new rule would drop', async () => {
    const test = await TestSession.under('345/2/4', [[1, 1, 3]]);
    await test.do(pick('glider'));
    assert.deepEqual(outcome(test), ['B3/S23', 'Glider', 1]);
    assert.match(test.outside.questions[0], /This drops 1 cell/);
  });

  it('does not offer to keep a rule that lacks its states', async () => {
    const test = await TestSession.of(BLINKER);
    test.outside.consent = 'Keep Rule';
    await test.do(pick('diodes'));
    assert.deepEqual(outcome(test), ['B3/S23', undefined, 1]);
  });

  it('leaves the near relatives of Life their rule for a classic', async () => {
    for (const name of ['B36/S23', 'LifeHistory']) {
      const test = await TestSession.of([], { rule: parseRule(name) });
      await test.do(pick('glider'));
      assert.deepEqual(outcome(test), [name, 'Glider', 0]);
    }
  });
});

describe('Cells of a rule that alternates', () => {
  it('are copied with the parity of their generation, and warn where that differs', async () => {
    const test = await TestSession.of(
      [
        [7, 5],
        [5, 6],
        [6, 6],
      ],
      { rule: parseRule('B013568/S01') },
    );
    await test.do('step', 'step', 'step', 'copy');
    assert.match(test.outside.clipboard, /Gen=1\b/);
    await test.do('reset', { type: 'paste', text: test.outside.clipboard });
    assert.match(test.state.notice.text, /from an odd generation and the board is at an even one/);
  });
});
