import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { draftOf, patternOf, shownPopulation } from '../../../../src/core/life/pattern/draft';
import { editDraft } from '../../../../src/core/life/pattern/edit';
import { EMPTY_PATTERN } from '../../../../src/core/life/pattern/pattern';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { rect, type StatePoints, TestSession } from '../../../support/TestSession';

const row = (...states: number[]): StatePoints => states.map((state, x) => [x + 5, 5, state]);
const statesOf = (points: StatePoints): number[] => points.map(([, , state]) => state);
const HISTORY_RLE = 'x = 5, y = 1, rule = LifeHistory\nABCDE!';

describe('A board with more than two states', () => {
  it('sends states and their styles only under such a rule, and no newborn cells', async () => {
    const plain = await TestSession.under('Life', row(1, 1, 1));
    await plain.do('step');
    assert.deepEqual(
      [plain.state.states, plain.frame.picture.states, plain.state.showNewborn],
      [undefined, undefined, true],
    );

    const test = await TestSession.under('/2/3', row(1, 1));
    await test.do('step');
    assert.deepEqual(test.shownStates, [
      [5, 4, 1],
      [6, 4, 1],
      [5, 5, 2],
      [6, 5, 2],
      [5, 6, 1],
      [6, 6, 1],
    ]);
    assert.deepEqual(
      [test.state.states?.length, test.frame.picture.previous, test.state.showNewborn],
      [3, undefined, false],
    );
  });

  for (const name of [
    '345/2/5',
    'LifeHistory',
    'LifeSuper',
    'LifeInvestigator',
    'WireWorld',
    'JvN29',
    'R2,C4,S4-8,B5-7',
  ]) {
    it(`fills, copies, moves, undoes, goes back, continues and reloads under ${name}`, async () => {
      const test = await TestSession.under(name, []);
      const states = [...Array(parseRule(name).states).keys()].slice(1);
      await test.do({ type: 'fill', area: rect(2, 2, 9, 9), percent: 100, seed: 1, states });
      const filled = test.startStates;
      assert.ok(new Set(statesOf(filled)).size > states.length * 0.8);

      const shifted = filled.map(([x, y, state]) => [x + 3, y + 1, state]);
      await test.do({ type: 'select', area: rect(2, 2, 9, 9) }, 'lift');
      assert.deepEqual(
        [...(test.messages.findLast((message) => message.type === 'state' && message.stamp)?.stamp.states ?? [])],
        statesOf(filled),
      );
      await test.do({ type: 'place', corner: { x: 5n, y: 3n } });
      assert.deepEqual(test.startStates, shifted);
      await test.do('undo');
      assert.deepEqual(test.startStates, filled);
      await test.do('cut', 'paste', { type: 'place', corner: { x: 5n, y: 3n } });
      assert.deepEqual([test.startStates, test.outside.questions, test.state.notice], [shifted, [], undefined]);

      await test.do('step', 'step');
      const { shownStates, frame } = test;
      await test.do('step', 'back');
      assert.deepEqual([test.frame.generation, test.shownStates], [2n, shownStates]);
      const saved = { start: frame.startKey ?? '', generation: 2n, pace: test.state.pace };
      const reloaded = await TestSession.of(
        [],
        { cells: cellsFromPoints(test.startStates), rule: parseRule(name) },
        saved,
      );
      assert.deepEqual([reloaded.frame.generation, reloaded.shownStates], [2n, shownStates]);
      await test.do('continue');
      assert.deepEqual([test.startStates, test.frame.population], [shownStates, frame.population]);
    }).timeout(20_000);
  }

  it('refuses to draw or fill with a state that the rule lacks', async () => {
    const test = await TestSession.under('/2/3', []);
    for (const intent of [
      test.stroke([[0, 0]], 3),
      { type: 'fill', area: rect(0, 0, 2, 2), percent: 100, seed: 1, states: [3] } as const,
    ]) {
      await test.do(intent);
      assert.deepEqual([test.startStates, test.state.notice?.text], [[], 'The rule /2/3 has no state 3.']);
    }
  });

  describe('that is given another rule', () => {
    for (const [from, to, before, after, words] of [
      [
        'LifeHistory',
        'Life',
        [1, 2, 3, 4, 5, 6],
        [1, 1, 1],
        /marks of 5 squares, in states 2 \(trail\), .* and 1 more/,
      ],
      ['LifeHistory', '/2/25', [1, 2, 3], [1, 1], /Live cells are kept/],
      ['LifeSuper', 'LifeHistory', [3, 4, 9, 10], [3, 4, 1], /marks of 2 squares/],
      ['345/2/5', '/2/3', [1, 2, 3, 4, 4], [1, 2], /no states 3 \(dying 2 of 3\) and 4 .* drops 3 cells, and keeps 2/],
      ['WireWorld', 'Life', [1, 3], [1], /no state 3 \(wire\)/],
    ] as const) {
      it(`asks before it goes from ${from} to ${to}`, async () => {
        const test = await TestSession.under(from, row(...before));
        test.outside.consent = false;
        await test.do({ type: 'setRule', rule: to });
        assert.match(test.outside.questions[0], words);
        assert.deepEqual([test.state.rule, statesOf(test.startStates)], [from, before]);
        test.outside.consent = true;
        await test.do({ type: 'setRule', rule: to });
        assert.deepEqual([test.state.rule, statesOf(test.startStates)], [parseRule(to).name, after]);
        await test.do('undo');
        assert.deepEqual([test.state.rule, statesOf(test.startStates)], [from, before]);
      });
    }

    it('asks nothing if every cell can stay, and drops what floats', async () => {
      const test = await TestSession.under('LifeSuper', row(1, 2));
      await test.do(
        { type: 'paste', text: 'x = 1, y = 1, rule = LifeSuper\nJ!' },
        { type: 'setRule', rule: 'LifeHistory' },
      );
      assert.deepEqual(
        [test.outside.questions, statesOf(test.startStates), test.state.floating],
        [[], [1, 2], undefined],
      );
    });
  });

  describe('that is pasted states which its rule lacks', () => {
    for (const [consent, rule, states] of [
      [false, 'B3/S23', []],
      ['Paste Live Cells', 'B3/S23', [1, 1, 1]],
      ['Switch Rule', 'LifeHistory', [1, 2, 3, 4, 5]],
    ] as const) {
      it(`takes the answer ${consent}`, async () => {
        const test = await TestSession.of();
        test.outside.consent = consent;
        await test.do({ type: 'paste', text: HISTORY_RLE }, { type: 'place', corner: { x: 0n, y: 0n } });
        assert.deepEqual(
          [test.outside.questions.length, test.state.rule, statesOf(test.startStates)],
          [1, rule, states],
        );
        assert.equal(test.state.notice, undefined);
      });
    }

    it('says so if nothing can be pasted', async () => {
      const test = await TestSession.under('/2/3', row(2));
      await test.do(
        { type: 'setRule', rule: 'LifeHistory' },
        { type: 'paste', text: 'x = 1, y = 1, rule = /2/20\nJ!' },
      );
      assert.deepEqual([test.state.floating, test.state.notice?.kind], [undefined, 'refusal']);
    });
  });

  describe('that is turned', () => {
    for (const [rule, how, before, after] of [
      ['JvN29', 'clockwise', [9, 14, 19, 24, 25], [12, 13, 18, 23, 25]],
      ['JvN29', 'flipVertical', [9, 14, 19, 24], [9, 16, 19, 22]],
      ['JvN29', 'flipHorizontal', [9, 14], [14, 11]],
      ['Nobili32', 'anticlockwise', [29, 31, 9], [10, 31, 30]],
      ['Langtons-Ant', 'clockwise', [1, 2, 9], [1, 3, 6]],
    ] as const) {
      it(`turns the directions of ${rule} too: ${how}`, async () => {
        const test = await TestSession.under(rule, row(...before));
        await test.do({ type: 'select', area: rect(5, 5, before.length, 1) }, { type: 'turn', how });
        assert.deepEqual(statesOf(test.startStates), after);
      }).timeout(20_000);
    }

    it('says that other states do not turn, where they might have a direction', async () => {
      for (const [rule, says] of [
        ['WireWorld', true],
        ['/2/3', false],
      ] as const) {
        const test = await TestSession.under(rule, row(1, 2));
        await test.do('selectAll', { type: 'turn', how: 'clockwise' });
        assert.equal(/still points the old way/.test(test.state.notice?.text ?? ''), says);
      }
    });
  });

  describe('under History', () => {
    it('counts the live cells, and says when they die out though a trail stays', async () => {
      const test = await TestSession.under('LifeHistory', row(1, 3, 4, 2));
      assert.equal(test.frame.population, 2n);
      await test.do('step');
      assert.deepEqual([test.frame.population, test.frame.outcome, test.shownStates.length], [0n, { kind: 'died' }, 4]);
      assert.equal(test.frame.graph.at(-1), 0);
    });

    it('sees a glider repeat though its trail grows', async () => {
      const glider: StatePoints = [
        [1, 0, 1],
        [2, 1, 1],
        [0, 2, 1],
        [1, 2, 1],
        [2, 2, 1],
      ];
      const test = await TestSession.under('LifeHistory', glider, { board: { edges: 'none' } });
      for (let step = 0; step < 6; step++) await test.do('step');
      assert.deepEqual(test.frame.outcome, { kind: 'repeats', period: 4, moves: true });
    });

    it('counts every state once there is a wall', async () => {
      const test = await TestSession.under('LifeHistory', row(1, 2));
      await test.do(test.stroke([[0, 0]], 6));
      assert.equal(test.frame.population, 3n);
      await test.do('step');
      assert.deepEqual([test.frame.population, test.frame.outcome?.kind], [3n, undefined]);
    });

    it('keeps the count through strokes on a large pattern, which leave its base alone', () => {
      const random = seededRandom(3);
      const below = (limit: number): number => Math.floor(random() * limit);
      for (const states of [[1], [1, 2, 3]]) {
        const cells = randomCells(rect(0, 0, 500, 500), 0.3, 1, states);
        let draft = draftOf({ ...EMPTY_PATTERN, cells, rule: parseRule('LifeHistory'), board: { edges: 'none' } });
        for (let stroke = 0; stroke < 25; stroke++) {
          const squares = cellsFromPoints([
            [below(2), 0],
            [below(2), 0],
          ]);
          draft = editDraft(draft, { type: 'stroke', squares, state: below(7) }) ?? draft;
          assert.equal(draft.base, cells);
          assert.equal(shownPopulation(draft), shownPopulation(draftOf(patternOf(draft))));
        }
      }
    });
  });
});
