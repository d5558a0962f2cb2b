import * as vscode from 'vscode';

export function refreshPreviews(): void {
  // It fails only if the Markdown extension has been disabled meanwhile.
  vscode.commands.executeCommand('markdown.preview.refresh').then(undefined, console.error);
}
