import * as vscode from 'vscode';
import { UserError } from '../../../core/common/errors';
import type { Drawing } from '../../../core/life/session/documents/BytesDocument';
import { showFailure } from '../dialogs';
import { fileName, sameFile } from '../files/files';
import { LIFE_EDITOR, PATTERN_EDITOR } from '../services';
import type { OpenPatternFile } from './OpenPatternFile';
import { tabsOf, tabsOnceThere, textTabsOf } from './tabs';

interface Move {
  readonly from: OpenPatternFile;
  readonly to: vscode.Uri;
  readonly drawing: Drawing;
}

function movesIn(renames: vscode.FileRenameEvent['files'], from: OpenPatternFile): Move[] {
  const drawing = from.file.bytes.unsaved;
  return renames.flatMap(({ oldUri, newUri }) => {
    // The renamed thing may be a folder above the file.
    const [address, renamed] = [from.uri.toString(), oldUri.toString()];
    if (!drawing || !`${address}/`.startsWith(`${renamed}/`)) return [];
    return [{ from, to: vscode.Uri.parse(newUri.toString() + address.slice(renamed.length)), drawing }];
  });
}

/** VS Code reopens a renamed file from disk, and would drop the drawing. This puts it back. */
export function carryDrawingsOverRenames(open: ReadonlySet<OpenPatternFile>): vscode.Disposable {
  let moves: Move[] = [];

  const carry = async ({ from, to, drawing }: Move): Promise<void> => {
    const find = (): OpenPatternFile | undefined => [...open].find(({ uri }) => sameFile(uri, to));
    const [tab] = await tabsOnceThere(to, PATTERN_EDITOR, LIFE_EDITOR, 'default');
    // With another ending, VS Code has put another editor in the board's place.
    const wasReplaced = tabsOf(to, PATTERN_EDITOR).length === 0;
    // A tab in the background has no document, and so can have neither a mark nor a backup, until it is shown.
    const options = { viewColumn: tab?.group.viewColumn, preserveFocus: true, preview: false };
    await vscode.commands.executeCommand('vscode.openWith', to, PATTERN_EDITOR, options);
    const document = find();
    if (!document) throw new UserError(`cannot bring the unsaved drawing over to ${fileName(to)}`);
    const standIns = wasReplaced ? textTabsOf(to).filter(({ isDirty }) => !isDirty) : [];
    await vscode.window.tabGroups.close(standIns, true);
    await document.file.followTabs();
    await document.file.restore(drawing);
    from.replaceBackup();
  };

  return vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles(({ files }) => {
      moves = [...open].flatMap((file) => movesIn(files, file));
      for (const { from } of moves) from.waitForRename();
    }),
    vscode.workspace.onDidRenameFiles(async ({ files }) => {
      // A rename that failed has left its moves behind.
      const done = moves.filter(({ to }) => files.some(({ newUri }) => to.path.startsWith(newUri.path)));
      moves = [];
      for (const { from } of done) from.waitForRename();
      for (const move of done) await carry(move).catch(showFailure);
    }),
  );
}
