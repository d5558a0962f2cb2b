import * as vscode from 'vscode';
import { attempt, UserError } from '../../../core/common/errors';
import { isEmpty } from '../../../core/life/cells/tree';
import type { Loaded } from '../../../core/life/formats/read';
import { warningOf } from '../../../core/life/session/protocol/messages';
import { withProgress } from '../dialogs';
import type { BoardScreen } from '../page/BoardScreen';
import type { ScratchPanel } from '../scratch/ScratchPanel';
import type { Services } from '../services';
import { fileName, readPatternFile } from './files';

export function loadFile({ jobs }: Services, uri: vscode.Uri): Promise<Loaded> {
  return attempt(`read ${fileName(uri)}`, () =>
    withProgress(`Reading ${fileName(uri)}`, async (options) => jobs.run('read', await readPatternFile(uri), options)),
  );
}

/** Makes a pattern the start position of `target`, or of the scratch panel, as one edit that can be undone. */
async function putOnBoard(
  { pattern, notices }: Loaded,
  scratch: ScratchPanel,
  target?: BoardScreen,
): Promise<BoardScreen> {
  const screen = target?.game.start && !target.document.readOnlyReason ? target : await scratch.show();
  const replaced = screen.game.start && !isEmpty(screen.game.start.cells);
  scratch.markImported(pattern);
  await screen.document.edit('Import', () => pattern);
  screen.game.reset();
  screen.workbench.select(undefined);
  await screen.fit();
  if (notices.length > 0) screen.tell(warningOf(notices));
  else screen.tell(replaced ? { kind: 'remark', text: 'Undo brings back what was on the board.' } : undefined);
  return screen;
}

export async function importFile(
  services: Services,
  scratch: ScratchPanel,
  source?: vscode.Uri,
  target?: BoardScreen,
): Promise<void> {
  const filters = { 'Pattern files': ['life', 'rle', 'cells', 'lif', 'mc', 'gz'], 'All files': ['*'] };
  const uri =
    source ?? (await vscode.window.showOpenDialog({ title: 'Import a pattern', openLabel: 'Import', filters }))?.[0];
  if (uri) await putOnBoard(await loadFile(services, uri), scratch, target);
}

export async function openSelection({ jobs }: Services, scratch: ScratchPanel): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection).trim() ? editor : undefined;
  const text = selected ? selected.document.getText(selected.selection) : await vscode.env.clipboard.readText();
  if (text.trim() === '') throw new UserError('select a pattern in a text editor, or copy one, and try again');
  const source = selected ? `the selection in ${fileName(selected.document.uri)}` : 'the clipboard';
  const screen = await putOnBoard(await attempt(`read ${source}`, () => jobs.readText(text)), scratch);
  screen.page.request({ type: 'runUnlessMotionIsReduced' });
}
