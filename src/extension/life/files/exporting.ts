import * as vscode from 'vscode';
import { attempt } from '../../../core/common/errors';
import { grouped } from '../../../core/common/words';
import { formatForName, FORMATS, type WritableFormat } from '../../../core/life/formats/format';
import { LOSS_MESSAGES } from '../../../core/life/formats/losses';
import type { Rect } from '../../../core/life/geometry/rect';
import { parseGenerationNumber } from '../../../core/life/pattern/generationNumber';
import type { Pattern } from '../../../core/life/pattern/pattern';
import type { ImageFormat } from '../../../core/life/render/images/exportImage';
import { MAX_FRAMES } from '../../../core/life/render/images/layout';
import { confirm, plainText, withProgress } from '../dialogs';
import { maxMemoryMb, type Services } from '../services';
import { fileName } from './files';

/** What is exported: a board's generation on screen, or a file's pattern. */
export interface Subject {
  readonly pattern: Pattern;
  /** Where earlier generations are computed from. */
  readonly start: Pattern;
  readonly uri?: vscode.Uri;
  /** Limits a picture, but not a pattern file. */
  readonly selection?: Rect;
  readonly delayMs?: number;
}

const IMAGES: Record<ImageFormat, string> = { png: 'PNG picture', svg: 'SVG picture', gif: 'Animated GIF' };
/** For a GIF of a pattern that does not repeat. */
const DEFAULT_FRAMES = 100;

function askWhere({ uri, pattern }: Subject, title: string, ending: string): Thenable<vscode.Uri | undefined> {
  const onDisk = uri && vscode.workspace.fs.isWritableFileSystem(uri.scheme);
  const folder = onDisk ? vscode.Uri.joinPath(uri, '..') : vscode.workspace.workspaceFolders?.[0].uri;
  const stem = uri
    ? fileName(uri).replace(/(\.\w+)?(\.gz)?$/i, '')
    : (pattern.name?.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60) ?? '');
  const plain = `${stem || 'pattern'}.${ending}`;
  // Never suggest the file that the pattern came from.
  const name = uri && plain === fileName(uri) ? `${stem}-${pattern.generation}.${ending}` : plain;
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
      services.jobs.run('write', { pattern: subject.pattern, format, gzip: named?.gzip ?? false }, options),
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
  { pattern, start, selection }: Subject,
): Promise<{ first: bigint; count: number } | undefined> {
  const loop = await withProgress('Looking for a loop', (options) =>
    jobs.run('loopLength', { position: pattern, area: selection }, options),
  );
  const text = await vscode.window.showInputBox({
    title: 'Generations in the GIF',
    ignoreFocusOut: true,
    value: `${pattern.generation}-${pattern.generation + BigInt((loop ?? DEFAULT_FRAMES) - 1)}`,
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
  const { pattern, start, selection: area, delayMs } = subject;
  const range = format === 'gif' ? await askGenerations(services, subject) : { first: pattern.generation, count: 1 };
  const uri = range && (await askWhere(subject, `Export ${IMAGES[format]}`, format));
  if (!range || !uri) return undefined;
  await attempt(`write ${fileName(uri)}`, async () => {
    const bytes = await withProgress(`Drawing ${fileName(uri)}`, async (options) => {
      const from = { position: range.first < pattern.generation ? start : pattern, maxMemoryMb: maxMemoryMb() };
      const position =
        range.first === pattern.generation
          ? pattern
          : await services.jobs.run('advance', { ...from, generation: range.first }, options);
      const request = { ...from, position, format, area, delayMs, generations: range.count, title: pattern.name };
      return services.jobs.run('image', request, options);
    });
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
  const title = `Export generation ${grouped(subject.pattern.generation)}`;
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
