import assert from 'node:assert/strict';
import { editor, eventually } from '../support/editor';
import { ALL_PLACED, BLUE_WINS, THERE_AND_BACK } from '../support/spiderMatch';
import { EMPTY } from '../support/spiderModel';
import { SpiderScreen } from '../support/spiderScreen';

describe('Spider', () => {
  let game: SpiderScreen;
  const press = (key: string) => editor.page.keyboard.press(key);

  beforeEach(async () => {
    game = await SpiderScreen.open(editor);
    await game.reset();
  });
  after(() => editor.closeAll());

  /** Plays the move that Hint marks, and waits for the board to change. */
  async function followHint() {
    await game.button('Hint').click();
    const { bestPiece, best, board } = await game.shows({ note: /^(Taking|Moving) / });
    await game.click(...bestPiece, ...best);
    await eventually(async () => assert.notEqual((await game.read()).board, board));
  }

  describe('for two people', () => {
    it('shows only the board, the players and the turn at first', async () => {
      const text = await game.frame.locator('.spider').innerText();
      const seats = ['Human', 'Computer: easy', 'Computer: medium', 'Computer: perfect'];
      const players = ['Player 1', ...seats, 'Player 2', ...seats];
      assert.deepEqual(text.split(/\n+/), ['Spider', 'New game', 'Tools', ...players, 'Player 1: place a piece']);
    });

    it('places, selects, cancels and moves', async () => {
      await game.click(0, 0);
      await game.shows({ board: 'b........', status: 'Player 2: place a piece', last: [0] });
      await game.click(...ALL_PLACED.slice(1), 5);
      await game.shows({ selected: [5], targets: [2, 4], status: 'Player 1: move it to a marked cell' });
      await game.click(7);
      await game.shows({ selected: [], targets: [], status: 'Player 1: select a piece to move' });
      await game.click(0);
      await game.shows({ selected: [0], status: 'Player 1: that piece is blocked, click to cancel' });
      await game.frame.getByRole('main').click({ position: { x: 5, y: 5 } });
      await game.shows({ selected: [] });
      await game.click(5, 4);
      await game.shows({ board: 'br.rb..br', spoken: 'Player 1 moved from row 2, column 3 to row 2, column 2.' });
    });

    it('drags pieces from the hand and on the board, but not to a cell out of reach', async () => {
      await game.drag(game.frame.getByRole('img', { name: 'blue, 3 pieces to place' }), game.cell(0));
      await game.click(...ALL_PLACED.slice(1));
      await game.shows({ board: 'br.r.b.br' });
      await game.drag(game.cell(5), game.cell(6));
      await game.frame.locator('[data-held]').waitFor({ state: 'detached' });
      await game.shows({ board: 'br.r.b.br', selected: [] });
      await game.drag(game.cell(5), game.cell(2));
      await game.shows({ board: 'brbr...br', selected: [], status: 'Player 2: select a piece to move' });
    });

    it('names the winner beside the line, and keeps the score over a rematch', async () => {
      await game.click(...BLUE_WINS);
      await game.shows({ dialog: 'Player 1 wins', line: [0, 1, 2], score: '1 – 0', focus: 'Play again' });
      const [dialog, lowest] = [await game.dialog.boundingBox(), await game.cell(8).boundingBox()];
      assert.ok(dialog.y >= lowest.y + lowest.height);
      await game.button('Play again').click();
      await game.click(8, ...BLUE_WINS);
      await game.shows({ dialog: 'Player 2 wins', score: '1 – 1' });
      await press('Escape');
      await game.shows({ dialog: '', board: 'rrrbb...b', line: [0, 1, 2], focus: 'Row 1, column 3: red' });
    });

    it('closes the panel on "Close", and opens on a new game', async () => {
      await game.click(...BLUE_WINS);
      await game.button('Close').click();
      await eventually(async () => assert.equal(await editor.tabs.count(), 0));
      await (await SpiderScreen.open(editor)).shows({ board: EMPTY, score: '1 – 0' });
    });

    it('offers a draw at the third repetition', async () => {
      await game.click(...ALL_PLACED, ...THERE_AND_BACK, ...THERE_AND_BACK);
      await game.button('Call it a draw').click();
      await game.shows({ dialog: 'It’s a draw', score: '0 – 0' });
    });

    it('undoes and redoes by key, except in a text field, and shows a name as text', async () => {
      await game.click(0, 1);
      await game.shows({ board: 'br.......' });
      await press('ControlOrMeta+z');
      await game.shows({ board: 'b........', focus: 'Row 1, column 2: empty' });
      await press('ControlOrMeta+Shift+z');
      await game.shows({ board: 'br.......', focus: 'Row 1, column 2: red' });
      await game.showTools();
      await game.field('Blue’s name').pressSequentially('<b>Ann</b>');
      await game.shows({ status: '<b>Ann</b>: place a piece' });
      await press('ControlOrMeta+z');
      await eventually(async () => assert.notEqual(await game.field('Blue’s name').inputValue(), '<b>Ann</b>'));
      await game.click(2);
      await game.shows({ board: 'brb......' });
    });

    it('steps through the move list', async () => {
      await game.click(...BLUE_WINS);
      await game.showTools();
      await game.frame.getByRole('option', { name: '2 middle left, red' }).click();
      await game.shows({ board: 'b..r.....', score: '1 – 0', dialog: '' });
      for (const [key, board] of Object.entries({ ArrowDown: 'bb.r.....', Home: EMPTY, End: 'bbbrr....' })) {
        await press(key);
        await game.shows({ board });
      }
    });
  });

  describe('with the computer and the coach', () => {
    beforeEach(() => game.showTools());

    it('loses to the centre opening in nine moves when the hints are followed', async () => {
      await game.seat('Red', 'Computer: perfect');
      for (let move = 0; move < 5; move++) {
        await game.shows({ status: /^Player 1: / });
        await followHint();
      }
      await game.shows({ dialog: 'Player 1 wins' });
      assert.equal(await game.frame.getByRole('listbox').getByRole('option').count(), 1 + 9);
    });

    it('takes over a game in progress, and Undo goes back to one’s own turn', async () => {
      await game.click(0, 3, 1);
      await game.seat('Red', 'Computer: medium');
      await game.shows({ board: 'bbrr.....', last: [2], spoken: 'Player 2 placed a piece on row 1, column 3.' });
      await game.button('Undo').click();
      await game.shows({ board: 'b..r.....', status: 'Player 1: place a piece' });
    });

    it('closes the centre to the first piece', async () => {
      await game.field('No centre opening').check();
      await game.shows({ status: 'Player 1: place a piece, but not in the centre' });
      await game.click(4, 0, 4);
      await game.shows({ board: 'b...r....' });
    });

    it('plays itself, and stops where a position stands for the third time', async () => {
      await game.click(...ALL_PLACED, ...THERE_AND_BACK, ...THERE_AND_BACK);
      await game.seat('Red', 'Computer: perfect');
      await game.seat('Blue', 'Computer: perfect');
      await game.shows({ status: 'Player 1’s turn, paused', note: 'This position has come up three times.' });
      await game.button('Play on').click();
      await game.frame.getByRole('option', { name: /^15 / }).waitFor();
    });

    it('labels every legal move', async () => {
      await game.field('Show outcomes').check();
      const [corner, edge] = ['draws', 'loses in 4'];
      await game.shows({ outcomes: [corner, edge, corner, edge, 'wins in 5', edge, corner, edge, corner] });
      assert.equal(await game.cell(4).getAttribute('aria-description'), 'wins in 5');
    });

    it('reviews a game', async () => {
      await game.click(0, 4, 1, 3, 2);
      await game.button('Review').click();
      await game.shows({
        board: 'bb..r....',
        mistake: [3],
        best: [2],
        note: /^On move 4, Player 2 threw the win away/,
      });
      await game.button('Done').click();
      await game.shows({ board: 'bbbrr....', score: '1 – 0' });
    });

    it('sets a puzzle, refuses a wrong answer, and returns to the game', async () => {
      await game.click(4);
      await game.field('Show outcomes').check();
      await game.button('Win in 2').click();
      const { board } = await game.shows({ note: /with 2 moves left/, focus: /^Row/ });
      const wrong = await game.frame.evaluate(() => {
        const cells = [...document.querySelectorAll('.cell')];
        const moves = cells.flatMap((cell, to) =>
          (cell.getAttribute('aria-description') ?? '').split('; ').map((label) => ({ label, to })),
        );
        return moves.find(({ label }) => /(draws|loses in \d|wins in [3-9])$/.test(label));
      });
      const [, row, column] = /from row (\d), column (\d)/.exec(wrong.label) ?? [];
      await game.click(...(row ? [(+row - 1) * 3 + +column - 1] : []), wrong.to);
      await game.button('Try again').dblclick({ delay: 60 });
      await game.button('Hint').click();
      await game.shows({ board, note: /^(Taking|Moving) / });
      await followHint();
      await game.shows({ note: /with 1 move left/, status: /: (place|select) a piece/ });
      await followHint();
      await game.shows({ note: /^You won in 2 moves against perfect defence\. You have solved \d+ of the 97 / });
      await game.button('Back to game').click();
      await game.shows({ board: '....b....', score: '' });
    });
  });

  it('keeps the game, the settings and the score when hidden, reloaded or closed', async () => {
    await game.click(...BLUE_WINS);
    await game.button('Play again').click();
    await game.showTools();
    await game.field('Blue’s name').fill('Ann');
    await game.click(0, 3, 1);
    await game.seat('Red', 'Computer: perfect');
    const kept = { board: 'bbrr.....', status: 'Ann: place a piece', score: '1 – 0' };
    await game.shows(kept);

    await editor.runCommand('File: New Untitled Text File');
    await eventually(() => assert.ok(game.frame.isDetached()));
    await (await SpiderScreen.open(editor)).shows(kept);

    await editor.reloadWindow();
    game = await SpiderScreen.find(editor);
    await game.shows(kept);
    assert.equal(await game.field('Red is').inputValue(), 'perfect');

    await editor.closeAll();
    await (await SpiderScreen.open(editor)).shows(kept);
  });

  it('carries on in one tab after the extension host is ended', async () => {
    await game.click(...ALL_PLACED);
    await game.shows({ board: 'br.r.b.br' });
    // Once the host has answered another click, it has stored the moves before it.
    await game.click(7);
    await game.shows({ selected: [7] });
    const host = await editor.extensionHostPid();
    process.kill(host, 'SIGKILL');
    await eventually(async () => assert.notEqual(await editor.extensionHostPid(), host));
    await game.click(5);
    await game.frame.getByText('The extension is not answering').waitFor();
    await editor.runCommand('Spider: Play');
    await eventually(() => assert.ok(game.frame.isDetached()));
    game = await SpiderScreen.find(editor);
    await game.click(5, 4);
    await game.shows({ board: 'br.rb..br' });
    await eventually(async () => assert.equal(await editor.tabs.count(), 1));
  });
});
