import assert from 'node:assert/strict';
import { ORIGIN } from '../../../src/core/life/geometry/rect';
import { extendStroke, MAX_STROKE_SQUARES, type Stroke } from '../../../src/webview/life/input/strokes';
import { fakeBrowser, switchToMac, TestPage } from '../../support/TestPage';
import { rect } from '../../support/TestSession';

const ENDLESS = { board: { edges: 'none' } } as const;

async function withFloating(id: string): Promise<TestPage> {
  const board = await TestPage.of();
  await board.do({ type: 'pick', id });
  assert.ok(board.test.state.floating);
  return board;
}

describe('The pointer', () => {
  fakeBrowser();

  describe('that has placed a glider', () => {
    for (const [name, pause, drift, second] of [
      ['a double click', 150, 2, { detail: 2 }],
      ['a double click at a slower system setting', 900, 0, { detail: 2 }],
      ['a double tap', 250, 20, { pointerType: 'touch' }],
    ] as const) {
      it(`draws nothing with the rest of ${name}`, async () => {
        const board = await withFloating('glider');
        const place = board.at(5, 5);
        await board.click(place);
        for (let more = 0; more < 2; more++) {
          board.now += pause;
          await board.click({ ...place, clientX: place.clientX + drift }, second);
          assert.equal(board.test.start.length, 5);
          assert.deepEqual(board.page.input.picture.value, board.page.host.frame.value?.picture);
        }
      });
    }

    it('draws with a later click there, and at once with one elsewhere', async () => {
      for (const [pause, column] of [
        [600, 5],
        [50, 9],
      ]) {
        const board = await withFloating('glider');
        await board.click(board.at(5, 5));
        board.now += pause;
        await board.click(board.at(column, 5));
        assert.equal(board.test.start.length, 6);
      }
    });
  });

  for (const tool of ['Draw', 'Select', 'Pan'] as const) {
    it(`deselects with a click inside or outside the selection, with the ${tool} tool`, async () => {
      const board = await TestPage.of();
      board.page.input.tool.value = tool;
      for (const area of [rect(0, 0, 20, 20), rect(0, 0, 2, 2)]) {
        await board.do({ type: 'select', area });
        await board.click(board.at(5, 5));
        assert.deepEqual([board.test.state.selection, board.test.start], [undefined, []]);
      }
    });
  }

  it('takes Ctrl+click as a right click on macOS alone', async () => {
    const board = await withFloating('blinker');
    await board.click(board.at(5, 5), { ctrlKey: true });
    assert.equal(board.test.start.length, 3);

    switchToMac();
    board.now += 1000;
    await board.click(board.at(9, 9), { ctrlKey: true });
    await board.do({ type: 'pick', id: 'blinker' });
    const width = board.test.state.floating?.width;
    await board.click(board.at(9, 9), { ctrlKey: true });
    assert.deepEqual([board.test.state.floating?.height, board.test.start.length], [width, 3]);
  });

  describe('in a stroke', () => {
    for (const notches of [25, 40, 120]) {
      it(`draws nothing while the wheel has zoomed out by ${notches} notches`, async () => {
        const board = await TestPage.of([], ENDLESS);
        board.fire('pointerdown', board.at(0, 0));
        board.fire('pointermove', board.at(2, 0));
        for (let notch = 0; notch < notches; notch++) board.wheel({ deltaY: 100 });
        board.fire('pointermove', { clientX: 590, clientY: 10 });
        for (let notch = 0; notch < notches; notch++) board.wheel({ deltaY: -100, clientX: 590, clientY: 10 });
        board.fire('pointermove', { clientX: 590, clientY: 10 });
        board.fire('pointerup');
        await board.do();
        // The last square is where the pointer came back in, if that is within reach.
        assert.equal(board.test.frame.population, notches === 25 ? 4n : 3n);
      });
    }

    it('stops at a length that the host accepts', async () => {
      const stroke: Stroke = { id: 1, state: 1, origin: ORIGIN, squares: [[0, 0]] };
      for (let row = 0n; row < 200n; row++) extendStroke(stroke, { x: row % 2n ? 0n : 8000n, y: row }, true);
      assert.equal(stroke.squares.length, MAX_STROKE_SQUARES);
      const board = await TestPage.of();
      board.page.host.send({ type: 'stroke', stroke: 1, state: 1, origin: ORIGIN, squares: stroke.squares });
      await board.do();
      assert.ok(board.test.start.length > 0);
    });
  });

  describe('with two fingers', () => {
    const finger = (pointerId: number, clientX: number, clientY = 300) => ({
      pointerType: 'touch',
      pointerId,
      clientX,
      clientY,
    });

    it('pans, abandons the stroke of the first, and draws again only after both have lifted', async () => {
      const board = await TestPage.of();
      const { view, input, host } = board.page;
      const before = view.camera.value;
      board.fire('pointerdown', finger(1, 150));
      board.fire('pointermove', finger(1, 200));
      board.fire('pointerdown', finger(2, 400));
      assert.deepEqual(input.picture.value, host.frame.value?.picture);
      board.fire('pointermove', finger(1, 200, 340));
      board.fire('pointermove', finger(2, 400, 340));
      board.fire('pointerup', finger(1, 200, 340));
      board.fire('pointermove', finger(2, 410, 340));
      board.fire('pointerup', finger(2, 410, 340));
      await board.do();
      assert.deepEqual(view.camera.value, { ...before, left: before.left - 10n, top: before.top - 40n });
      assert.deepEqual(board.test.start, []);
      await board.click(board.at(3, 4), { pointerType: 'touch' });
      assert.deepEqual(board.test.start, [[3, 4]]);
    });

    it('zooms about their middle, as far as they part or close', async () => {
      const board = await TestPage.of();
      const { view } = board.page;
      const spread = (half: number) => [finger(1, 315 - half, 315), finger(2, 315 + half, 315)];
      for (const touch of spread(50)) board.fire('pointerdown', touch);
      for (const [half, size] of [
        [100, 60],
        [25, 15],
      ]) {
        for (const touch of spread(half)) board.fire('pointermove', touch);
        assert.ok(Math.abs(Math.log(view.squareSize.value / size)) < Math.log(1.3), `${view.squareSize.value}`);
        assert.deepEqual(view.squareAt({ x: 315, y: 315 }), { x: 10n, y: 10n });
      }
    });

    it('keeps the selection and what floats', async () => {
      const board = await TestPage.of();
      board.page.input.tool.value = 'Select';
      await board.do({ type: 'select', area: rect(0, 0, 2, 2) });
      for (const floats of [false, true]) {
        if (floats) await board.do({ type: 'pick', id: 'glider' });
        board.fire('pointerdown', finger(1, 150));
        board.fire('pointermove', finger(1, 200));
        board.fire('pointerdown', finger(2, 400));
        for (const id of [2, 1]) board.fire('pointerup', finger(id, 0));
        await board.do();
        assert.deepEqual([board.page.input.selection.value, !!board.test.state.floating], [rect(0, 0, 2, 2), floats]);
      }
    });
  });
});

