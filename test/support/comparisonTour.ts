// The same steps prove the wiring of comparisons on both extension hosts.
import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import type { Frame } from 'playwright-core';
import { assertAccessible, type Editor, eventually } from './editor';
import { commitAll, git } from './git';
import { openPattern } from './lifeScreen';

/** Waits until the comparison that is in view shows a text, and returns its page. */
export function comparisonSays(editor: Editor, text: RegExp): Promise<Frame> {
  return eventually(async () => {
    const frame = await editor.webview('.comparison, .message');
    assert.match(await frame.locator('main').innerText({ timeout: 1000 }), text);
    return frame;
  });
}

/** The box round the pixels that are painted in one of the page's colours, if any are. */
export function paintedBox(frame: Frame, colour: string): Promise<number[] | undefined> {
  return frame.locator('.stage canvas').evaluate((canvas: HTMLCanvasElement, name) => {
    const probe = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    probe.fillStyle = getComputedStyle(document.body).getPropertyValue(`--${name}`);
    probe.fillRect(0, 0, 1, 1);
    const [wanted] = new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer);
    const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    );
    let box: number[] | undefined;
    new Uint32Array(data.buffer).forEach((pixel, index) => {
      const [x, y] = [index % canvas.width, Math.floor(index / canvas.width)];
      if (pixel === wanted) box = [Math.min(box?.[0] ?? x, x), box?.[1] ?? y, Math.max(box?.[2] ?? x, x), y];
    });
    return box;
  }, colour);
}

export async function tourComparison(editor: Editor): Promise<void> {
  const [folder, name] = [editor.path('history'), 'history/glider.rle'];
  mkdirSync(folder);
  try {
    writeFileSync(editor.path(name), '#C Alone\nbo$2bo$3o!');
    git(folder, 'init');
    commitAll(folder);
    git(folder, 'repack', '-ad');
    await openPattern(name, '#C With a <b>block</b>\no$4bo$5bo$3b3o4$8b2o$8b2o!', editor);
    await editor.runCommand('Game of Life: Compare with Last Commit');
    const frame = await comparisonSays(editor, /5 added, 0 removed.*moved by 3, 1.*Alone → With a <b>block<\/b>/s);
    await eventually(async () => assert.ok(await paintedBox(frame, 'added')));
    assert.equal(await paintedBox(frame, 'removed'), undefined);
    await frame.getByRole('application', { name: 'Life board' }).press('p');
    await comparisonSays(editor, /Change 2 of 2, at 8, 7: 4 added/);
    await assertAccessible(frame);

    await frame.getByRole('button', { name: 'Run' }).click();
    await comparisonSays(editor, /They part in generation \d+, at/);
    await frame.getByRole('checkbox', { name: /moved by 3, 1/ }).click();
    await comparisonSays(editor, /Generation 0.*10 added, 5 removed/s);
    await eventually(async () => assert.ok(await paintedBox(frame, 'removed')));

    writeFileSync(editor.path(name), 'bo$2bo$3o$o!');
    await comparisonSays(editor, /1 added, 0 removed/);
    commitAll(folder);
    await comparisonSays(editor, /0 added, 0 removed/);
  } finally {
    await editor.closeAll();
    rmSync(folder, { recursive: true, force: true });
  }
}
