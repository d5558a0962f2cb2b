import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { paintedBox, tourComparison } from '../support/comparisonTour';
import { assertAccessible, type Editor, eventually, startEditor } from '../support/editor';
import { commitAll, git } from '../support/git';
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
    const write = (version: number) =>
      Object.entries(VERSIONS).forEach(([name, texts]) => writeFileSync(editor.path(name), texts[version]));
    write(0);
    git(editor.folder, 'init');
    commitAll(editor.folder);
    write(1);
    await editor.reloadWindow();
    await editor.page.getByRole('tab', { name: /^Source Control/ }).click();
  });
  afterEach(() => editor.closeAll());
  after(() => editor?.close());

  for (const name of Object.keys(VERSIONS)) {
    it(`${name} shows both versions with the change marked, and the old one runs but is read-only`, async () => {
      await editor.page.locator('.scm-view .resource').getByText(name).click();
      const [old, current] = (await editor.webviews(2, '.count')).map((frame) => new LifeScreen(frame, editor));
      await current.shows(0, 4);
      await old.says(/read-only/);
      for (const { frame } of [old, current]) await frame.getByText('1 added, 0 removed').waitFor();
      await eventually(async () => assert.ok(await paintedBox(current.frame, 'added')));
      assert.equal(await paintedBox(old.frame, 'added'), undefined);
      await assertAccessible(current.frame);

      // The three cells that both have stay in the same place on both, when one is zoomed.
      const fitted = await paintedBox(current.frame, 'alive');
      await old.board.press('-');
      await eventually(async () => {
        const [left, right] = await Promise.all([old, current].map(({ frame }) => paintedBox(frame, 'alive')));
        assert.notDeepEqual(right, fitted);
        assert.deepEqual(left, right);
      });
      await old.board.click();
      await old.press('Step');
      await old.shows(1, 3);
      assert.equal(await editor.isDirty(), false);
    });
  }

  it('is compared with the last commit on one board', () => tourComparison(editor));
});
