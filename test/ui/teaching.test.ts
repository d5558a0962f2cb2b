import assert from 'node:assert/strict';
import { assertAccessible, editor, eventually } from '../support/editor';
import { lifeScreen, openPattern, readFile, saveFile } from '../support/lifeScreen';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';

describe('Teaching', () => {
  afterEach(async () => {
    await editor.setSettings({ 'gameOfLife.rememberDrawer': undefined });
    await editor.closeAll();
  });

  it('goes from the walkthrough to a card on its own board, back to 20 x 20, and into its edge', async () => {
    await editor.runCommand('Welcome: Open Walkthrough');
    await editor.pick('Get Started with Game of Life & Spider');
    // An earlier test may have completed the step, which folds it.
    await editor.page.getByText('Draw and run').click();
    await editor.page.getByRole('button', { name: 'Open the board' }).click();
    const screen = await lifeScreen();
    assert.ok(await editor.page.getByText('Learn the rules').isVisible());
    // Either group may have the focus now, so the walkthrough is closed by its own tab.
    await editor.page
      .getByRole('tab', { name: /^Walkthrough/ })
      .getByRole('button', { name: /^Close/ })
      .click();

    await screen.openTab('Patterns');
    await screen.button('Open on its own board').first().click();
    await screen.button('About Glider').waitFor();
    await screen.openTab('Board');
    assert.equal(await screen.field('Edges').inputValue(), 'none');
    await screen.press('Back to the classic 20 × 20');
    await screen.hasSize(20, 20);
    await screen.enter('Go to generation', 100);
    await screen.shows(100, 4);
    await screen.says(/met a dead edge at generation \d+/);
    await editor.runCommand('Game of Life: Toggle Explain');
    await screen.press('Tools', 'Clear');
    await screen.frame.getByText('Live neighbours').waitFor();
  });

  it('edits the notes with an undo step at each pause, and opens the next file with the same drawer', async () => {
    await editor.setSettings({ 'gameOfLife.rememberDrawer': true });
    const screen = await openPattern('first.rle', `#N Old\n${GLIDER}`);
    await screen.press('About Old', 'Edit name and comments');
    await screen.field('Name').fill('New ');
    await screen.button('About New').waitFor();
    await eventually(async () => assert.ok(await editor.isDirty()));
    assert.equal(await screen.field('Name').inputValue(), 'New ');
    await screen.field('Comments').fill('One\nTwo');
    await assertAccessible(screen.frame);
    await screen.press('Apply');
    await screen.frame.locator('.about').getByText('Two').waitFor();
    await saveFile();
    assert.equal(readFile('first.rle'), `#N New\n#C One\n#C Two\n${GLIDER}`);
    await screen.keys('ControlOrMeta+z');
    await eventually(async () => assert.equal(await screen.frame.locator('.about').innerText(), 'New'));

    await screen.press('Edit name and comments');
    await screen.field('Name').fill('Mistake');
    await screen.button('About Mistake').waitFor();
    await screen.press('Cancel');
    await screen.button('About New').waitFor();
    await editor.closeAll();

    const next = await openPattern('second.rle', `#C Words\n${GLIDER}`);
    await next.frame.locator('.about').getByText('Words').waitFor();
  });
});
