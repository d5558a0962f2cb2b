import assert from 'node:assert/strict';
import { editor } from '../support/editor';
import { LifeScreen } from '../support/lifeScreen';
import { SoupScreen } from '../support/soupScreen';

describe('Search Soups on the web', () => {
  afterEach(() => editor.closeAll());

  it('searches, carries on after its tab was closed, and opens an object', async () => {
    let search = await SoupScreen.open();
    await search.passes(0);
    const soups = await search.pause();
    const seed = await search.field('Seed').inputValue();
    await editor.closeAll();

    search = await SoupScreen.open();
    await search.passes(soups);
    assert.equal(await search.field('Seed').inputValue(), seed);
    await search.pause();
    await search.objects.press('End');
    await search.button('beehive xs6_696').click();
    await new LifeScreen(await editor.webview('.life')).frame.getByText('Population 6').waitFor();
    assert.deepEqual(editor.activeHosts(), ['web']);
  });
});
