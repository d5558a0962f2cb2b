// Drives the model of documents in the real window.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { cellsInText, type DocumentKind, type Driver, fileText, START } from './documentModel';
import { editor } from './editor';
import { eventually } from './eventually';
import { lifeScreen, openPattern, readFile } from './lifeScreen';
import { sorted } from './reference';

/** Opens a file that shows `START`. Its name sorts first, so that the Explorer has it in view. */
export async function windowDriver(kind: Exclude<DocumentKind, 'scratch'>, stem: string): Promise<Driver> {
  let name = `0${stem}.${kind === 'life' ? 'life' : 'rle'}`;
  let screen = await openPattern(name, fileText(kind, START));
  if (kind === 'rle beside its text') {
    await editor.page.getByRole('button', { name: 'Show Text Beside Board' }).click();
    await editor.page.locator('.part.editor .view-lines').waitFor();
  }
  const findBoard = async () => {
    await eventually(async () => {
      screen = await lifeScreen();
      await screen.board.focus({ timeout: 2000 });
    });
    await editor.tab(name).first().click();
  };
  const press = async (key: string) => {
    await screen.board.focus();
    await screen.keys(key);
  };
  let isMarked = false;
  await findBoard();
  return {
    draw: (square) => screen.click(square),
    select: async (area) => {
      await press('Escape');
      await screen.says(/Click or drag/);
      if (!area) return;
      const [left, top, width, height] = area;
      await screen.drag([left, top], [left + width - 1, top + height - 1], 'Shift');
      await screen.says(new RegExp(`Selected ${width} × ${height}`));
    },
    turn: () => press('r'),
    undo: () => press('ControlOrMeta+z'),
    redo: () => press('ControlOrMeta+Shift+z'),
    save: async (mustOverwrite) => {
      await press('ControlOrMeta+s');
      if (mustOverwrite) await editor.answerModal('Overwrite');
      // A save of an unmarked file shows nothing, and must end before the next step.
      else if (!isMarked) await editor.page.waitForTimeout(1000);
    },
    revert: () => editor.runCommand('File: Revert File'),
    changeOnDisk: async (text) => writeFileSync(editor.path(name), text),
    rename: async () => {
      await editor.renameFile(name, (name = `0${name}`));
      await findBoard();
    },
    reload: async () => {
      await editor.backupsSettle();
      await editor.reloadWindow();
      await findBoard();
    },
    expect: async ({ cells, marked, file }) => {
      isMarked = marked;
      await eventually(async () => {
        screen = await lifeScreen();
        const { alive, newborn } = await screen.painted();
        const marks = await editor.tab(name).evaluateAll((tabs) => tabs.map((tab) => tab.matches('.dirty')));
        assert.deepEqual(
          { cells: sorted([...alive, ...newborn]), marks: [...new Set(marks)], file: cellsInText(readFile(name)) },
          { cells, marks: [marked], file },
        );
      });
    },
  };
}
