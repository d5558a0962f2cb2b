import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { type ExtensionApi, parsePattern } from '../../src/api';
import { eventually } from '../support/eventually';

async function activated(): Promise<ExtensionApi> {
  return (vscode.extensions.getExtension<ExtensionApi>('life-and-spider.life-and-spider') ?? assert.fail()).activate();
}

describe('Another extension', () => {
  afterEach(() => vscode.commands.executeCommand('workbench.action.closeAllEditors'));

  it('gets the library from activate, with no call to set it up', async () => {
    const life = await activated();
    const glider = life.parsePattern('bo$2bo$3o!');
    assert.ok(glider instanceof life.Pattern);
    assert.ok(glider.run(4).equals(parsePattern('bo$2bo$3o!').translate(1, 1)));
    assert.equal(life.identify(glider).kind, 'spaceship');
  });

  it('shows a pattern of its own copy of the library on the scratch board', async () => {
    await (await activated()).showPattern(parsePattern('bo$2bo$3o!'));
    await eventually(() => assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab?.label, 'Game of Life'));
  });

  it('is told why a text cannot be shown, and no board opens', async () => {
    const life = await activated();
    await assert.rejects(life.showPattern('x = 3, y = 1\n2o?'), { name: 'LifeError', code: 'badPattern', line: 2 });
    await assert.rejects(life.showPattern({} as never), { code: 'badArgument' });
    assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab, undefined);
  });
});
