import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { population } from '../../src/core/life/cells/measure';
import { readPattern } from '../../src/core/life/formats/read';
import { editor, eventually } from '../support/editor';
import { TEXT_END } from '../support/keys';
import { GLIDER } from '../support/lifeGame';
import {
  lifeFile,
  lifeScreen,
  openPattern,
  openScratch,
  readFile,
  saveFile,
  type LifeScreen,
} from '../support/lifeScreen';
import { picture, type Points } from '../support/reference';

const GLIDERS = { life: lifeFile(GLIDER), rle: 'x = 3, y = 3\nbo$2bo$3o!\n' };
const cellsIn = (name: string) => Number(population(readPattern(readFileSync(editor.path(name))).pattern.cells));

async function openAndDraw(name: string, text: string): Promise<LifeScreen> {
  const screen = await openPattern(name, text);
  await screen.board.click({ position: { x: 200, y: 100 } });
  await screen.shows(0, 6);
  await eventually(async () => assert.ok(await editor.isDirty()));
  return screen;
}

async function stillShows(population: number): Promise<LifeScreen> {
  return eventually(async () => {
    const screen = await lifeScreen();
    assert.equal((await screen.counts()).population, BigInt(population));
    return screen;
  });
}

/** VS Code stops restarting the host at its third end within five minutes, so reload the window before that. */
async function endExtensionHost(): Promise<void> {
  const ended = await editor.extensionHostPid();
  process.kill(ended, 'SIGKILL');
  await eventually(async () => assert.notEqual(await editor.extensionHostPid(), ended));
}

describe('An unsaved drawing', () => {
  afterEach(() => editor.closeAll());

  it('and typing into the same file both land', async () => {
    const screen = await openPattern('typed.life', '{\n"cells": ["."] // \n}');
    await editor.runCommand('Game of Life: Show Text Beside Board');
    const text = editor.page.locator('.part.editor .view-lines');
    // By place, since a click on the element may scroll the text out from under it.
    const { x, y } = (await text.boundingBox()) ?? assert.fail('No text editor');
    const squares = Array.from({ length: 20 }, (_, x): Points[0] => [x, 0]);
    for (const square of squares) {
      await screen.click(square);
      await editor.page.mouse.click(x + 100, y + 200);
      await screen.keys(TEXT_END);
      await editor.page.keyboard.insertText(square[0] === 0 ? ' // x' : 'x');
    }
    await screen.showsCells(squares);
    await saveFile();
    assert.deepEqual([cellsIn('typed.life'), readFile('typed.life').endsWith(`} // ${'x'.repeat(20)}`)], [20, true]);
  });

  for (const [ending, text] of Object.entries(GLIDERS)) {
    describe(`in a .${ending} file`, () => {
      it('outlives a change on disk, which a save does not overwrite unasked', async () => {
        const name = `changed.${ending}`;
        const screen = await openAndDraw(name, text);
        writeFileSync(editor.path(name), `${text}\n\n`);
        await screen.keys('ControlOrMeta+s');
        if (ending === 'life') await editor.toast(/content of the file is newer/);
        else await editor.answerModal('Cancel');
        await screen.shows(0, 6);
        assert.equal(readFile(name), `${text}\n\n`);
      });

      it('outlives a rename in the Explorer', async () => {
        const [name, newName] = [`a-old.${ending}`, `a-new.${ending}`];
        await openAndDraw(name, text);
        await editor.explorerMenu(name, 'Rename');
        await editor.page.locator('.explorer-folders-view input').fill(newName);
        await editor.page.keyboard.press('Enter');
        await editor.tabs.getByText(newName).waitFor();
        await (await stillShows(6)).board.focus();
        await saveFile();
        assert.deepEqual([cellsIn(newName), existsSync(editor.path(name))], [6, false]);
      });

      it("outlives the file's deletion", async () => {
        const name = `a-deleted.${ending}`;
        await openAndDraw(name, text);
        const listed = editor.page.locator('.explorer-folders-view').getByText(name);
        await listed.waitFor();
        rmSync(editor.path(name));
        await listed.waitFor({ state: 'detached' });
        await stillShows(6);
        await saveFile();
        assert.equal(cellsIn(name), 6);
      });

      it('outlives the file being made read-only, and can be saved elsewhere', async () => {
        const name = `locked.${ending}`;
        const screen = await openAndDraw(name, text);
        chmodSync(editor.path(name), 0o444);
        await screen.board.click({ position: { x: 300, y: 100 } });
        await screen.shows(0, 7);
        await editor.runCommand('File: Save As...');
        await editor.answerFileDialog(`free.${ending}`);
        await eventually(() => assert.equal(cellsIn(`free.${ending}`), 7));
        assert.equal(readFile(name), text);
      });

      it('outlives the extension host', async () => {
        const name = `orphan.${ending}`;
        const screen = await openAndDraw(name, text);
        await editor.backupWritten(name);
        await endExtensionHost();
        await screen.press('Step');
        await screen.frame.getByText('The extension is not answering').waitFor();
        await editor.reloadWindow();
        await (await stillShows(6)).board.focus();
        assert.equal(readFile(name), text);
        await saveFile();
        assert.equal(cellsIn(name), 6);
      });
    });
  }

  it('in the scratch panel outlives the extension host', async () => {
    const cells = picture('O.O.O');
    const screen = await openScratch();
    await screen.click(...cells);
    await screen.press('Step');
    await screen.shows(1, 0);
    await endExtensionHost();
    await editor.runCommand('Game of Life: Open');
    await (await stillShows(3)).showsCells(cells);
    await eventually(async () => assert.equal(await editor.tabs.count(), 1));
  });
});
