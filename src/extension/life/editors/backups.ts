// A backup is a `.life` text, since the file's own format may not hold all. Its id is its address, with the file's digest.
import * as vscode from 'vscode';
import type { Drawing } from '../../../core/life/session/documents/BytesDocument';
import { discard, readPatternFile, writeFile } from '../files/files';
import type { Services } from '../services';

/** The id when there is no drawing but in the file's text, which VS Code backs up itself. */
const NO_BACKUP = 'none';

export async function writeBackup(
  { jobs, platform }: Services,
  drawing: Drawing | undefined,
  suggested: vscode.Uri,
): Promise<vscode.CustomDocumentBackup> {
  if (!drawing) return { id: NO_BACKUP, delete: () => undefined };
  // Windows with no folder, and one window before and after a reload, are all offered the same names.
  const uri = suggested.with({ path: `${suggested.path}-${crypto.randomUUID()}` });
  await writeFile(platform, uri, await jobs.run('backUp', drawing.draft));
  const id = uri.with({ fragment: drawing.baseDigest }).toString();
  return { id, delete: () => deleteBackup(id) };
}

export async function readBackup({ jobs }: Services, id: string): Promise<Drawing | undefined> {
  if (id === NO_BACKUP) return undefined;
  const uri = vscode.Uri.parse(id);
  const { draft } = await jobs.run('read', await readPatternFile(uri.with({ fragment: '' })));
  return { draft, baseDigest: uri.fragment };
}

export function deleteBackup(id: string): void {
  if (id !== NO_BACKUP) void discard(vscode.Uri.parse(id).with({ fragment: '' }));
}
