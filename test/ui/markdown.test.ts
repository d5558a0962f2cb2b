import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { Frame, Locator } from 'playwright-core';
import { assertAccessible, editor, eventually } from '../support/editor';
import { lifeScreen } from '../support/lifeScreen';
import { fence, GLIDER, hoverAndRunFence, takeOffScratchBoard } from '../support/patternsInTexts';

async function openPreview(name: string, text: string, selector = 'life-figure'): Promise<Frame> {
  writeFileSync(editor.path(name), text);
  await editor.openFile(name);
  await editor.runCommand('Markdown: Open Preview to the Side');
  return editor.webview(selector);
}

const figureOf = (page: Frame, name: string): Locator => page.getByRole('group', { name, exact: true });
const press = (figure: Locator, name: string) => figure.getByRole('button', { name, exact: true }).click();
const shows = (figure: Locator, text: string) => figure.getByText(text, { exact: true }).waitFor();
const pixelsOf = (figure: Locator) =>
  figure.getByRole('img').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
const generationOf = async (figure: Locator) =>
  Number((await figure.getByText(/^Generation/).textContent())?.split(' ')[1]);

describe('Patterns in Markdown', () => {
  afterEach(() => editor.closeAll());

  it('steps, runs on through typing, resets and opens a fence, beside a broken one', async () => {
    const text = fence('rle generation=4', `#N <i>It's</i>\n${GLIDER}`) + fence('rle', 'x = 1, y = 1\no?!');
    const page = await openPreview('fences.md', text);
    const figure = figureOf(page, "<i>It's</i>");
    await figure.getByRole('img', { name: /^Life pattern.*3 x 3, 5 cells/ }).waitFor();
    await page.getByText('Cannot draw this pattern. Line 9: unexpected "?".').waitFor();
    const start = await pixelsOf(figure);
    await figure.getByRole('button', { name: 'Step' }).dblclick();
    await shows(figure, 'Generation 6');
    assert.notEqual(await pixelsOf(figure), start);
    await assertAccessible(page, 'life-figure, .life-figure-message');

    await press(figure, 'Run');
    await editor.tab('fences.md').click();
    await editor.page.keyboard.press('ControlOrMeta+Home');
    await editor.page.keyboard.insertText(`Words\n\n${fence('cells', 'OOO')}`);
    await page.getByRole('img', { name: /3 x 1/ }).waitFor();
    const reached = await generationOf(figure);
    await eventually(async () => assert.ok((await generationOf(figure)) > reached));
    await press(figure, 'Reset');
    await shows(figure, 'Generation 4');
    assert.equal(await pixelsOf(figure), start);

    await page.getByRole('link', { name: 'Open on a board' }).nth(1).click();
    await (await lifeScreen()).shows(4, 5);
    assert.equal(await editor.tabs.count(), 3);
    await takeOffScratchBoard();
  });

  it('follows a linked file on disk, and shows a large pattern as a still picture', async () => {
    const text = `![Linked](a%20link.rle)\n\n${fence('rle', '#N Line\nx = 0, y = 0\n20000000o!')}`;
    const page = await openPreview('links.md', text, 'life-figure[data-figure*="Line"]');
    await figureOf(page, 'Line')
      .getByText(/still picture/)
      .waitFor();
    assert.equal(await page.getByRole('button').count(), 0);
    await page.getByText(/^Cannot draw a link\.rle/).waitFor();
    writeFileSync(editor.path('a link.rle'), GLIDER);
    await editor.webview('life-figure[data-figure*="Linked, 3 x 3"]');
    writeFileSync(editor.path('a link.rle'), 'x = 4, y = 1\n4o!');
    await eventually(async () => {
      const changed = await editor.webview('life-figure[data-figure*="Linked, 4 x 1"]');
      await changed.getByRole('link', { name: 'Open on a board' }).first().click({ timeout: 3000 });
    });
    await (await lifeScreen()).shows(0, 4);
  });

  it('has a lesson, whose glider runs only while in view and while motion is welcome, and which stays beside a board', async () => {
    await editor.runCommand('Game of Life: Open the Lesson');
    const page = await editor.webview('life-figure');
    const glider = figureOf(page, 'Glider');
    assert.equal(await generationOf(glider), 0);
    assert.equal(await page.locator('.life-figure-message').count(), 0);
    await glider.scrollIntoViewIfNeeded();
    await eventually(async () => assert.ok((await generationOf(glider)) > 0));
    try {
      await editor.setSettings({ 'workbench.reduceMotion': 'on' });
      await glider.getByRole('button', { name: 'Run' }).waitFor();
    } finally {
      await editor.setSettings({ 'workbench.reduceMotion': undefined });
    }
    await page.getByRole('link', { name: 'Open on a board' }).first().click();
    await (await lifeScreen()).shows(0, 4);
    await eventually(async () => assert.equal(await editor.tabs.count(), 2));
    await editor.webview('life-figure');
    await takeOffScratchBoard();
  });

  it('shows a pattern in a hover, and runs a fence from its lens', hoverAndRunFence);

  it('keeps our icon on a .life file that is open as a board and as a text', async () => {
    writeFileSync(editor.path('icon.life'), '{ "cells": ["OOO"] }');
    await editor.openFile('icon.life');
    await lifeScreen();
    await editor.runCommand('Game of Life: Show Text Beside Board');
    await editor.page.locator('.view-line', { hasText: 'cells' }).waitFor();
    await eventually(async () =>
      assert.equal(await editor.tab('icon.life').locator('.life-json-lang-file-icon').count(), 2),
    );
  });
});
