import assert from 'node:assert/strict';
import { identify } from '../../../../src/core/life/analysis/identify';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { DEFAULT_BOARD, ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { libraryCards } from '../../../../src/core/life/library/cards';
import { LIBRARY, libraryCells, libraryRule } from '../../../../src/core/life/library/library';
import { searchCards } from '../../../../src/core/life/library/searchCards';
import { patternOf } from '../../../../src/core/life/pattern/draft';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { draftIn } from '../../../../src/core/life/session/documents/PatternDocument';
import { seededRandom } from '../../../../src/core/common/random';
import { BLINKER, draftWith, GLIDER, R_PENTOMINO } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture, type Points, referenceStep } from '../../../support/reference';
import { FakeOutside, rect, TestSession } from '../../../support/TestSession';

const startOf = (test: TestSession) => patternOf(draftIn(test.document.contents) ?? assert.fail('No pattern'));
const goTo = (generation: number | bigint) => ({ type: 'goTo', generation: BigInt(generation) }) as const;

function withDocument(more: { fileName?: string; readOnlyReason?: string }): Promise<TestSession> {
  const outside = new FakeOutside();
  return new TestSession(outside, Object.assign(outside.scratchDocument(draftWith(GLIDER)), more)).withPage();
}

describe("the library's cards", () => {
  const cards = libraryCards();
  const found = (query: string) => searchCards(cards, query).map(({ id }) => id);

  it('start with the glider and the other favourites, and list each pattern once', () => {
    assert.deepEqual([cards[0].name, cards[0].heading], ['Glider', 'Favourites']);
    assert.equal(
      cards.findIndex(({ heading }) => heading !== 'Favourites'),
      8,
    );
    assert.deepEqual(cards.map(({ id }) => id).sort(), LIBRARY.map(({ id }) => id).sort());
  });

  it('are found by period, speed and kind, favourites too', () => {
    assert.deepEqual(found('p30'), ['gosper-glider-gun', 'queen-bee-shuttle']);
    assert.deepEqual(found('c/4'), ['glider', 'brain-butterfly', 'marked-flight']);
    assert.deepEqual(found('2c/7 orthogonal'), ['weekender']);
    assert.equal(found('spaceships')[0], 'glider');
  });

  for (const entry of LIBRARY) {
    it(`keep the promise of ${entry.name} on its own board`, async () => {
      const test = await TestSession.under('B36/S23', [[1, 1, 1]], { generation: 7n });
      await test.do('step', { type: 'openOnOwnBoard', id: entry.id });
      assert.deepEqual([test.state.phase, test.last('notes').notes.name], ['editing', entry.name]);
      const start = startOf(test);
      // The library's own tests run each demonstration from just this position.
      assert.deepEqual(
        [start.cells, test.state.rule, start.board, start.generation],
        [libraryCells(entry), libraryRule(entry).name, ENDLESS, 0n],
      );
      if (entry.category === 'demonstration') return;
      const result = identify(start);
      if (entry.category === 'methuselah') return assert.equal(result.lifespan, BigInt(entry.lifespan));
      const { period = 1, dx = 0, dy = 0 } = entry;
      const grows = entry.category === 'gun' || entry.category === 'puffer';
      const behaviour = grows ? result.growth : result;
      assert.equal(grows ? behaviour.type.replace('rake', 'puffer') : result.kind, entry.category);
      assert.deepEqual([behaviour.period, behaviour.dx, behaviour.dy], [period, dx, dy]);
    });
  }

  it('are fitted closer for Explain than for a run', async () => {
    const test = await TestSession.of();
    await test.do({ type: 'openOnOwnBoard', id: 'glider' });
    const { area, closeUp } = test.last('fit');
    assert.deepEqual([area, closeUp], [rect(-18, -18, 40, 40), rect(-5, -5, 14, 14)]);
  });

  it('open on the scratch board and never over a file, and Undo brings a drawing back', async () => {
    const file = await withDocument({ fileName: 'mine.rle' });
    await file.do({ type: 'openOnOwnBoard', id: 'acorn' });
    assert.deepEqual([file.start, file.outside.openedElsewhere?.draft.name], [GLIDER, 'Acorn']);

    const scratch = await TestSession.of(GLIDER);
    await scratch.do({ type: 'openOnOwnBoard', id: 'r-pentomino' });
    await scratch.do(goTo(1103));
    assert.equal(scratch.frame.population, 116n);
    await scratch.do('undo');
    assert.deepEqual([scratch.start, scratch.state.board], [GLIDER, DEFAULT_BOARD]);
  });
});

