import assert from 'node:assert/strict';
import { editor, eventually } from '../support/editor';
import { RED_WINS } from '../support/spiderMatch';
import { EMPTY } from '../support/spiderModel';
import { ASK_FIRST, SpiderScreen } from '../support/spiderScreen';
import { playInTwoWindows } from '../support/spiderWindows';

describe('Studying Spider', () => {
  let game: SpiderScreen;
  const press = (key: string) => editor.page.keyboard.press(key);
  // The faults under test depend on the time between two presses.
  const pause = (ms: number) => editor.page.waitForTimeout(ms);

  before(async () => {
    game = await SpiderScreen.open(editor);
  });
  beforeEach(() => game.reset());
  after(() => editor.closeAll());

  it('tries a side line, follows the graph, asks for the better move, and reopens the game', async () => {
    await game.play(RED_WINS);
    await game.button('Review').click();
    await game.shows({ activity: 'Analysis', best: [2] });
    await game.field(ASK_FIRST).check();
    await game.shows({ best: [], note: /Find a better move/ });
    await game.play('3');
    await game.shows({ note: 'Taking the top right draws.', score: '0 – 1' });
    await game.frame.getByRole('option', { name: '3 top right, blue, side line 1', selected: true }).waitFor();

    await game.frame.getByRole('listbox').press('ArrowUp');
    await game.frame.getByRole('option', { name: '3 top middle, blue, threw the draw away', selected: true }).waitFor();
    const graph = game.frame.getByRole('slider', { name: 'Who was winning' });
    await graph.click();
    await game.shows({ board: 'bbr.r....' });
    await press('ArrowRight');
    await game.shows({ board: 'bbr.r.b..' });
    assert.equal(await graph.getAttribute('aria-valuetext'), 'Move 5: Player 2 can force a win in 2.');

    await game.button('Back to game').click();
    await game.shows({ activity: '', status: 'Player 2 wins' });
    await game.button('New game').click();
    await game.recentGames.first().click();
    await game.shows({ activity: 'Analysis', board: 'bb.rrr.b.', score: '0 – 1' });
  });

  it('copies and pastes, and keeps a text that it refuses', async () => {
    await game.play('1 5');
    await game.showTools();
    await game.button('Copy game').click();
    await game.shows({ notice: 'Copied "1 5"' });
    assert.equal(await editor.readClipboard(), '1 5');
    await editor.runCommand('Spider: Copy Position');
    await game.shows({ notice: /^Copied "B/ });
    assert.equal(await editor.readClipboard(), 'B../.R./... (Blue to move)');

    await editor.writeClipboard('5 5');
    await editor.runCommand('Spider: Paste Game or Position');
    await game.shows({ board: 'b...r....', notice: 'Move 2, "5", is against the rules: cell 5 is taken.' });
    await editor.writeClipboard('9\r\n8\r\n');
    await game.cell(0).press('ControlOrMeta+v');
    await game.shows({ board: '.......rb', activity: 'Analysis' });

    const field = game.field('Game or position');
    await field.press('ControlOrMeta+v');
    await field.pressSequentially(' x\n');
    await game.frame.getByRole('alert').getByText('Move 3, "x", cannot be read').waitFor();
    await press('Backspace');
    await field.pressSequentially('7\n');
    await game.shows({ board: '......brb' });
  });

  it('sets a position up by keyboard, and plays it against the computer', async () => {
    await game.showTools();
    await game.button('Set up a position').press('Enter');
    await game.shows({ activity: 'Set-up', focus: /^Row/ });
    await game.cell(0).press('Space');
    await game.cell(4).dblclick();
    await game.shows({ board: 'b...r....', status: 'Blue to move', spoken: 'Row 2, column 2 is now red.' });
    await game.assertAccessible();
    await game.button('Play the computer').press('Enter');
    await game.shows({ activity: 'Practice', focus: /^Row/ });
    await game.play('2');
    await game.shows({ board: 'bbr.r....' });
    assert.equal(await game.field('Red is').inputValue(), 'perfect');
    await game.button('Back to game').click();
    await game.shows({ board: EMPTY });
    assert.equal(await game.field('Red is').inputValue(), 'human');
  });

  it('does not give a second press to a control that has just appeared', async () => {
    await game.play('1 4 2 5');
    await game.cell(2).press('Space');
    for (const ms of [200, 300, 300, 300]) {
      await pause(ms);
      await press('Space');
    }
    await game.shows({ dialog: 'Player 1 wins', focus: 'Play again' });

    await press('Space');
    await pause(100);
    await press('Space');
    await game.shows({ board: EMPTY, focus: 'Row 1, column 3: empty' });

    // The second half of a double click, as when the board has slid under the pointer.
    await game.cell(8).hover();
    await editor.page.mouse.down({ clickCount: 2 });
    await editor.page.mouse.up({ clickCount: 2 });
    await game.play('1');
    await game.shows({ board: 'b........' });
  });

  it('lets no computer move while the arrow keys pass through its list', async () => {
    await game.field('Blue is').press('ArrowDown');
    await game.frame.getByText('Press Enter to choose').waitFor();
    await pause(900);
    await game.shows({ board: EMPTY });
    await press('ArrowDown');
    await press('ArrowDown');
    await game.shows({ board: '....b....' });
    await game.field('Red is').press('ArrowDown');
    await press('Enter');
    await eventually(async () => assert.match((await game.read()).board, /r/));
  });

  it('adds up the games of two windows on one folder', () => playInTwoWindows(editor));
});
