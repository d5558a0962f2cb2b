import fc from 'fast-check';
import assert from 'node:assert/strict';
import { erase } from '../../../../src/core/life/cells/combine';
import { population } from '../../../../src/core/life/cells/measure';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { draftIn } from '../../../../src/core/life/session/documents/PatternDocument';
import { BLINKER, GLIDER } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture, sorted } from '../../../support/reference';
import { rect, TestSession } from '../../../support/TestSession';
import { soupCells } from '../engines/support';

const select = (...sides: number[]) => ({ type: 'select', area: rect(...sides) }) as const;
const placeAt = (x: number, y: number) => ({ type: 'place', corner: { x: BigInt(x), y: BigInt(y) } }) as const;
const PASTE_GLIDER = { type: 'paste', text: '#N glider\nbo$2bo$3o!' } as const;

describe('Editing a board', () => {
  const L_SHAPE = moved(picture('O..', 'OOO', '...'), 5, 5);
  const turns = {
    clockwise: picture('.OO', '.O.', '.O.'),
    anticlockwise: picture('.O.', '.O.', 'OO.'),
    flipHorizontal: picture('..O', 'OOO', '...'),
    flipVertical: picture('...', 'OOO', 'O..'),
  };
  for (const [how, expected] of Object.entries(turns)) {
    it(`turns the selection ${how}, as one undo step`, async () => {
      const test = await TestSession.of([[0, 0], ...L_SHAPE]);
      await test.do(select(5, 5, 3, 3), { type: 'turn', how: how as never });
      assert.deepEqual(test.shown, [[0, 0], ...moved(expected, 5, 5)]);
      await test.do('undo');
      assert.deepEqual(test.shown, [[0, 0], ...L_SHAPE]);
    });
  }

  it('ends where it began after four quarter turns of any rectangle', async () => {
    const side = fc.integer({ min: 1, max: 40 });
    const property = fc.asyncProperty(fc.integer({ min: -50, max: 50 }), side, side, async (corner, width, height) => {
      const area = rect(corner, corner, width, height);
      const points = pointsOf(randomCells(area, 0.5, width));
      const test = await TestSession.of(points, { board: ENDLESS });
      await test.do({ type: 'select', area }, ...Array(4).fill({ type: 'turn', how: 'clockwise' }));
      assert.deepEqual([test.start, test.state.selection], [points, area]);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('moves the selection as one undo step, and changes nothing if cancelled', async () => {
    const test = await TestSession.of(GLIDER);
    await test.do(select(0, 0, 3, 3), 'lift', 'cancel');
    assert.deepEqual([test.start, test.state.floating], [GLIDER, undefined]);
    await test.do('lift', placeAt(1, 2));
    assert.deepEqual([test.start, test.state.selection], [moved(GLIDER, 1, 2), rect(1, 2, 3, 3)]);
    await test.do('undo');
    assert.deepEqual(test.start, GLIDER);
  });

  it('enlarges the board for a paste that does not fit, on any side', async () => {
    const test = await TestSession.of([[0, 0]]);
    await test.do(PASTE_GLIDER, placeAt(-2, 19));
    assert.match(test.outside.questions.join(), /Enlarge the board to 26 × 26\?/);
    assert.deepEqual(test.start, sorted([[6, 0], ...moved(GLIDER, 4, 19)]));
  });

  it('makes the board endless for such a paste, if that is chosen', async () => {
    const test = await TestSession.of([[0, 0]]);
    test.outside.consent = 'Make Endless';
    await test.do(PASTE_GLIDER, placeAt(-2, 19));
    assert.deepEqual([test.start, test.state.board], [[[0, 0], ...moved(GLIDER, -2, 19)], ENDLESS]);
  });

  it('keeps a paste floating if the board may not grow', async () => {
    const test = await TestSession.of();
    test.outside.consent = false;
    await test.do(PASTE_GLIDER, placeAt(19, 0));
    assert.deepEqual([test.start, test.state.floating?.name], [[], 'glider']);
  });

  it('asks before shrinking only if that drops cells', async () => {
    const test = await TestSession.of(GLIDER);
    test.outside.consent = false;
    await test.do({ type: 'resize', size: { width: 3 } }, { type: 'resize', size: { height: 2 } });
    assert.deepEqual(test.outside.questions, ['Shrink the board to 3 × 2? This drops 3 live cells outside it.']);
    assert.deepEqual([test.start, test.state.board], [GLIDER, { edges: 'dead', width: 3, height: 20 }]);
  });

  it('fills and deletes inside the selection alone, each as one undo step', async () => {
    const test = await TestSession.of([[0, 0]]);
    await test.do(select(2, 2, 2, 1), { type: 'fill', area: rect(2, 2, 2, 1), percent: 100, seed: 7 });
    assert.deepEqual(test.shown, picture('O', '', '..OO'));
    await test.do('delete');
    assert.deepEqual(test.shown, [[0, 0]]);
    await test.do('undo');
    assert.deepEqual(test.shown, picture('O', '', '..OO'));
  });

  it('copies the generation on screen, and cuts only the selection', async () => {
    const test = await TestSession.of([[0, 0], ...BLINKER]);
    await test.do('step', 'copy');
    assert.match(test.outside.clipboard, /o\$o\$o!/);
    assert.equal(test.state.notice?.text, 'Copied 3 cells as RLE.');
    await test.do('reset', select(4, 4, 2, 2), 'cut');
    assert.match(test.outside.clipboard, /^x = 2, y = 1, rule = B3\/S23\s2o!/);
    assert.deepEqual(test.shown, [
      [0, 0],
      [6, 5],
    ]);
  });

  it('refuses a paste that is no pattern, until the next intent', async () => {
    const test = await TestSession.of();
    test.outside.clipboard = 'Dear all, see below.';
    await test.do('paste');
    assert.match(test.state.notice?.text ?? '', /^Cannot paste the clipboard: it is not RLE/);
    await test.do('selectAll');
    assert.deepEqual([test.state.notice, test.state.selection], [undefined, rect(0, 0, 20, 20)]);
  });

  it('warns of a paste that is for another rule, until that is dismissed', async () => {
    const test = await TestSession.of();
    await test.do(
      { type: 'paste', text: 'x = 1, y = 1, rule = B36/S23\no!' },
      { type: 'place', corner: { x: 1n, y: 1n } },
    );
    assert.match(test.state.notice?.text ?? '', /for the rule B36\/S23, but this board runs B3\/S23/);
    await test.do('dismiss');
    assert.equal(test.state.notice, undefined);
  });

  it('says why cells cannot be changed at a later generation, and drops those that float', async () => {
    const test = await TestSession.of(BLINKER);
    await test.do({ type: 'pick', id: 'glider' });
    assert.equal(test.state.floating?.name, 'Glider');
    await test.do({ type: 'goTo', generation: 1n }, PASTE_GLIDER);
    assert.match(test.state.notice?.text ?? '', /Only the start position can be edited/);
    await test.do('reset');
    assert.equal(test.state.floating, undefined);
  });
});

describe('Editing a large pattern', () => {
  const cells = erase(soupCells(1, 1024), rect(0, 0, 20, 20));
  const large = () => TestSession.of([], { cells, board: ENDLESS });

  it('takes clicks and their undo without a worker, and without a copy of the pattern', async () => {
    const test = await large();
    await test.do(...GLIDER.map((square) => test.stroke([square])), test.stroke([GLIDER[0]], false), 'undo');
    assert.deepEqual([test.shown, test.frame.population], [GLIDER, population(cells) + 5n]);
    assert.deepEqual([test.outside.jobs.names, draftIn(test.document.contents)?.base === cells], [[], true]);
  });

  it('runs with those clicks in it', async () => {
    const test = await large();
    await test.do(test.stroke(BLINKER), 'step');
    assert.deepEqual(
      test.shown.filter(([x, y]) => x < 10 && y < 10),
      moved(picture('O', 'O', 'O'), 5, 4),
    );
  });

  it('gives every other edit to a worker', async () => {
    const test = await large();
    await test.do(test.stroke(GLIDER), select(0, 0, 3, 3), 'lift', placeAt(4, 4), 'copy');
    assert.deepEqual([test.shown, test.outside.jobs.names], [moved(GLIDER, 4, 4), ['cutOut', 'edit', 'copy']]);
  });
});
