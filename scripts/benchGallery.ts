// Measures the gallery in a real window, on a small folder and a large one. docs/gallery.md has the method.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { LIBRARY } from '../src/core/life/library/library';
import { type Editor, startEditor } from '../test/support/editor';
import { GalleryScreen, writeFiles } from '../test/support/galleryScreen';
import { runScript } from './run';

const SIZES = [100, 10_000];
const RUNS = Number(process.env.LIFE_RUNS ?? 3);
const SCREENS = 100;
/** Identifying a larger folder takes many minutes, so it is measured while that goes on. */
const MOST_IDENTIFIED = 1000;
/** By then the window has finished its own start, which would otherwise compete for the processor. */
const START_UP_MS = 5000;
const PATIENCE = { timeout: 600_000 };

type Figures = Record<string, number>;

function writePatterns(editor: Editor, count: number): void {
  const files = Array.from({ length: count }, (_, index): [string, string] => {
    const { id, name, description, rule = 'B3/S23', rle } = LIBRARY[index % LIBRARY.length];
    return [`${index}-${id}.rle`, `#N ${name} ${index}\n#C ${description}\nx = 0, y = 0, rule = ${rule}\n${rle}\n`];
  });
  rmSync(editor.path('bench'), { recursive: true, force: true });
  writeFiles('bench', Object.fromEntries(files), editor);
}

async function hostMegabytes(editor: Editor): Promise<number> {
  const pid = String(await editor.extensionHostPid());
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', pid], { encoding: 'utf8' })) / 1024;
}

/** In a fresh window, so the time includes loading the extension, the page and a worker. */
async function browse(editor: Editor): Promise<{ gallery: GalleryScreen; began: number; ms: number; before: number }> {
  const { page } = editor;
  await editor.reloadWindow();
  await page.waitForTimeout(START_UP_MS);
  const before = await hostMegabytes(editor);
  await page.evaluate("addEventListener('pointerdown', () => (globalThis.clickedAt = Date.now()), true)");
  await editor.runCommand('Game of Life: Browse Patterns');
  const gallery = await GalleryScreen.find(editor);
  const painted = await gallery.painted();
  const began = await page.evaluate<number>('globalThis.clickedAt');
  return { gallery, began, ms: painted - began, before };
}

/** Jumps through the whole list, and gives the most cards that the page has held. */
async function scrollThrough(gallery: GalleryScreen, offset: number): Promise<number> {
  let most = 0;
  for (let screen = 0; screen < SCREENS; screen++) {
    const share = (screen + offset) / SCREENS;
    await gallery.frame.getByRole('listbox').evaluate((pane, to) => (pane.scrollTop = pane.scrollHeight * to), share);
    await gallery.painted();
    most = Math.max(most, await gallery.frame.getByRole('option').count());
  }
  return most;
}

/** The times from `began` until the background passes end. */
async function passes(gallery: GalleryScreen, count: number, began: number, cache: string): Promise<Figures> {
  await gallery.frame.getByText(/^(Reading|Looking)/).waitFor({ state: 'hidden', ...PATIENCE });
  const read = { [`All read, ${cache}, ms`]: Date.now() - began };
  if (count > MOST_IDENTIFIED) return read;
  await gallery.frame.getByRole('progressbar').waitFor({ state: 'hidden', ...PATIENCE });
  return { ...read, [`All identified, ${cache}, ms`]: Date.now() - began };
}

/** New files have new times, so the cache knows none of them. */
async function measure(editor: Editor, count: number): Promise<Figures> {
  writePatterns(editor, count);
  const { gallery, began, ms, before } = await browse(editor);
  const figures: Figures = { 'First screen, no cache, ms': ms, ...(await passes(gallery, count, began, 'no cache')) };
  const growth = async (): Promise<number> => (await hostMegabytes(editor)) - before;
  figures['Host growth by then, MB'] = await growth();
  figures['Most cards in the page'] = await scrollThrough(gallery, 0);
  figures[`Host growth after ${SCREENS} screens, MB`] = await growth();
  await scrollThrough(gallery, 0.5);
  figures[`Host growth after ${SCREENS} other screens, MB`] = await growth();
  await editor.closeAll();

  const again = await browse(editor);
  figures['First screen, with cache, ms'] = again.ms;
  Object.assign(figures, await passes(again.gallery, count, again.began, 'with cache'));
  await editor.closeAll();
  return figures;
}

runScript(async () => {
  const editor = await startEditor();
  try {
    for (const count of process.argv.length > 2 ? process.argv.slice(2).map(Number) : SIZES) {
      const runs: Figures[] = [];
      while (runs.length < RUNS) runs.push(await measure(editor, count));
      console.log(`\n| ${count} files, ${RUNS} runs | Median | Least | Most |\n| --- | ---: | ---: | ---: |`);
      for (const name of Object.keys(runs[0])) {
        const values = runs.map((figures) => Math.round(figures[name])).sort((a, b) => a - b);
        console.log(`| ${name} | ${values[RUNS >> 1]} | ${values[0]} | ${values[RUNS - 1]} |`);
      }
    }
  } finally {
    await editor.close();
  }
});
