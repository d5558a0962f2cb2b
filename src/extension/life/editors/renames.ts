import * as vscode from 'vscode';
import { UserError } from '../../../core/common/errors';
import type { Drawing } from '../../../core/life/session/documents/BytesDocument';
import { showFailure } from '../dialogs';
import { fileName, sameFile } from '../files/files';
import { LIFE_EDITOR, PATTERN_EDITOR } from '../services';
import type { OpenPatternFile } from './OpenPatternFile';
import { tabsOnceThere } from './tabs';

interface Move {
  readonly to: vscode.Uri;
  readonly drawing: Drawing;
}

function movesIn(renames: vscode.FileRenameEvent['files'], { uri, file }: OpenPatternFile): Move[] {
  const drawing = file.bytes.unsaved;
  return renames.flatMap(({ oldUri, newUri }) => {
    // The renamed thing may be a folder above the file.
    const [address, from] = [uri.toString(), oldUri.toString()];
    if (!drawing || !`${address}/`.startsWith(`${from}/`)) return [];
    return [{ to: vscode.Uri.parse(newUri.toString() + address.slice(from.length)), drawing }];
  });
}

/** VS Code reopens a renamed file from disk, and would drop the drawing. This puts it back. */
export function carryDrawingsOverRenames(open: ReadonlySet<OpenPatternFile>): vscode.Disposable {
  let moves: Move[] = [];

  const carry = async ({ to, drawing }: Move): Promise<void> => {
    const find = (): OpenPatternFile | undefined => [...open].find(({ uri }) => sameFile(uri, to));
    const [tab] = await tabsOnceThere(to, PATTERN_EDITOR, LIFE_EDITOR, 'default');
    // A tab in the background has no document, and so can have neither a mark nor a backup, until it is shown.
    const options = { viewColumn: tab?.group.viewColumn, preserveFocus: true, preview: false };
    await vscode.commands.executeCommand('vscode.openWith', to, PATTERN_EDITOR, options);
    const document = find();
    if (!document) throw new UserError(`cannot bring the unsaved drawing over to ${fileName(to)}`);
    await document.file.restore(drawing);
  };

  return vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles(({ files }) => (moves = [...open].flatMap((file) => movesIn(files, file)))),
    vscode.workspace.onDidRenameFiles(async ({ files }) => {
      // A rename that failed has left its moves behind.
      const done = moves.filter(({ to }) => files.some(({ newUri }) => to.path.startsWith(newUri.path)));
      moves = [];
      for (const move of done) await carry(move).catch(showFailure);
    }),
  );
}