describe('a dead edge', () => {
  const MET = /met a dead edge at generation/;

  /** The first generation that differs from the same start on an endless board. */
  function firstChanged(start: Points, board: LifeBoard, limit: number): bigint | undefined {
    for (let [generation, here] = [1, start]; generation <= limit; generation++) {
      const next = referenceStep(here, LIFE, board);
      if (next.length !== referenceStep(here, LIFE, ENDLESS).length) return BigInt(generation);
      here = next;
    }
    return undefined;
  }

  it('is met at the first generation that it changes, however long the stride', async () => {
    const random = seededRandom(13);
    const boards = [DEFAULT_BOARD, { ...DEFAULT_BOARD, width: 0 }, { ...DEFAULT_BOARD, width: 14, height: 40 }];
    const answers = new Set<bigint | undefined>();
    for (let round = 0; round < 30; round++) {
      const board = boards[round % boards.length];
      const soup = picture(...Array<string>(5).fill('OOOOO')).filter(() => random() < 0.45);
      const start = moved(soup, round % 9, round % 13);
      const test = await TestSession.of(start, { board });
      await test.do(goTo(300));
      // The reference has no strip, but nothing gets to the ends of a board this long.
      const expected =
        board.width === 0
          ? firstChanged(moved(start, 500, 0), { ...board, width: 1000 }, 300)
          : firstChanged(start, board, 300);
      assert.equal(test.frame.metEdgeAt, expected, `round ${round}`);
      answers.add(test.frame.metEdgeAt);
    }
    assert.ok(answers.size > 8 && answers.has(undefined));
  });

  it('is met under a rule of a wider reach', async () => {
    const bug = LIBRARY.find(({ id }) => id === 'bug') ?? assert.fail();
    const board = { ...DEFAULT_BOARD, width: 60, height: 60 };
    const test = await TestSession.of([], { rule: libraryRule(bug), board });
    await test.do({ type: 'pick', id: 'bug' }, { type: 'place', corner: { x: 40n, y: 20n } }, goTo(1000));
    const met = test.frame.metEdgeAt ?? assert.fail('Not met');
    const endless = await TestSession.of([], { ...startOf(test), board: ENDLESS });
    for (const generation of [met - 1n, met]) {
      await Promise.all([test, endless].map((one) => one.do(goTo(generation))));
      assert.equal(test.frame.population === endless.frame.population, generation < met);
    }
  });

  it('is told once for a start position, and stays in the frames after it', async () => {
    const test = await TestSession.of(moved(GLIDER, 15, 15));
    const met = firstChanged(test.start, DEFAULT_BOARD, 30) ?? assert.fail();
    await test.do(goTo(met - 1n));
    assert.equal(test.state.notice, undefined);
    await test.do('step');
    assert.match(test.state.notice?.text ?? '', new RegExp(`edge at generation ${met}:`));
    await test.do('step');
    assert.deepEqual([test.state.notice, test.frame.metEdgeAt], [undefined, met]);
    await test.do(goTo(1));
    assert.equal(test.frame.metEdgeAt, undefined);
    await test.do('reset', goTo(100));
    assert.deepEqual([test.state.notice, test.frame.metEdgeAt], [undefined, met]);

    await test.do('reset', test.stroke([[0, 0]]), goTo(100));
    assert.match(test.state.notice?.text ?? '', MET);
    await test.document.undo();
    assert.equal(test.state.notice, undefined);
  });

  it('is not met by a block against it, a blinker clear of it, or on a torus', async () => {
    const torus = { ...DEFAULT_BOARD, edges: 'wrap' } as const;
    for (const [start, board] of [
      [picture('OO', 'OO'), DEFAULT_BOARD],
      [BLINKER, DEFAULT_BOARD],
      [GLIDER, torus],
    ] as const) {
      const test = await TestSession.of(start, { board });
      await test.do(goTo(2n ** 40n));
      assert.deepEqual(
        [test.frame.generation, test.frame.metEdgeAt, test.state.notice],
        [2n ** 40n, undefined, undefined],
      );
    }
  });
});

