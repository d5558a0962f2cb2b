// VS Code saves a pattern's text by itself. This looks after what comes before and after.
import * as vscode from 'vscode';
import { showFailure } from '../dialogs';
import { fileName } from '../files/files';
import type { Services } from '../services';
import { MARK_DELAY_MS, textTabsOf } from './tabs';
import { isPatternText, replaceSpan, textOnDisk } from './textPort';

/** VS Code stops calling a listener that keeps it waiting for 1.5 s. */
const MAX_WAIT_MS = 1000;

/** On a full disk VS Code writes what fits, and reports success. */
async function wasCutShort(document: vscode.TextDocument, text: string): Promise<boolean> {
  const { size } = await vscode.workspace.fs.stat(document.uri);
  if (size >= (await vscode.workspace.encode(text, { encoding: document.encoding })).length) return false;
  // Another program may have changed the file since. A cut may fall inside a letter.
  return text.startsWith((await textOnDisk(document)).slice(0, -1));
}

/** Only an edit sets the mark, and every format allows a line end at the end. */
function markUnsaved(document: vscode.TextDocument): Promise<boolean> {
  const end = document.getText().length;
  return replaceSpan(document, { start: end, end, replacement: '\n' });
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
    if (!(await wasCutShort(document, document.getText()).catch(() => false))) return;
    cutShort.add(document);
    if (!document.isDirty) await markUnsaved(document);
    const advice = 'The pattern is still open: make room and save again, or use Save As';
    showFailure(`only a part of ${fileName(document.uri)} was written, perhaps because the disk is full. ${advice}`);
  };

  const afterUndo = async (document: vscode.TextDocument): Promise<void> => {
    if (!document.isDirty) await (cutShort.has(document) ? markUnsaved(document) : followDisk(document));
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
