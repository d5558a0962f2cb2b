import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { editor, eventually } from '../support/editor';
import { REDO, SUGGEST, TEXT_START } from '../support/keys';
import { BLINKER, GLIDER } from '../support/lifeGame';
import { lifeFile, lifeScreen, LifeScreen, openPattern, readFile, saveFile } from '../support/lifeScreen';
import { picture, type Points } from '../support/reference';

const SMALL =
  '{\r\n\t// mine\r\n\t"colour": "red", "width": 4, "height": 2,\r\n\t"cells": [\r\n\t\t"O...",\r\n\t\t"...."\r\n\t]\r\n}\r\n';

describe('A .life file', () => {
  afterEach(() => editor.closeAll());

  it('changes by one character for one click, and not at all by running', async () => {
    const screen = await openPattern('small.life', SMALL);
    await screen.hasSize(4, 2);
    await screen.press('Step');
    await screen.says(/Press Reset to draw again/);
    assert.equal(await editor.isDirty(), false);
    await screen.press('Reset');
    await screen.click([2, 1]);
    await screen.press('Step');
    await screen.shows(1, 0);
    await saveFile();
    assert.equal(readFile('small.life'), SMALL.replace('"...."', '"..O."'));
    await screen.shows(1, 0);
  });

  it('takes sixty quick clicks as sixty undo steps, and a drag or Clear as one', async () => {
    const screen = await openPattern('quick.life', '');
    const squares = Array.from({ length: 60 }, (_, index): Points[0] => [index % 20, Math.floor(index / 20)]);
    await screen.click(...squares);
    await screen.drag([0, 10], [19, 10]);
    await screen.shows(0, 80);
    await screen.press('Clear');
    await screen.shows(0, 0);
    for (const population of [80, 60, 59, 58]) {
      await screen.keys('ControlOrMeta+z');
      await screen.shows(0, population);
    }
    await screen.keys(REDO);
    await screen.showsCells(squares.slice(0, 59));
    await editor.runCommand('File: Revert File');
    await screen.shows(0, 0);
  });

  it('starts from New Pattern File, and is saved under a name', async () => {
    await editor.runCommand('Game of Life: New Pattern File');
    await (await lifeScreen()).click(...GLIDER);
    await (await lifeScreen()).shows(0, 5);
    await editor.backupWritten('Untitled-1.life');
    await editor.reloadWindow();
    const screen = await lifeScreen();
    await screen.showsCells(GLIDER);
    assert.deepEqual([await editor.tabs.count(), await editor.isDirty()], [1, true]);
    await screen.board.focus();
    await editor.page.keyboard.press('ControlOrMeta+s');
    await editor.answerFileDialog('new.life');
    await eventually(() => assert.deepEqual(picture(...JSON.parse(readFile('new.life')).cells), GLIDER));
    await editor.tabs.getByText('new.life').waitFor();
    await eventually(async () => (await lifeScreen()).showsCells(GLIDER));
  });

  it('follows its text, which follows it and has completion', async () => {
    const screen = await openPattern('pair.life', '{\n"width": 4, "height": 2, "cells": ["O...", "...."]\n}');
    await editor.page.getByRole('button', { name: 'Show Text Beside Board' }).click();
    const text = editor.page.locator('.part.editor .view-lines');
    await text.waitFor();
    await screen.hasSize(4, 2);
    await screen.click([3, 1]);
    await text.getByText('"...O"').waitFor();

    await text.click();
    await screen.keys(TEXT_START, 'End');
    await eventually(async () => {
      await screen.keys('Escape', SUGGEST);
      await editor.page.locator('.suggest-widget').getByText('edges').first().waitFor({ timeout: 2000 });
    });
    await screen.keys('Escape');
    await editor.page.keyboard.insertText('?');
    await screen.frame.getByText('pair.life cannot be read').waitFor();
    await screen.keys('Backspace');
    await editor.page.keyboard.insertText('"generation": "7",');
    await screen.shows(7, 2);
  });

  it('is one document in two editors, and follows the disk', async () => {
    await openPattern('twice.life', lifeFile(GLIDER));
    await editor.runCommand('View: Split Editor Right');
    const [left, right] = (await editor.webviews(2, '.count')).map((frame) => new LifeScreen(frame));
    writeFileSync(editor.path('twice.life'), lifeFile(BLINKER));
    await left.showsCells(BLINKER);
    await right.click([0, 0]);
    await left.showsCells([[0, 0], ...BLINKER]);
  });

  it('keeps an unsaved drawing over a reload', async () => {
    const screen = await openPattern('hot.life', lifeFile(GLIDER));
    await screen.click([9, 9]);
    await screen.shows(0, 6);
    await editor.backupWritten('hot.life');
    await editor.reloadWindow();
    await (await lifeScreen()).showsCells([...GLIDER, [9, 9]]);
    assert.deepEqual([await editor.isDirty(), readFile('hot.life')], [true, lifeFile(GLIDER)]);
  });

  it('shows the cause and line if broken, and is left alone', async () => {
    const broken = '{\n  "cells": [\n    "O?O"\n  ]\n}';
    writeFileSync(editor.path('broken.life'), broken);
    await editor.openFile('broken.life');
    const page = await editor.webview('[role=alert]');
    assert.match(await page.getByRole('alert').innerText(), /^Line 3: .*"\?"/);
    assert.equal(await page.getByRole('application').count(), 0);
    await page.getByRole('button', { name: 'Open as text' }).click();
    await editor.page.locator('.part.editor .view-lines').getByText('"O?O"').waitFor();
    assert.equal(readFile('broken.life'), broken);
  });

  it('shows its name and description as plain text', async () => {
    const name = '<img src=x onerror=alert(1)> & co';
    const screen = await openPattern('named.life', lifeFile(GLIDER, { name, description: '<b>bold</b>' }));
    await screen.press(`About ${name}`);
    assert.match(
      await screen.frame.locator('.about').innerText(),
      /<img src=x onerror=alert\(1\)> & co\s+<b>bold<\/b>/,
    );
  });
});
