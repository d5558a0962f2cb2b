// Carries out the intents that may wait for the user in one of VS Code's dialogs.
import { LIBRARY, onOwnBoard } from '../library/library';
import { draftOf } from '../pattern/draft';
import type { Opened } from '../worker/editingJobs';
import type { GameOfLife } from './GameOfLife';
import type { SessionPorts } from './ports';
import { fileIntent, type FileIntent, type Intent } from './protocol/messages';
import type { RuledDocument } from './rules/RuledDocument';
import type { Selection } from './Selection';

export interface FileContext {
  readonly game: GameOfLife;
  readonly selection: Selection;
  readonly document: RuledDocument;
  readonly ports: Pick<SessionPorts, 'files' | 'ruleFiles'>;
  /** Makes an imported pattern the start position. */
  load(opened: Opened): Promise<void>;
}

export function isFileIntent(intent: Intent): intent is FileIntent {
  return fileIntent.options.some(({ entries }) => entries.type.literal === intent.type);
}

/** It goes to the scratch board, so that a look at the library never replaces what a file holds. */
async function openOnOwnBoard(id: string, context: FileContext): Promise<void> {
  const entry = LIBRARY.find((candidate) => candidate.id === id);
  if (!entry) return;
  const opened: Opened = { draft: draftOf(onOwnBoard(entry)), format: 'rle', notices: [] };
  await (context.document.fileName === undefined
    ? context.load(opened)
    : context.ports.files.openOnScratchBoard(opened));
}

export async function workWithFiles(intent: FileIntent, context: FileContext): Promise<void> {
  if (intent.type === 'openOnOwnBoard') return openOnOwnBoard(intent.id, context);
  const { type } = intent;
  const { game, selection, document } = context;
  const { files, ruleFiles } = context.ports;
  const fault = document.trouble?.fault;
  if (type === 'openRuleFile') return fault && ruleFiles.open(fault.address, fault.problem);
  if (type === 'openRuleFolders') return ruleFiles.openSetting();
  if (type === 'save') return document.save();
  if (type === 'openAsText')
    return files.showAsText(document.contents.kind === 'broken' ? document.contents.problem : undefined);
  if (type === 'import') {
    const opened = await files.choosePattern();
    const canEdit = game.start && !document.readOnlyReason;
    return opened && (canEdit ? context.load(opened) : files.openOnScratchBoard(opened));
  }
  const draft = await game.onScreen();
  const subject = { draft, start: game.start ?? draft, selection: selection.area, delayMs: game.pace.delayMs };
  return files.export(subject, type === 'export' ? 'any' : 'images');
}
