import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { assertAccessible, editor, eventually } from '../support/editor';
import { LifeScreen } from '../support/lifeScreen';
import { SoupScreen } from '../support/soupScreen';

describe('Search Soups', () => {
  afterEach(async () => {
    await editor.closeAll();
    rmSync(editor.path('soups.json'), { force: true });
  });

  it('searches, outlives a reload, saves, and shows where a soup makes an object', async () => {
    let search = await SoupScreen.open();
    await search.passes(0);
    await search.field('Seed').fill('mine');
    await search.frame.getByText('The search below is still B3/S23').waitFor();
    await search.button('New search').dblclick();
    await search.frame.getByText('is kept under Earlier searches').waitFor();
    await search.passes(0);
    await search.field('Rule').fill('/2/3');
    await search.button('New search').click();
    await search.frame.getByRole('alert').getByText('it has 3 states').waitFor();
    const soups = await search.pause();
    const seed = await search.field('Seed').inputValue();
    assert.equal(seed, 'mine');
    await assertAccessible(search.frame);

    await editor.reloadWindow();
    search = await SoupScreen.find();
    await search.button('Resume').waitFor();
    assert.deepEqual([await search.soups(), await search.field('Seed').inputValue()], [soups, seed]);
    await search.button('Save as JSON').click();
    await editor.answerFileDialog('soups.json');
    await eventually(() => assert.equal(JSON.parse(readFileSync(editor.path('soups.json'), 'utf8')).seed, seed));

    for (const key of ['End', 'ArrowRight', 'Enter']) await search.objects.press(key);
    const board = new LifeScreen(await editor.webview('.life'));
    await board.help.getByText(/^Soup \d+ makes the \w+ at generation/).waitFor();
  });
});
