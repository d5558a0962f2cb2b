import assert from 'node:assert/strict';
import * as vscode from 'vscode';

describe('The extension', () => {
  it('registers every command that it contributes', async () => {
    const extension = vscode.extensions.getExtension('life-and-spider.life-and-spider');
    assert.ok(extension);
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    const contributed: string[] = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.ok(contributed.includes('gameOfLife.open') && contributed.includes('spider.play'));
    assert.deepEqual(
      contributed.filter((command) => !registered.includes(command)),
      [],
    );
  });
});
