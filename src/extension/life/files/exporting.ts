import * as vscode from 'vscode';
import { attempt } from '../../../core/common/errors';
import { grouped } from '../../../core/common/words';
import { formatForName, FORMATS, type WritableFormat } from '../../../core/life/formats/format';
import { LOSS_MESSAGES } from '../../../core/life/formats/losses';
import { parseGenerationNumber } from '../../../core/life/pattern/generationNumber';
import type { ImageFormat } from '../../../core/life/render/images/exportImage';
import { MAX_FRAMES } from '../../../core/life/render/images/layout';
import type { ExportSubject } from '../../../core/life/session/ports';
import { confirm, plainText, withProgress } from '../dialogs';
import type { Services } from '../services';
import { maxMemoryMb } from '../settings';
import { fileName } from './files';

export interface Subject extends ExportSubject {
  /** The file that it comes from, if any. */
  readonly uri?: vscode.Uri;
}

const IMAGES: Record<ImageFormat, string> = { png: 'PNG picture', svg: 'SVG picture', gif: 'Animated GIF' };
/** For a GIF of a pattern that does not repeat. */
const DEFAULT_FRAMES = 100;

function askWhere({ uri, draft }: Subject, title: string, ending: string): Thenable<vscode.Uri | undefined> {
  const onDisk = uri && vscode.workspace.fs.isWritableFileSystem(uri.scheme);
  const folder = onDisk ? vscode.Uri.joinPath(uri, '..') : vscode.workspace.workspaceFolders?.[0].uri;
  const stem = uri
    ? fileName(uri).replace(/(\.\w+)?(\.gz)?$/i, '')
    : (draft.name?.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60) ?? '');
  const plain = `${stem || 'pattern'}.${ending}`;
  // Never suggest the file that the pattern came from.
  const name = uri && plain === fileName(uri) ? `${stem}-${draft.generation}.${ending}` : plain;
  return vscode.window.showSaveDialog({ title, defaultUri: folder && vscode.Uri.joinPath(folder, name) });
}

/** Asks where, then writes a pattern file. Returns where it went, unless the user cancelled. */
export async function writePatternFile(
  services: Services,
  subject: Subject,
  preferred: WritableFormat,
  title: string,
): Promise<vscode.Uri | undefined> {
  const ending = FORMATS[preferred].ending.replace('.', '');
  const uri = await askWhere(subject, title, ending);
  if (!uri) return undefined;
  // An ending that the user typed decides, except between two formats that share it.
  const named = formatForName(uri.path);
  const format = named && FORMATS[named.format].ending !== FORMATS[preferred].ending ? named.format : preferred;
  return attempt(`write ${fileName(uri)}`, async () => {
    const { bytes, losses } = await withProgress(`Writing ${fileName(uri)}`, (options) =>
      services.jobs.run('write', { draft: subject.draft, format, gzip: named?.gzip ?? false }, options),
    );
    const question = LOSS_MESSAGES.export(FORMATS[format].title, losses);
    if (losses.length > 0 && !(await confirm(question, 'All the cells are kept.', 'Write Anyway'))) return undefined;
    await services.platform.replaceFile(uri, bytes);
    return uri;
  });
}

function parseRange(text: string, earliest: bigint): { first: bigint; count: number } | string {
  const [first, last, ...more] = text.split(/\s*(?:-|–|\.\.|to)\s*/).map((part) => parseGenerationNumber(part));
  if (first === undefined || last === undefined || more.length > 0)
    return 'Type the first and the last generation, such as 0-29.';
  if (first < earliest) return `This pattern starts at generation ${earliest}.`;
  if (last - first >= MAX_FRAMES) return `A GIF holds up to ${grouped(MAX_FRAMES)} generations.`;
  return last < first ? 'The last generation comes before the first.' : { first, count: Number(last - first + 1n) };
}

async function askGenerations(
  { jobs }: Services,
  { draft, start, selection }: Subject,
): Promise<{ first: bigint; count: number } | undefined> {
  const loop = await withProgress('Looking for a loop', (options) =>
    jobs.run('loopLength', { draft, area: selection }, options),
  );
  const text = await vscode.window.showInputBox({
    title: 'Generations in the GIF',
    ignoreFocusOut: true,
    value: `${draft.generation}-${draft.generation + BigInt((loop ?? DEFAULT_FRAMES) - 1)}`,
    prompt: loop
      ? `The picture repeats with period ${loop}, so this range loops cleanly.`
      : 'The first and the last generation.',
    validateInput: (typed) => {
      const range = parseRange(typed, start.generation);
      return typeof range === 'string' ? range : undefined;
    },
  });
  const range = text === undefined ? undefined : parseRange(text, start.generation);
  return typeof range === 'object' ? range : undefined;
}

async function writeImage(services: Services, subject: Subject, format: ImageFormat): Promise<vscode.Uri | undefined> {
  const { draft: onScreen, start, selection: area, delayMs } = subject;
  const range = format === 'gif' ? await askGenerations(services, subject) : { first: onScreen.generation, count: 1 };
  const uri = range && (await askWhere(subject, `Export ${IMAGES[format]}`, format));
  if (!range || !uri) return undefined;
  await attempt(`write ${fileName(uri)}`, async () => {
    const draft = range.first < onScreen.generation ? start : onScreen;
    const frames = { generation: range.first, generations: range.count, delayMs };
    const request = { draft, format, area, ...frames, title: draft.name, maxMemoryMb: maxMemoryMb() };
    const bytes = await withProgress(`Drawing ${fileName(uri)}`, (options) =>
      services.jobs.run('image', request, options),
    );
    await services.platform.replaceFile(uri, bytes);
  });
  return uri;
}

interface Choice extends vscode.QuickPickItem {
  readonly write: () => Promise<vscode.Uri | undefined>;
}

export async function exportAs(services: Services, subject: Subject, kinds: 'any' | 'images'): Promise<void> {
  const files = (Object.keys(FORMATS) as WritableFormat[]).map((format): Choice => ({
    label: FORMATS[format].title,
    description: FORMATS[format].ending,
    write: () => writePatternFile(services, subject, format, `Export ${FORMATS[format].title}`),
  }));
  const images = (Object.keys(IMAGES) as ImageFormat[]).map((format): Choice => ({
    label: IMAGES[format],
    description: subject.selection ? `.${format}, of the selection` : `.${format}`,
    write: () => writeImage(services, subject, format),
  }));
  const title = `Export generation ${grouped(subject.draft.generation)}`;
  const choice = await vscode.window.showQuickPick(kinds === 'any' ? [...files, ...images] : images, {
    title,
    placeHolder: 'Choose a format',
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  const uri = await choice?.write();
  if (uri) offerToOpen(`Exported ${fileName(uri)}.`, uri);
}

export function offerToOpen(message: string, uri: vscode.Uri): void {
  void vscode.window
    .showInformationMessage(plainText(message), 'Open')
    .then((open) => open && vscode.commands.executeCommand('vscode.open', uri));
}
