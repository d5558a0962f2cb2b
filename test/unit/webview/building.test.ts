import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/core/common/random';
import { cellsFromPoints } from '../../../src/core/life/cells/CellsBuilder';
import { dotAt } from '../../../src/core/life/geometry/viewport';
import { PASTE_MODES } from '../../../src/core/life/pattern/pasteModes';
import { parseRule } from '../../../src/core/life/rules/parseRule';
import { reportAim } from '../../../src/webview/life/input/building';
import { hexagonalLine, type Offset } from '../../../src/webview/life/input/strokes';
import { BLINKER, GLIDER } from '../../support/lifeGame';
import { moved } from '../../support/positions';
import { sortedStates, type StatePoints } from '../../support/stateReference';
import { fakeBrowser, TestPage } from '../../support/TestPage';
import { rect } from '../../support/TestSession';

/** The board as it is painted, with the floating cells over it. */
function previewed({ page: { input }, test }: TestPage): StatePoints {
  const [{ picture, stamp }, landing, { source }] = [input.preview.value, input.landing.value, test.state.floating];
  const cells = new Map<string, StatePoints[0]>();
  for (const [{ dots, states, columns, rows }, left, top] of [
    [{ ...picture.viewport, dots: picture.alive, states: picture.states }, 0, 0],
    [stamp, Number(landing.left), Number(landing.top)],
  ] as const) {
    for (let dot = 0; dot < columns * rows; dot++) {
      const [x, y] = [dot % columns, Math.floor(dot / columns)];
      const isLifted = dots === picture.alive && x < source.width && y < source.height;
      if (dotAt(dots, columns, x, y) && !isLifted)
        cells.set(`${left + x},${top + y}`, [left + x, top + y, states?.[dot] ?? 1]);
    }
  }
  return sortedStates([...cells.values()]);
}

describe('Building on the page', () => {
  fakeBrowser();

  it('lands what it previews, in each mode and under each kind of rule', async () => {
    const random = seededRandom(3);
    for (const rule of ['B3/S23', '345/2/4', 'LifeHistory'].map(parseRule)) {
      const squares = Array.from({ length: 400 }, (_, at): StatePoints[0] => [
        at % 20,
        Math.floor(at / 20),
        Math.floor(random() * rule.states),
      ]);
      const results = new Set<string>();
      for (const mode of PASTE_MODES) {
        const board = await TestPage.of([], { rule, cells: cellsFromPoints(squares.filter(([, , state]) => state)) });
        await board.do({ type: 'select', area: rect(0, 0, 10, 10) }, 'lift', { type: 'setPasteMode', mode });
        board.fire('pointermove', board.at(11, 12));
        const expected = previewed(board);
        await board.click(board.at(11, 12));
        assert.deepEqual(board.test.startStates, expected, `${rule.name} ${mode}`);
        results.add(expected.join());
      }
      assert.equal(results.size, 3);
    }
  });

  it('keeps a stepped glider in its lane under the pointer', async () => {
    const board = await TestPage.of();
    await board.do({ type: 'pick', id: 'glider' });
    board.fire('pointermove', board.at(6, 6));
    for (const key of ['.', '.', '.', '.', ',', 'Enter']) await board.key(key);
    await board.do('step');
    assert.deepEqual(board.test.shown, moved(GLIDER, 6, 6));
  });

  it('never shows the forecast of another place or phase', async () => {
    const board = await TestPage.of();
    const { input } = board.page;
    reportAim(board.page);
    await board.do({ type: 'pick', id: 'glider' });
    for (const change of [
      () => board.fire('pointermove', board.at(3, 3)),
      () => board.key('.'),
      () => board.key('x'),
    ]) {
      await board.do();
      assert.match(input.forecast.value.text, /settles at/);
      await change();
      assert.equal(input.forecast.value, undefined);
    }
  });

  it('selects an object by Shift+click and by O', async () => {
    const board = await TestPage.of([...BLINKER, ...moved(GLIDER, 10, 10)]);
    await board.click(board.at(5, 5), { shiftKey: true });
    assert.deepEqual(board.test.state.selection, rect(4, 5, 3, 1));
    board.fire('pointermove', board.at(11, 11));
    await board.key('o');
    assert.deepEqual(board.test.state.selection, rect(10, 10, 3, 3));
  });
});

describe('A stroke on hexagons', () => {
  it('goes from neighbour to neighbour in every direction', () => {
    const neighbours = ['1,0', '1,1', '0,1', '-1,0', '-1,-1', '0,-1'];
    for (let end = 0; end < 169; end++) {
      const to: Offset = [(end % 13) - 6, Math.floor(end / 13) - 6];
      const path = [[1, -2], ...hexagonalLine([1, -2], to)];
      assert.equal(path.at(-1).join(), to.join());
      path.slice(1).forEach(([x, y], at) => assert.ok(neighbours.includes(`${x - path[at][0]},${y - path[at][1]}`)));
    }
  });
});
