import { writeFileSync } from 'node:fs';
import { comparisonSays } from '../support/comparisonTour';
import { editor } from '../support/editor';
import { openPattern, openScratch } from '../support/lifeScreen';

describe('A comparison', () => {
  afterEach(() => editor.closeAll());

  it('has the unsaved drawing, also after a reload', async () => {
    const screen = await openPattern('drawn.rle', 'x = 20, y = 20, rule = B3/S23:P20,20\n3o!');
    await screen.click([10, 10]);
    await screen.shows(0, 4);
    await editor.runCommand('Game of Life: Compare with Saved');
    await comparisonSays(editor, /1 added, 0 removed/);
    await editor.backupWritten('drawn.rle');
    await editor.reloadWindow();
    await comparisonSays(editor, /1 added, 0 removed/);
  });

  it("starts from the scratch board's own menu", async () => {
    writeFileSync(editor.path('a pair.cells'), 'OO\n');
    await openScratch();
    await editor.page.locator('.editor-actions .codicon-toolbar-more').click();
    await editor.page.getByRole('menuitem', { name: 'Compare with…' }).click({ delay: 200 });
    await editor.pick('a pair.cells');
    await comparisonSays(editor, /to the scratch board.*0 added, 2 removed/is);
  });

  it('takes another file, and says what is wrong with a version', async () => {
    writeFileSync(editor.path('other.cells'), 'OO\n');
    await openPattern('own.life', '{ "cells": ["OOO"] }');
    await editor.runCommand('Game of Life: Compare with…');
    await editor.pick('other.cells');
    await comparisonSays(editor, /1 added, 0 removed/);
    writeFileSync(editor.path('other.cells'), '{');
    await comparisonSays(editor, /other\.cells cannot be read/);
    await editor.runCommand('Game of Life: Compare with Last Commit');
    await comparisonSays(editor, /own\.life \(last commit\).*not in a git repository/s);
  });
});
