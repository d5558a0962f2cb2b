import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';

const spiderTabs = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith('spider.panel'));

const showsOnePanel = () =>
  eventually(() =>
    assert.deepEqual(
      spiderTabs().map(({ label, isActive }) => [label, isActive]),
      [['Spider', true]],
    ),
  );

describe('Spider in the extension host', () => {
  afterEach(async () => {
    await vscode.commands.executeCommand('workbench.action.closeAllEditors');
    await eventually(() => assert.equal(spiderTabs().length, 0));
  });

  for (const name of ['play', 'newGame', 'undo', 'redo', 'hint', 'review', 'setUp']) {
    const command = `spider.${name}`;
    it(`opens the panel on ${command}`, async () => {
      await vscode.commands.executeCommand(command);
      await showsOnePanel();
    });
  }

  it('brings the open panel forward instead of opening another', async () => {
    await vscode.commands.executeCommand('spider.play');
    await showsOnePanel();
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument());
    await eventually(() => assert.equal(spiderTabs()[0].isActive, false));
    await vscode.commands.executeCommand('spider.play');
    await showsOnePanel();
  });
});
