import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { startEditor, type Editor } from '../support/editor';
import { LifeScreen } from '../support/lifeScreen';

const VERSIONS = {
  'row.life': ['{ "cells": [".", "OOO"] }', '{ "cells": [".", "OOOO"] }'],
  'row.rle': ['3o!', '4o!'],
};

describe('A changed file in Source Control', () => {
  // An editor of its own, since a repository changes what the other tests would see.
  let editor: Editor;
  before(async () => {
    editor = await startEditor();
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=', ...args], {
        cwd: editor.folder,
        stdio: 'pipe',
      });
    const write = (version: number) =>
      Object.entries(VERSIONS).forEach(([name, texts]) => writeFileSync(editor.path(name), texts[version]));
    write(0);
    git('init');
    git('add', '.');
    git('commit', '--no-gpg-sign', '-m', 'Rows');
    write(1);
    await editor.reloadWindow();
    await editor.page.getByRole('tab', { name: /^Source Control/ }).click();
  });
  afterEach(() => editor.closeAll());
  after(() => editor?.close());

  for (const name of Object.keys(VERSIONS)) {
    it(`${name} shows both versions, and the old one runs but is read-only`, async () => {
      await editor.page.locator('.scm-view .resource').getByText(name).click();
      const [old, current] = (await editor.webviews(2, '.count')).map((frame) => new LifeScreen(frame, editor));
      await current.shows(0, 4);
      await old.says(/read-only/);
      await old.board.click();
      await old.press('Step');
      await old.shows(1, 3);
      assert.equal(await editor.isDirty(), false);
    });
  }
});
