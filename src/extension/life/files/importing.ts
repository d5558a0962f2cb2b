import * as vscode from 'vscode';
import { attempt, UserError } from '../../../core/common/errors';
import type { Opened } from '../../../core/life/worker/editingJobs';
import { withProgress } from '../dialogs';
import type { Services } from '../services';
import { fileName, folderOf, readPatternFile } from './files';

export function loadFile({ jobs }: Services, uri: vscode.Uri): Promise<Opened> {
  return attempt(`read ${fileName(uri)}`, () =>
    withProgress(`Reading ${fileName(uri)}`, async (options) => ({
      ...(await jobs.run('read', await readPatternFile(uri), options)),
      folder: folderOf(uri).toString(),
    })),
  );
}

export const PATTERN_FILTERS = {
  'Pattern files': [
    'life',
    'rle',
    'cells',
    'lif',
    'mc',
    'mcl',
    'gz',
    'zip',
    'txt',
    'csv',
    'tsv',
    'json',
    'grid',
    'png',
  ],
  'All files': ['*'],
};

export async function choosePattern(services: Services): Promise<Opened | undefined> {
  const uris = await vscode.window.showOpenDialog({
    title: 'Import a pattern',
    openLabel: 'Import',
    filters: PATTERN_FILTERS,
  });
  return uris && loadFile(services, uris[0]);
}

/** A selection often starts at the first symbol, but the spaces before that may be empty squares. */
function withIndent({ document, selection }: vscode.TextEditor): string {
  const { start } = selection;
  const isInIndent = start.character <= document.lineAt(start).firstNonWhitespaceCharacterIndex;
  return document.getText(isInIndent ? selection.with(start.with({ character: 0 })) : selection);
}

/** The pattern that is selected in a text editor, or else the one on the clipboard. */
export async function readSelectedText({ jobs }: Services): Promise<Opened> {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection).trim() ? editor : undefined;
  const text = selected ? withIndent(selected) : await vscode.env.clipboard.readText();
  if (text.trim() === '') throw new UserError('select a pattern in a text editor, or copy one, and try again');
  const source = selected ? `the selection in ${fileName(selected.document.uri)}` : 'the clipboard';
  return attempt(`read ${source}`, () => jobs.run('readText', text));
}
