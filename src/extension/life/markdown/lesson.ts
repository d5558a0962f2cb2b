import * as vscode from 'vscode';

/** A preview would cover its next step. VS Code's own pages are the tabs that have no input. */
function isInWalkthrough(): boolean {
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  return activeTab !== undefined && activeTab.input === undefined;
}

export function registerLesson(extensionUri: vscode.Uri): vscode.Disposable {
  const lesson = vscode.Uri.joinPath(extensionUri, 'examples', 'lesson.md');
  return vscode.commands.registerCommand('gameOfLife.lesson', () =>
    vscode.commands.executeCommand(isInWalkthrough() ? 'markdown.showPreviewToSide' : 'markdown.showPreview', lesson),
  );
}
