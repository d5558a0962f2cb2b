// Takes the pictures of the README and the docs, in the installed extension.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { startEditor, type Editor } from '../test/support/editor';
import { lifeFile, openPattern, openScratch } from '../test/support/lifeScreen';
import { moved } from '../test/support/positions';
import { picture } from '../test/support/reference';
import { SpiderScreen } from '../test/support/spiderScreen';
import { inProject, runScript } from './run';

const SCENES: Record<string, (editor: Editor) => Promise<void>> = {
  async life(editor) {
    const screen = await openPattern('gun.life', lifeFile([], { width: 50, height: 28 }), editor);
    await screen.hasSize(50, 28);
    await screen.openTab('Patterns');
    await screen.place('Eater 1', [42, 24]);
    await screen.place('Gosper glider gun', [24, 6]);
    await screen.enter('Search patterns', '');
    await editor.runCommand('Game of Life: Save Start Position');
    await screen.press('Run');
    await screen.passes(130);
    await screen.says(/period 30/);
    await screen.press('Stop');
    await screen.says(/after Step or Run/);
    await screen.frame.getByRole('heading', { name: 'Guns' }).evaluate((heading: HTMLElement) => {
      heading.offsetParent?.scrollTo(0, heading.offsetTop - 92);
    });
  },

  async plain(editor) {
    const screen = await openScratch(editor);
    await screen.click(...moved(picture('.O', '..O', 'OOO'), 2, 2));
    await screen.drag([7, 12], [16, 12]);
    await screen.press('Step', 'Step', 'Step', 'Step');
    await screen.passes(3);
  },

  async analyse(editor) {
    const cells = moved(picture('.OO', 'OO', '.O'), 7, 5);
    const screen = await openPattern('r-pentomino.life', lifeFile(cells, { width: 16, height: 12 }), editor);
    await screen.hasSize(16, 12);
    await screen.openTab('Analyse');
    await screen.press('Census');
    await screen.frame.locator('.census').waitFor();
    await screen.field('Explain').check();
    await editor.page.mouse.move(...(await screen.aim())(8, 6));
    await screen.says(/overcrowding/);
  },

  async spider(editor) {
    const game = await SpiderScreen.open(editor);
    await game.click(7, 3, 2, 5, 1, 8);
    await game.seat('Red', 'Computer: perfect');
    await game.showTools();
    await game.field('Show outcomes').check();
    await game.button('Hint').click();
    await game.shows({ note: /two threats/ });
  },
};

/** The packaged README holds its pictures, and flat colours pack a fifth smaller without the browser's row filters. */
function repack(path: string): void {
  writeFileSync(path, encode(decode(readFileSync(path)), { zlib: { level: 9, mem: 12 } }));
}

runScript(async () => {
  const folder = inProject('media', 'screenshots');
  mkdirSync(folder, { recursive: true });
  const editor = await startEditor({ deviceScaleFactor: 1.5, settings: { 'breadcrumbs.enabled': false } });
  try {
    await editor.setPaneWidth(1080, 680);
    for (const [name, arrange] of Object.entries(SCENES)) {
      await arrange(editor);
      const path = `${folder}/${name}.png`;
      await editor.screenshot(path, 'editor');
      repack(path);
      await editor.closeAll();
    }
  } finally {
    await editor.close();
  }
});