describe('A scroll', () => {
  fakeBrowser();

  const EVENTS = {
    zooms: {
      'a notch on Windows or Linux': { deltaY: 100 },
      'a one-line notch on Windows': { deltaY: Math.fround(100 / 3) },
      'a notch on macOS': { deltaY: 4.000244140625 },
      'a quick notch on macOS': { deltaY: 3 * 4.000244140625 },
      'a notch on macOS in a zoomed window': { deltaY: 4.000244140625 / 1.2, wheelDeltaY: -120 },
      'a notch in Firefox': { deltaY: 3, deltaMode: 1 },
    },
    pans: {
      'a trackpad': { deltaY: 4, wheelDeltaY: -12 },
      'a quick trackpad': { deltaY: 40, wheelDeltaY: -120 },
      'a trackpad at a slant': { deltaX: 2, deltaY: 60 },
    },
    waits: { 'the start of a pinch': { deltaY: 1.5, wheelDeltaY: -120, ctrlKey: true } },
  };
  for (const [expected, events] of Object.entries(EVENTS)) {
    for (const [name, event] of Object.entries(events)) {
      it(`${expected} for ${name}`, async () => {
        const board = await TestPage.of([], ENDLESS);
        const before = board.page.view.camera.value;
        board.wheel(event);
        const { size, top } = board.page.view.camera.value;
        assert.equal(size < before.size ? 'zooms' : top > before.top ? 'pans' : 'waits', expected);
      });
    }
  }
});
