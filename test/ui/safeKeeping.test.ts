import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cellsInText, fileText } from '../support/documentModel';
import { editor } from '../support/editor';
import { eventually } from '../support/eventually';
import { BLINKER, GLIDER } from '../support/lifeGame';
import { lifeFile, type LifeScreen, lifeScreen, openPattern, openScratch, readFile } from '../support/lifeScreen';
import type { Points } from '../support/reference';

const RLE = fileText('rle', GLIDER);
const WITH_DOT: Points = [...GLIDER, [9, 9]];

const marksAre = (name: string, ...marks: boolean[]) =>
  eventually(async () =>
    assert.deepEqual(await editor.tab(name).evaluateAll((tabs) => tabs.map((tab) => tab.matches('.dirty'))), marks),
  );

function ourBackups(): string[] {
  const storage = editor.path('../data/User/workspaceStorage');
  return readdirSync(storage, { recursive: true, encoding: 'utf8' }).filter((path) => /\d-[\da-f-]{36}$/.test(path));
}

async function openAndDraw(name: string, text = RLE): Promise<LifeScreen> {
  const screen = await openPattern(name, text);
  await screen.click([9, 9]);
  await marksAre(name, true);
  return screen;
}

describe('An unsaved drawing', () => {
  afterEach(() => editor.closeAll());

  it('follows a rename in the background, and keeps its mark over a reload, a click and an undo', async () => {
    await openAndDraw('0-old.rle');
    await editor.runCommand('File: New Untitled Text File');
    await editor.renameFile('0-old.rle', '0-new.rle');
    await marksAre('0-new.rle', true);
    await editor.backupWritten('0-new.rle');
    await editor.reloadWindow();
    await editor.tab('0-new.rle').click();
    const screen = await lifeScreen();
    await screen.click([8, 8]);
    await screen.shows(0, 7);
    await screen.keys('ControlOrMeta+z');
    await screen.showsCells(WITH_DOT);
    assert.deepEqual([await editor.isDirty(), readFile('0-new.rle')], [true, RLE]);
  });

  it('stays in one tab when its ending changes, and leaves no backup after Save As', async () => {
    const before = ourBackups();
    await openAndDraw('0-ending.rle');
    await editor.backupWritten('0-ending.rle');
    await editor.renameFile('0-ending.rle', '0-ending.life');
    await marksAre('0-ending.life', true);
    await eventually(async () => (await lifeScreen()).showsCells(WITH_DOT));
    await editor.backupWritten('0-ending.life');
    assert.equal(await editor.tabs.count(), 1);
    await editor.runCommand('File: Save As...');
    await editor.answerFileDialog('copy.rle');
    await marksAre('copy.rle', false);
    assert.deepEqual(cellsInText(readFile('copy.rle')), WITH_DOT);
    await eventually(() =>
      assert.deepEqual(
        ourBackups().filter((path) => !before.includes(path)),
        [],
      ),
    );
  });

  it('is one document with its text, for Undo and for Save', async () => {
    const screen = await openAndDraw('pair.rle', `#C Mine\n${RLE}`);
    await editor.page.getByRole('button', { name: 'Show Text Beside Board' }).click();
    await marksAre('pair.rle', true, true);
    await editor.page.locator('.part.editor .view-lines').getByText('Mine').click();
    await screen.keys('End', '!');
    await screen.click([8, 8]);
    await screen.shows(0, 7);
    await screen.keys('ControlOrMeta+z');
    await screen.shows(0, 6);
    await editor.runCommand('Game of Life: Save Start Position');
    await marksAre('pair.rle', false, false);
    assert.match(readFile('pair.rle'), /^#C Mine!$/m);
    assert.deepEqual(cellsInText(readFile('pair.rle')), WITH_DOT);
  });

  it('is what "Game of Life: Undo" undoes, while a text beside it has the focus', async () => {
    const screen = await openAndDraw('beside.life', lifeFile(GLIDER));
    await editor.runCommand('View: New Editor Group to the Right');
    await editor.runCommand('File: New Untitled Text File');
    const text = editor.page.locator('.part.editor .view-lines');
    await text.click();
    await editor.page.keyboard.insertText('notes');
    await editor.runCommand('Game of Life: Undo');
    await screen.shows(0, 5);
    assert.equal(await text.innerText(), 'notes');
  });

  for (const [name, kind] of [
    ['under.rle', 'rle'],
    ['under.life', 'life'],
  ] as const) {
    it(`gives way to a change on disk when it is undone in ${name}`, async () => {
      const screen = await openAndDraw(name, fileText(kind, GLIDER));
      writeFileSync(editor.path(name), fileText(kind, BLINKER));
      await screen.keys('ControlOrMeta+z');
      await screen.showsCells(BLINKER);
      await marksAre(name, false);
    });
  }

  it('is not saved without its rule unless the user agrees', async () => {
    const screen = await openPattern('rule.cells', 'OOO\n');
    await screen.openTab('Board');
    await screen.enter('Rule', 'B36/S23');
    await screen.keys('ControlOrMeta+s');
    assert.match(await editor.answerModal('Cancel'), /rule\.cells cannot hold the rule B36\/S23/);
    assert.deepEqual([await editor.isDirty(), readFile('rule.cells')], [true, 'OOO\n']);
  });

  it('comes back to the scratch board after an import and a click', async () => {
    writeFileSync(editor.path('0-import.rle'), RLE);
    const screen = await openScratch();
    await screen.drag([0, 5], [16, 5]);
    await screen.shows(0, 17);
    await editor.explorerMenu('0-import.rle', 'Import');
    await screen.shows(0, 5);
    await screen.click([9, 9]);
    await screen.shows(0, 6);
    await editor.runCommand('Game of Life: Open Earlier Drawing');
    await editor.pick('17 cells');
    await screen.shows(0, 17);
  });
});

describe('A new file', () => {
  afterEach(() => editor.closeAll());

  it('is offered in the open folder, and gets its ending', async () => {
    await editor.runCommand('Game of Life: New Pattern File');
    await (await lifeScreen()).click(...GLIDER);
    await editor.page.keyboard.press('ControlOrMeta+s');
    await editor.offersPath('Untitled-1.life');
    await editor.answerFileDialog('bare');
    await editor.tab('bare.life').waitFor();
    await eventually(async () => (await lifeScreen()).showsCells(GLIDER));
    assert.deepEqual([existsSync(editor.path('bare')), await editor.tabs.count()], [false, 1]);
  });

  it('is exported into a new folder, as what its ending says', async () => {
    await openPattern('source.rle', fileText('rle', BLINKER));
    await editor.runCommand('Game of Life: Export Picture');
    await editor.pick('PNG picture');
    await editor.answerFileDialog('made/typed.gif');
    const box = editor.page.locator('.quick-input-widget');
    await box.getByText(/does not exist/).waitFor();
    await box.getByRole('button', { name: 'OK' }).click();
    await box.getByText(/loops cleanly/).waitFor();
    await box.locator('input[type=text]').fill('0-2');
    await box.getByText(/jumps where/).waitFor();
    await editor.answerInput('0-2');
    await editor.toast('Exported typed.gif');
    assert.equal(readFileSync(editor.path('made/typed.gif'), 'latin1').slice(0, 4), 'GIF8');
  });
});
