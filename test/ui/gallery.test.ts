import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import { assertAccessible, editor, eventually } from '../support/editor';
import { SAMPLES } from '../support/FakeGallery';
import { GalleryScreen, writeFiles } from '../support/galleryScreen';
import { lifeScreen, openPattern } from '../support/lifeScreen';

const FOLDER = 'a gallery';

async function browse(): Promise<GalleryScreen> {
  // A window that has just opened may not be watching the disk yet.
  await editor.runCommand('Refresh Explorer');
  await editor.explorerMenu(FOLDER, 'Browse Patterns');
  return GalleryScreen.find();
}

describe('The gallery', () => {
  beforeEach(() => writeFiles(FOLDER, { ...SAMPLES, 'bad <i>.rle': 'x = 3, y = 3\nbo$2b?o!' }));
  afterEach(async () => {
    await editor.closeAll();
    rmSync(editor.path(FOLDER), { recursive: true });
  });

  it('previews, searches, follows the disk and opens', async () => {
    const { keyboard } = editor.page;
    const gallery = await browse();
    await gallery.shows('bad <i>.rle', 'Blinker', 'block.rle', 'Glider', 'lwss.rle');
    await gallery.frame.getByRole('option', { name: /^bad.*Line 2/ }).waitFor();
    await gallery.painted();
    await gallery.frame.locator('[role=listbox]:focus').waitFor();
    await keyboard.press('ArrowRight');
    await gallery.selects('Blinker');
    await gallery.previewRuns();

    await keyboard.type('c/4');
    await gallery.shows('Glider', 'Blinker');
    await gallery.frame.getByRole('status').getByText('1 match, and 1 mention').waitFor();
    await assertAccessible(gallery.frame);

    await gallery.search.fill('c/2 orthogonal');
    await gallery.shows('lwss.rle');
    renameSync(editor.path(`${FOLDER}/ships`), editor.path(`${FOLDER}/the fleet`));
    writeFiles(FOLDER, { 'block.rle': SAMPLES['ships/lwss.rle'] });
    await gallery.shows('block.rle', 'lwss.rle');
    await gallery.frame.locator('[title="the fleet/lwss.rle"]').click();
    await keyboard.press('Enter');
    await (await lifeScreen()).shows(0, 9);
    await editor.tab('lwss.rle').waitFor();
  });

  it('holds only the cards in view, keeps its search and place over a reload, and honours reduced motion', async () => {
    writeFiles(FOLDER, Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`row${at}.rle`, '3o!'])));
    let gallery = await browse();
    await gallery.search.fill('row');
    await gallery.frame.getByRole('status').getByText('200 matches', { exact: true }).waitFor();
    for (const key of ['ArrowDown', 'End', 'ArrowLeft']) await editor.page.keyboard.press(key);
    await gallery.selects('row198.rle');
    assert.ok((await gallery.frame.getByRole('option').count()) < 60);

    await editor.page.emulateMedia({ reducedMotion: 'reduce' });
    try {
      await editor.reloadWindow();
      gallery = await GalleryScreen.find();
      await gallery.selects('row198.rle');
      await gallery.painted();
      assert.equal(await gallery.search.inputValue(), 'row');
      await gallery.frame.getByText('Generation 0').waitFor();
      await gallery.frame.getByRole('button', { name: 'Run preview' }).click();
      await gallery.previewRuns();
    } finally {
      await editor.page.emulateMedia({ reducedMotion: null });
    }
  });

  it("stamps the workspace's patterns from the Patterns tab", async () => {
    const screen = await openPattern(`${FOLDER}/board.life`, '');
    await screen.openTab('Patterns');
    await screen.field('Search patterns').fill('gallery lwss p4');
    await screen.button('lwss.rle').waitFor();
    await assertAccessible(screen.frame);
    await screen.place('lwss.rle', [9, 9]);
    await eventually(async () => assert.ok(await editor.isDirty()));
    await screen.shows(0, 9);
  });
});
