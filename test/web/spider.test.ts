import assert from 'node:assert/strict';
import { editor } from '../support/editor';
import { SpiderScreen } from '../support/spiderScreen';
import { playInTwoWindows } from '../support/spiderWindows';

describe('Spider on the web', () => {
  after(() => editor.closeAll());

  it('plays the computer, coaches, and keeps its game over a reload', async () => {
    let game = await SpiderScreen.open(editor);
    await game.reset();
    await game.seat('Red', 'Computer: perfect');
    await game.click(0);
    const answered = { board: 'b...r....', status: 'Player 1: place a piece' };
    await game.shows(answered);

    await editor.reloadWindow();
    game = await SpiderScreen.find(editor);
    await game.shows(answered);
    await editor.runCommand('Spider: Hint');
    await game.shows({ note: /hold.* the draw/ });
    assert.deepEqual(editor.activeHosts(), ['web']);
    // The match outlives its panel, and the next test expects an empty board.
    await game.reset();
  });

  it('adds up the games of two windows on one folder', () => playInTwoWindows(editor));
});
