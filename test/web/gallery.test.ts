import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { editor } from '../support/editor';
import { SAMPLES } from '../support/FakeGallery';
import { GalleryScreen, writeFiles } from '../support/galleryScreen';

describe('The gallery on the web', () => {
  afterEach(async () => {
    await editor.closeAll();
    rmSync(editor.path('gallery'), { recursive: true });
  });

  it('identifies, draws, previews and follows the disk', async () => {
    writeFiles('gallery', SAMPLES);
    await editor.runCommand('Game of Life: Browse Patterns');
    const gallery = await GalleryScreen.find();
    await gallery.search.fill('gallery c/2');
    await gallery.shows('lwss.rle');
    await gallery.painted();
    await gallery.previewRuns();
    // On Linux, VS Code's watcher can miss a folder that was made together with its parent, as `ships` was.
    writeFiles('gallery', { 'new.rle': SAMPLES['ships/lwss.rle'] });
    await gallery.shows('new.rle', 'lwss.rle');
    assert.deepEqual(editor.activeHosts(), ['web']);
  });
});
