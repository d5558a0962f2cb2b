import assert from 'node:assert/strict';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { BLINKER, GLIDER, pointsIn, R_PENTOMINO, VIEWPORT } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture } from '../../../support/reference';
import { rect, TestSession } from '../../../support/TestSession';

const goTo = (generation: bigint) => ({ type: 'goTo', generation }) as const;

describe('A board session', () => {
  it('takes intents in order, so that a step sees the clicks before it', async () => {
    const test = await TestSession.of();
    await test.do(...BLINKER.map((square) => test.stroke([square])), 'step');
    assert.deepEqual([test.shown, test.last('frame').strokesDone], [moved(picture('O', 'O', 'O'), 5, 4), 3]);
    assert.deepEqual(test.state, test.session.state());
  });

  it('tells the page that a refused stroke is dealt with', async () => {
    const test = await TestSession.of(BLINKER);
    await test.do('step', test.stroke([[0, 0]]));
    assert.deepEqual([test.start, test.last('frame').strokesDone], [BLINKER, 1]);
  });

  it('keeps one frame in flight, however fast the view changes', async () => {
    const test = await TestSession.of(GLIDER);
    await test.do('step');
    const frames = () => test.messages.filter(({ type }) => type === 'frame').length;
    const look = (left: bigint) =>
      ({ type: 'look', view: { viewport: { ...VIEWPORT, left }, explain: false, ages: false } }) as const;
    const before = frames();
    await test.do(look(1n), look(2n), look(3n));
    assert.deepEqual([frames() - before, test.frame.picture.viewport.left], [2, 3n]);
  });

  it('gives the undo keys to a field that is being typed in', async () => {
    const test = await TestSession.of();
    await test.do(test.stroke(GLIDER), { type: 'typing', typing: true }, 'undo');
    assert.deepEqual([test.start, test.last('undoTyping').direction], [GLIDER, 'undo']);
  });

  it('goes to any generation, and back', async () => {
    const test = await TestSession.of(picture('.O', '...O', 'OO..OOO'), { board: ENDLESS });
    for (const generation of [5206n, 10n ** 9n, 2n ** 70n]) {
      await test.do(goTo(generation));
      assert.deepEqual([test.frame.generation, test.frame.population], [generation, 633n]);
    }
    await test.do('fit', 'back');
    assert.equal(test.frame.generation, 2n ** 70n - 1n);
  });

  it('fits a run, and finds the start again on Reset', async () => {
    const test = await TestSession.of(GLIDER, { board: ENDLESS });
    const fitted = test.last('fit').area;
    await test.do(goTo(4000n), 'fit');
    assert.deepEqual(test.last('fit').area, { ...fitted, left: fitted.left + 1000n, top: fitted.top + 1000n });
    await test.do('reset');
    assert.deepEqual(test.last('fit').area, fitted);
  });

  it('carries on after a reload, but only from the same start', async () => {
    const first = await TestSession.of(GLIDER);
    await first.do({ type: 'setPace', pace: { delayMs: 250 } }, goTo(3n));
    const saved = { start: first.frame.startKey ?? '', generation: 3n, pace: first.state.pace };
    const [same, other] = [await TestSession.of(GLIDER, {}, saved), await TestSession.of(BLINKER, {}, saved)];
    assert.deepEqual([same.shown, same.frame.generation, same.state.pace.delayMs], [first.shown, 3n, 250]);
    assert.deepEqual([other.frame.generation, other.state.pace.delayMs], [0n, 250]);
    await same.do('step');
    await same.withPage(saved);
    assert.equal(same.frame.generation, 4n);
  });

  it('identifies a selection, forgets that after an edit, and takes a census', async () => {
    const test = await TestSession.of([...GLIDER, ...moved(R_PENTOMINO, 10, 10)]);
    const findings = () => {
      const { analysis } = test.last('analysis');
      return analysis.kind === 'done' ? analysis : assert.fail(analysis.kind);
    };
    await test.do({ type: 'select', area: rect(0, 0, 5, 5) }, 'identify');
    assert.deepEqual([findings().subject, findings().report.apgcode], ['The selection at generation 0', 'xq4_153']);
    await test.do('delete', 'cancel');
    assert.equal(test.last('analysis').analysis.kind, 'idle');
    await test.do('census');
    assert.equal(findings().report.headline, 'Settles at generation 1,103');
    assert.deepEqual(
      findings()
        .report.objects.map(({ count, name }) => `${count} ${name}`)
        .sort()
        .join(', '),
      '1 boat, 1 loaf, 1 ship, 4 beehive, 4 blinker, 6 glider, 8 block',
    );
  });
});

describe("A session's files", () => {
  it('save the start position during a run, after the clicks before it', async () => {
    const test = await TestSession.of();
    await test.do(test.stroke(GLIDER), 'run', 'save');
    assert.deepEqual([test.outside.saved.map(pointsIn), test.state.phase], [[GLIDER], 'running']);
    assert.equal(await test.outside.storage.readUnsaved(), undefined);
  });

  it('keep a drawing whose save was cancelled', async () => {
    const test = await TestSession.of();
    test.outside.consent = false;
    await test.do(test.stroke(GLIDER), 'save');
    assert.deepEqual(pointsIn(await test.outside.storage.readUnsaved()), GLIDER);
  });

  it('export the generation on screen, with the selection', async () => {
    const test = await TestSession.of(GLIDER);
    await test.do(goTo(4n), { type: 'select', area: rect(0, 0, 6, 3) }, 'export');
    const [{ draft, start, selection }] = test.outside.exports;
    assert.deepEqual([pointsIn(draft), pointsIn(start), selection], [moved(GLIDER, 1, 1), GLIDER, rect(0, 0, 6, 3)]);
  });

  it('import as one undo step, and Stop works while the dialog is open', async () => {
    const test = await TestSession.of(BLINKER);
    let choose!: (text: string) => void;
    test.outside.chosenFile = new Promise((resolve) => (choose = resolve));
    await test.do('run', 'import', 'stop');
    assert.equal(test.state.phase, 'stepped');
    choose('bo$2bo$3o!');
    await test.do();
    assert.deepEqual([test.shown, test.state.phase], [GLIDER, 'editing']);
    assert.match(test.state.notice?.text ?? '', /Undo brings back/);
    await test.do('undo');
    assert.deepEqual(test.shown, BLINKER);
  });

  it('leave the board alone if an import fails', async () => {
    const test = await TestSession.of(GLIDER);
    test.outside.chosenFile = Promise.resolve('x = 3, y = 1\no?o!');
    await test.do('import');
    assert.deepEqual([test.shown, test.outside.failures], [GLIDER, ['line 2: unexpected "?"']]);
  });

  it('are not edited if read-only, and an import goes to the scratch board', async () => {
    const test = await TestSession.of(GLIDER);
    Object.assign(test.document, { readOnlyReason: 'It is read-only.' });
    test.outside.chosenFile = Promise.resolve('3o!');
    await test.do(test.stroke([[9, 9]]), 'clear', 'import');
    await test.do('selectAll', 'delete');
    assert.deepEqual([test.start, test.state.notice?.text], [GLIDER, 'It is read-only.']);
    assert.equal(test.outside.openedElsewhere?.draft.population, 3n);
  });
});
