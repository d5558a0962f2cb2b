import * as vscode from 'vscode';
import { attempt, CancelledError } from '../../../core/common/errors';
import { grouped } from '../../../core/common/words';
import { type FileKind, FORMATS } from '../../../core/life/formats/format';
import { LOSS_MESSAGES } from '../../../core/life/formats/losses';
import type { ImageFormat } from '../../../core/life/render/images/exportImage';
import { hasMarks } from '../../../core/life/rules/rule';
import {
  type ExportKind,
  type ExportTarget,
  exportTarget,
  IMAGE_TITLES,
  isImage,
  suggestedName,
  titleOf,
} from '../../../core/life/session/exportNames';
import type { ExportSubject } from '../../../core/life/session/ports';
import { confirm, plainText, showWarning, withProgress } from '../dialogs';
import { ruledSubject } from '../rules/ruledSubject';
import type { Services } from '../services';
import { maxMemoryMb } from '../settings';
import { askGenerations, type Generations } from './askGenerations';
import { defaultFolder, fileName, folderOf, statOf, writeFile } from './files';

export interface Subject extends ExportSubject {
  /** The file that it comes from, if any. */
  readonly uri?: vscode.Uri;
  /** Whether a pattern file gets only the live cells of a History or Super rule. */
  readonly dropMarks?: boolean;
}

type Target = ExportTarget & { readonly uri: vscode.Uri };

async function askWhere(
  services: Services,
  subject: Subject,
  kind: ExportKind,
  title: string,
): Promise<Target | undefined> {
  const { uri: source, draft } = subject;
  const isOnDisk = source && vscode.workspace.fs.isWritableFileSystem(source.scheme);
  const folder = isOnDisk ? folderOf(source) : defaultFolder(services.platform);
  const defaultUri = folder && vscode.Uri.joinPath(folder, suggestedName(kind, draft, source && fileName(source)));
  const typed = await vscode.window.showSaveDialog({ title, defaultUri });
  if (!typed) return undefined;
  const target = exportTarget(fileName(typed), kind);
  const uri = vscode.Uri.joinPath(folderOf(typed), target.name);
  // The dialog has asked only about the name as it was typed.
  const isTaken = target.name !== fileName(typed) && (await statOf(uri));
  if (isTaken && !(await confirm(`${target.name} already exists. Replace it?`, '', 'Replace'))) return undefined;
  return { ...target, uri };
}

async function patternBytes(
  { jobs }: Services,
  { draft, dropMarks }: Subject,
  name: string,
  kind: FileKind,
): Promise<Uint8Array> {
  const { bytes, losses, cautions } = await withProgress(`Writing ${name}`, (options) =>
    jobs.run('write', { draft, dropMarks, ...kind }, options),
  );
  const question = LOSS_MESSAGES.export(titleOf(kind.format), losses);
  if (losses.length > 0 && !(await confirm(question, 'All the live cells are kept.', 'Write Anyway')))
    throw new CancelledError();
  cautions.forEach(showWarning);
  return bytes;
}

async function imageBytes(
  { jobs }: Services,
  { draft: onScreen, start, selection: area, delayMs }: Subject,
  name: string,
  format: ImageFormat,
  { first, count }: Generations,
): Promise<Uint8Array> {
  const draft = first < onScreen.generation ? start : onScreen;
  const frames = { generation: first, generations: count, delayMs };
  const request = { draft, format, area, ...frames, title: draft.name, maxMemoryMb: maxMemoryMb() };
  return withProgress(`Drawing ${name}`, (options) => jobs.run('image', request, options));
}

/** Asks where, then writes a file. Returns what it became, unless the user cancelled. */
export async function writeExport(
  services: Services,
  subject: Subject,
  chosen: ExportKind,
  title: string,
): Promise<Target | undefined> {
  const ruled = ruledSubject(services, subject);
  const askRange = async (): Promise<Generations | undefined> => askGenerations(services.jobs, await ruled('gif'));
  const asked = chosen === 'gif' ? await askRange() : undefined;
  const target = chosen === 'gif' && !asked ? undefined : await askWhere(services, subject, chosen, title);
  if (!target) return undefined;
  const { uri, name, kind, gzip } = target;
  const range = kind === 'gif' ? (asked ?? (await askRange())) : { first: subject.draft.generation, count: 1 };
  if (!range) return undefined;
  await attempt(`write ${name}`, async () => {
    const bytes = isImage(kind)
      ? imageBytes(services, await ruled(kind), name, kind, range)
      : patternBytes(services, subject, name, { format: kind, gzip });
    await writeFile(services.platform, uri, await bytes);
  });
  return target;
}

export async function exportAs(services: Services, subject: Subject, kinds: 'any' | 'images'): Promise<void> {
  const offered = Object.keys(kinds === 'any' ? { ...FORMATS, ...IMAGE_TITLES } : IMAGE_TITLES) as ExportKind[];
  const plain = offered.map((chosen) => ({
    chosen,
    dropMarks: false,
    label: titleOf(chosen),
    description: isImage(chosen)
      ? `.${chosen}${subject.selection ? ', of the selection' : ''}`
      : FORMATS[chosen].ending,
  }));
  const choices = plain.flatMap((choice) =>
    hasMarks(subject.draft.rule) && !isImage(choice.chosen) && FORMATS[choice.chosen].states
      ? [choice, { ...choice, dropMarks: true, label: `${choice.label} without marks` }]
      : choice,
  );
  const choice = await vscode.window.showQuickPick(choices, {
    title: `Export generation ${grouped(subject.draft.generation)}`,
    placeHolder: 'Choose a format',
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  const target =
    choice &&
    (await writeExport(services, { ...subject, dropMarks: choice.dropMarks }, choice.chosen, `Export ${choice.label}`));
  if (target) offerToOpen(`Exported ${target.name}.`, target.uri);
}

export function offerToOpen(message: string, uri: vscode.Uri): void {
  void vscode.window
    .showInformationMessage(plainText(message), 'Open')
    .then((open) => open && vscode.commands.executeCommand('vscode.open', uri));
}
