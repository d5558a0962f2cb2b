// VS Code saves a pattern's text by itself. This looks after what comes before and after.
import * as vscode from 'vscode';
import { showFailure } from '../dialogs';
import { fileName } from '../files/files';
import type { Services } from '../services';
import { MARK_DELAY_MS, textTabsOf } from './tabs';
import { isPatternText, textOnDisk } from './textPort';

/** VS Code stops calling a listener that keeps it waiting for 1.5 s. */
const MAX_WAIT_MS = 1000;

/** On a full disk VS Code writes what fits, and reports success. */
async function wasCutShort(document: vscode.TextDocument, text: string): Promise<boolean> {
  const { size } = await vscode.workspace.fs.stat(document.uri);
  if (size >= (await vscode.workspace.encode(text, { encoding: document.encoding })).length) return false;
  // Another program may have changed the file since. A cut may fall inside a letter.
  return text.startsWith((await textOnDisk(document)).slice(0, -1));
}

/**
 * Only an edit sets the mark, and every format allows a line end at the end. A save on closing takes the document away
 * at any moment, and the edit then lands on the part that was written, so it replaces the whole text.
 */
async function keepUnsaved(uri: vscode.Uri, text: string): Promise<void> {
  if (textTabsOf(uri).length === 0) await vscode.commands.executeCommand('vscode.open', uri, { preview: false });
  const edit = new vscode.WorkspaceEdit();
  edit.replace(uri, new vscode.Range(0, 0, text.length + 1, 0), `${text}\n`);
  // The first try is refused if the document is replaced under it.
  if (!(await vscode.workspace.applyEdit(edit))) await vscode.workspace.applyEdit(edit);
}

/** VS Code does not look at the disk when an undo leads back to the last save, and can revert only the active editor. */
async function followDisk(document: vscode.TextDocument): Promise<void> {
  const isOutdated = (await textOnDisk(document)).replaceAll('\r', '') !== document.getText().replaceAll('\r', '');
  const isActive = textTabsOf(document.uri).some((tab) => tab.isActive && tab.group.isActive);
  if (isOutdated && isActive && !document.isDirty)
    await vscode.commands.executeCommand('workbench.action.files.revert');
}

export function watchTextSaves({ screens }: Services): vscode.Disposable {
  const cutShort = new WeakSet<vscode.TextDocument>();

  const check = async (document: vscode.TextDocument): Promise<void> => {
    cutShort.delete(document);
    const text = document.getText();
    if (!(await wasCutShort(document, text).catch(() => false))) return;
    cutShort.add(document);
    if (!document.isDirty) await keepUnsaved(document.uri, text);
    const advice = 'The pattern is still open: make room and save again, or use Save As';
    showFailure(`only a part of ${fileName(document.uri)} was written, perhaps because the disk is full. ${advice}`);
  };

  const afterUndo = async (document: vscode.TextDocument): Promise<void> => {
    if (document.isDirty) return;
    await (cutShort.has(document) ? keepUnsaved(document.uri, document.getText()) : followDisk(document));
  };

  return vscode.Disposable.from(
    vscode.workspace.onWillSaveTextDocument((event) => {
      if (!screens.find(event.document.uri)) return;
      const patience = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS));
      event.waitUntil(Promise.race([screens.idle(event.document.uri), patience]));
    }),
    vscode.workspace.onDidSaveTextDocument((document) => isPatternText(document) && check(document)),
    vscode.workspace.onDidChangeTextDocument(({ document, reason }) => {
      if (reason !== undefined && isPatternText(document) && !document.isUntitled)
        setTimeout(() => void afterUndo(document).catch(() => undefined), MARK_DELAY_MS);
    }),
  );
}
