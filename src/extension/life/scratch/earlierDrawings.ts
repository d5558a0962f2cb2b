import * as vscode from 'vscode';
import { counted } from '../../../core/common/words';
import type { Draft } from '../../../core/life/pattern/draft';
import type { ScratchStorage } from '../../../core/life/session/documents/ScratchStorage';
import type { Opened } from '../../../core/life/worker/editingJobs';
import { withProgress } from '../dialogs';

interface Choice extends vscode.QuickPickItem {
  readonly read: () => Promise<Draft | undefined>;
}

async function listChoices(storage: ScratchStorage): Promise<Choice[]> {
  const choices: Choice[] = [];
  // One at a time, and read again when chosen, since any of them may be large.
  for (const { changedAt, read } of await storage.listDrawings()) {
    const draft = await read().catch(() => undefined);
    if (!draft || draft.population === 0n) continue;
    const when = new Date(changedAt).toLocaleString(vscode.env.language, { dateStyle: 'medium', timeStyle: 'medium' });
    choices.push({ label: counted(draft.population, 'cell'), description: when, detail: draft.name, read });
  }
  return choices;
}

/** Offers the scratch board's drawings that were never saved. */
export async function chooseEarlierDrawing(storage: ScratchStorage): Promise<Opened | undefined> {
  const choices = await withProgress('Looking for earlier drawings', () => listChoices(storage));
  if (choices.length === 0) return void vscode.window.showInformationMessage('There are no unsaved drawings here.');
  const options = { title: 'Put an earlier drawing on the board', matchOnDescription: true, ignoreFocusOut: true };
  const draft = await (await vscode.window.showQuickPick(choices, options))?.read();
  return draft && { draft, format: 'life', notices: [] };
}