describe('the way back to the classic board', () => {
  it('takes one action in any phase, keeps what fits, and is one undo step', async () => {
    const far = moved(R_PENTOMINO, -500, 900);
    const test = await TestSession.of(far, { board: ENDLESS, rule: parseRule('B36/S23') });
    await test.do({ type: 'setPace', pace: { stepSize: 64n } }, 'run', 'classicBoard');
    const { board, rule, phase, pace } = test.state;
    assert.deepEqual([board, rule, phase, pace.stepSize], [DEFAULT_BOARD, 'B3/S23', 'editing', 1n]);
    assert.deepEqual([test.start, test.outside.questions], [moved(R_PENTOMINO, 8, 8), []]);
    await test.do('undo');
    assert.deepEqual([test.start, test.state.board, test.state.rule], [far, ENDLESS, 'B36/S23']);
  });

  it('leaves cells that lie on it where they are', async () => {
    const test = await TestSession.of(GLIDER, { board: { edges: 'wrap', width: 60, height: 40 } });
    await test.do('classicBoard');
    assert.deepEqual([test.start, test.state.board], [GLIDER, DEFAULT_BOARD]);
  });

  it('asks before it drops cells, and an emptied scratch board loses the name', async () => {
    const test = await TestSession.of();
    await test.do({ type: 'openOnOwnBoard', id: 'gosper-glider-gun' });
    const after = async (consent: string | false) => {
      test.outside.consent = consent;
      await test.do('classicBoard');
      return [test.start.length, test.state.board.edges, test.last('notes').notes.name];
    };
    assert.deepEqual(await after(false), [36, 'none', 'Gosper glider gun']);
    assert.match(test.outside.questions[0], /It can keep 28 of the 36 cells/);
    assert.deepEqual(await after('Keep What Fits'), [28, 'dead', 'Gosper glider gun']);
    await test.do('undo');
    assert.deepEqual(await after('Start Empty'), [0, 'dead', '']);
  });

  it('asks before it drops states, and is refused on a board that is read-only', async () => {
    const cells = cellsFromPoints([[1, 1, 3]]);
    const marked = await TestSession.of([], { cells, rule: parseRule('LifeHistory') });
    marked.outside.consent = 'Keep What Fits';
    await marked.do('classicBoard');
    assert.match(marked.outside.questions[0], /does not have the marks of 1 square/);
    assert.deepEqual(marked.startStates, [[1, 1, 1]]);

    const locked = await withDocument({ readOnlyReason: 'It is read-only.' });
    for (const intent of ['classicBoard', { type: 'setNotes', notes: { name: 'New' } }] as const) {
      await locked.do(intent);
      assert.deepEqual([locked.state.notice?.text, startOf(locked).name], ['It is read-only.', undefined]);
    }
  });
});

describe("a board's notes", () => {
  it('change as one undo step, while a run goes on', async () => {
    const test = await TestSession.of(GLIDER, { name: 'Old', author: 'Ann', comments: ['One'] });
    await test.do('run', { type: 'setNotes', notes: { name: ' New\nname ', comments: '  Two \r\n\r\nThree\n\n' } });
    assert.deepEqual(test.last('notes').notes, {
      name: 'New name',
      author: 'Ann',
      comments: '  Two\n\nThree',
      cut: [],
    });
    await test.do({ type: 'setNotes', notes: { name: 'New name' } }, 'undo');
    assert.deepEqual(test.last('notes').notes, { name: 'Old', author: 'Ann', comments: 'One', cut: [] });
    assert.equal(test.state.phase, 'running');
  });

  it('are sent only when they change, and to each new page', async () => {
    const test = await TestSession.of(GLIDER, { name: 'Old' });
    const sent = () => test.messages.filter(({ type }) => type === 'notes').length;
    const before = sent();
    await test.do(test.stroke([[9, 9]]), 'step');
    assert.equal(sent(), before);
    await test.withPage();
    assert.equal(sent(), before + 1);
  });

  it('that are too long to send stay whole when another is changed', async () => {
    const comments = Array.from({ length: 50_000 }, (_, line) => `Line ${line}`);
    const test = await TestSession.of(GLIDER, { comments });
    await test.do({ type: 'setNotes', notes: { name: 'Long' } });
    const { notes } = test.last('notes');
    assert.deepEqual([notes.cut, notes.comments.length], [['comments'], 200_001]);
    assert.deepEqual(startOf(test).comments, comments);
  });

  it('go with Clear on the scratch board, and come back with Undo', async () => {
    const test = await TestSession.of(GLIDER, { name: 'Old' });
    await test.do('clear', 'clear');
    assert.equal(startOf(test).name, undefined);
    await test.do('undo');
    assert.deepEqual([startOf(test).name, test.start], ['Old', GLIDER]);
  });
});
