import assert from 'node:assert/strict';
import { seededRandom } from '../../src/core/common/random';
import { editor, eventually } from '../support/editor';
import { SpiderModel } from '../support/spiderModel';
import { SpiderScreen } from '../support/spiderScreen';

describe('Spider under stress', () => {
  after(() => editor.closeAll());

  it('shows what a simple model does after each of 1,000 random actions', async function () {
    this.timeout(30 * 60_000);
    const random = seededRandom(2024);
    const below = (limit) => Math.floor(random() * limit);
    const model = new SpiderModel();
    let game = await SpiderScreen.open(editor);
    await game.reset();
    await game.showTools();

    const click = (cell) => (model.click(cell), game.click(cell));
    // Forced, since a button that is turned off must do nothing when it is pressed.
    const press = (label) => game.button(label).click({ force: true });
    const actions: Record<string, [weight: number, act: () => Promise<unknown>]> = {
      anyCell: [150, () => click(below(9))],
      legalCell: [
        500,
        () => {
          const moves = model.moves.filter(({ from }) => model.selected === undefined || from === model.selected);
          const { from, to } = moves[below(moves.length)] ?? { to: below(9) };
          return click(model.selected === undefined ? (from ?? to) : to);
        },
      ],
      drag: [
        80,
        async () => {
          const move = model.moves[below(model.moves.length)];
          if (move?.from === undefined) return click(below(9));
          const to = random() < 0.7 ? move.to : (move.from + 1 + below(8)) % 9;
          model.move({ from: move.from, to });
          return game.drag(game.cell(move.from), game.cell(to));
        },
      ],
      undo: [70, () => (model.undo(), press('Undo'))],
      redo: [60, () => (model.redo(), press('Redo'))],
      newGame: [25, () => (model.newGame(), press('New game'))],
      escape: [30, () => (model.escape(), game.cell(0).press('Escape'))],
      moveList: [
        40,
        () => {
          model.goToGameMove(below((model.finished ?? model.boards).length));
          return game.frame.locator('.moves > :not([data-side-line])').nth(model.ply).click();
        },
      ],
      noCentre: [20, () => game.field('No centre opening').setChecked((model.noCentre = !model.noCentre))],
      hide: [
        6,
        async () => {
          await editor.runCommand('File: New Untitled Text File');
          await eventually(() => assert.ok(game.frame.isDetached()));
          await editor.runCommand('View: Close Editor');
          game = await SpiderScreen.find(editor);
        },
      ],
      reload: [
        3,
        async () => {
          await editor.reloadWindow();
          game = await SpiderScreen.find(editor);
          Object.assign(model, { selected: undefined, dialog: Boolean(model.winner) && !model.isAnalysing });
        },
      ],
    };
    const lots = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name));

    const done = [];
    for (let step = 0; step < 1000; step++) {
      done.push(lots[below(lots.length)]);
      await actions[done[step]][1]();
      await game.shows(model.screen).catch((cause) => {
        throw new Error(`Action ${step + 1} went wrong. The last were: ${done.slice(-5)}`, { cause });
      });
    }
    assert.deepEqual(new Set(done), new Set(Object.keys(actions)));
    assert.ok(model.earlier.b > 0 && model.earlier.r > 0, 'Each side should have won a game');
  });
});
