import * as vscode from 'vscode';
import { tabsOf } from '../editors/tabs';
import { LIFE_EDITOR, PATTERN_EDITOR, type Services, ZIP_EDITOR } from '../services';

/**
 * After a reload, VS Code hands back an unsaved drawing only when its tab is shown. A comparison would take the file on
 * disk for it, so such a tab is shown for a moment, and then `panel` again.
 */
export async function wakeDrawings(
  { screens }: Services,
  files: readonly vscode.Uri[],
  panel: vscode.WebviewPanel,
): Promise<void> {
  const asleep = files
    .filter((file) => !screens.find(file))
    .flatMap((file) => tabsOf(file, PATTERN_EDITOR, ZIP_EDITOR, LIFE_EDITOR).find(({ isDirty }) => isDirty) ?? []);
  if (asleep.length === 0) return;
  const { viewColumn, active } = panel;
  let isOpen = true;
  panel.onDidDispose(() => (isOpen = false));
  for (const { input, group } of asleep) {
    const { uri, viewType } = input as vscode.TabInputCustom;
    await vscode.commands.executeCommand('vscode.openWith', uri, viewType, {
      viewColumn: group.viewColumn,
      preserveFocus: true,
    });
  }
  if (isOpen) panel.reveal(viewColumn, !active);
}
