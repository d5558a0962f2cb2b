import assert from 'node:assert/strict';
import { editor, eventually, themes } from '../support/editor';
import { ALL_PLACED, BLUE_WINS } from '../support/spiderMatch';
import { SpiderScreen } from '../support/spiderScreen';

describe('Spider’s accessibility', () => {
  let game: SpiderScreen;

  async function press(keys: string) {
    for (const key of keys.split(' ')) await editor.page.keyboard.press(key);
  }

  async function openEverything() {
    await game.showTools();
    await game.frame.getByText('How to play').click();
    await game.field('Show outcomes').check();
  }

  async function assertInView(...parts) {
    const stage = await game.frame.getByRole('main').boundingBox();
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= stage.y && y + height <= stage.y + stage.height, `${part} is out of view`);
    }
  }

  beforeEach(async () => {
    game = await SpiderScreen.open(editor);
    await game.reset();
  });
  after(async () => {
    await editor.setSettings({ 'workbench.colorTheme': undefined, 'workbench.reduceMotion': undefined });
    await editor.resetSize();
    await editor.closeAll();
  });

  for (const theme of themes) {
    it(`passes axe-core in the ${theme} theme`, async () => {
      await editor.setTheme(theme);
      await openEverything();
      await game.click(...ALL_PLACED);
      await game.button('Hint').click();
      await game.shows({ note: /^Moving/ });
      await game.assertAccessible();
      await game.button('Win in 3').click();
      await game.shows({ note: /^You play/ });
      await game.assertAccessible();
      await game.button('New game').click();
      await game.click(...BLUE_WINS);
      await game.dialog.waitFor();
      await game.assertAccessible();
      await game.button('Review').click();
      await game.shows({ note: /^On move/ });
      await game.click(8);
      await game.field('Game or position').fill('1 1');
      await game.button('Open').click();
      await game.frame.getByRole('alert').getByText('cell 1 is taken').waitFor();
      await game.assertAccessible();
    });
  }

  it('is played by keyboard alone, from the moment it opens', async () => {
    await editor.closeAll();
    game = await SpiderScreen.open(editor);
    await game.shows({ focus: 'Row 2, column 2: empty' });
    await press('Space ArrowUp ArrowLeft Enter ArrowRight Space ArrowRight Space');
    await game.shows({ board: 'rbr.b....', focus: 'Row 1, column 3: red' });
    await press('ArrowDown Space ArrowLeft ArrowLeft Space ArrowRight Space');
    await game.shows({ board: 'rbrrbb...', selected: [4], targets: [7] });
    await press('ArrowDown Space ArrowUp ArrowLeft Space ArrowDown Space');
    await press('ArrowUp ArrowRight ArrowRight Space ArrowLeft Space');
    await game.shows({ dialog: 'Player 1 wins', focus: 'Play again' });
    await press('Enter');
    await game.shows({ board: '.........', focus: 'Row 2, column 2: empty' });
  });

  it('takes an opponent, a hint and an undo by keyboard', async () => {
    await press('Enter Tab Tab End Tab Space');
    await game.shows({ board: 'b...r....', status: 'Player 1: place a piece' });
    await press('ArrowDown ArrowDown ArrowRight ArrowRight Tab Tab Enter');
    await game.shows({ focus: 'Hint', note: /^Taking/ });
    await press('ControlOrMeta+z');
    await game.shows({ board: '.........', note: 'This is the board after 0 of 2 moves.' });
  });

  it('reaches every control with Tab, shows the focus on each, and lets it leave', async () => {
    await game.showTools();
    await press('Shift+Tab');
    const controls = await game.frame.locator('button, input, select, summary, [tabindex]').all();
    for (const control of controls) {
      const focus = await control.evaluate((each) => [each.matches(':focus'), getComputedStyle(each).outlineStyle]);
      assert.deepEqual(focus, [true, 'solid'], await control.evaluate((each) => each.outerHTML));
      await press('Tab');
    }
    assert.equal(await game.frame.locator(':focus').count(), 0);
  });

  it('tells a screen reader of each move, hint and result', async () => {
    const heard = () => game.frame.locator('[aria-live="polite"] p').allTextContents();
    const hears = (lines) => eventually(async () => assert.deepEqual(await heard(), lines));
    await game.click(...BLUE_WINS.slice(0, 4));
    await editor.runCommand('Spider: Hint');
    await hears([
      'Player 2 placed a piece on row 2, column 2.',
      'Player 1: place a piece',
      'Taking the top right completes the top row and wins.',
    ]);
    await game.click(2);
    await hears(['Player 1 placed a piece on row 1, column 3.', 'Player 1 wins']);
  });

  it('animates pieces unless reduced motion is set', async () => {
    await game.click(0);
    const motion = () =>
      game.frame
        .locator('.piece')
        .evaluate((piece) => [
          getComputedStyle(piece).transitionProperty.includes('transform'),
          getComputedStyle(piece.firstElementChild).animationName !== 'none',
        ]);
    assert.deepEqual(await motion(), [true, true]);
    await editor.setSettings({ 'workbench.reduceMotion': 'on' });
    await eventually(async () => assert.deepEqual(await motion(), [false, false]));
  });

  it('covers nothing, and keeps the players in view, in a narrow pane with long names', async () => {
    const overlaps = (selector: string) =>
      game.frame.locator(selector).evaluateAll((parts) => {
        const boxes = parts.map((part) => part.getBoundingClientRect());
        const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return [boxes.length, boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b))).length];
      });
    await game.showTools();
    for (const colour of ['Blue', 'Red']) await game.field(`${colour}’s name`).fill('W'.repeat(24));
    await game.field('Show outcomes').check();
    await game.showTools(false);
    await editor.setPaneWidth(320, 700);
    await game.click(...BLUE_WINS);
    await game.button('Review').click();
    await game.shows({ note: /^On move 4/ });
    await assertInView(game.frame.locator('.players'), game.cell(8), game.button('Done'));
    assert.deepEqual(await overlaps('.outcome, .badges .codicon'), [6, 0]);
    await game.showTools();
    await assertInView(game.frame.locator('.players'), game.cell(0), game.cell(8), game.button('Done'));
    await game.showTools(false);
    await game.button('Done').click();
    await game.shows({ activity: '' });
    await editor.setPaneWidth(240, 700);
    assert.deepEqual(await overlaps('.toolbar > button, .score'), [3, 0]);
    await editor.resetSize();
  });

  // At 200% zoom a 1280 x 800 window has half as many CSS pixels each way.
  const panes = { 'a 320 px pane': [320, 800], 'a window at 200% zoom': [592, 400] };
  for (const [name, [width, height]] of Object.entries(panes)) {
    it(`cuts nothing off in ${name}`, async () => {
      const cutOff = () =>
        game.frame.evaluate(() =>
          [...document.querySelectorAll('.spider :not(.screen-reader-only, option, input, svg *)')]
            .filter((each) => {
              const { left, right } = each.getBoundingClientRect();
              const clips = getComputedStyle(each).overflowX !== 'visible' && each.scrollWidth > each.clientWidth;
              return left < 0 || right > innerWidth || clips;
            })
            .map((each) => each.outerHTML.slice(0, 80)),
        );
      await editor.setPaneWidth(width, height);
      await openEverything();
      await game.field('Blue’s name').fill('W'.repeat(24));
      await game.click(...ALL_PLACED);
      await game.shows({ status: /select a piece/ });
      assert.deepEqual(await cutOff(), []);
      await game.assertAccessible();

      await game.field('Blue’s name').fill('');
      await game.shows({ status: /^Player 1/ });
      await assertInView(game.cell(0), game.cell(8));
      await game.showTools(false);
      await game.button('New game').click();
      await game.click(...BLUE_WINS);
      await game.dialog.waitFor();
      assert.deepEqual(await cutOff(), []);
      await assertInView(game.cell(0), game.cell(8), game.dialog);
    });
  }
});
