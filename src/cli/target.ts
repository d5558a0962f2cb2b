// What `--out` and `--format` ask for.
import { type Format, TEXT_FORMATS } from '../api/format';
import { formatForName, FORMATS } from '../core/life/formats/format';
import type { ImageFormat } from '../core/life/render/images/exportImage';
import { type Call, UsageError } from './call';
import { isSameFile } from './files';

export interface Target {
  /** `-` is standard output. */
  readonly path: string;
  readonly format: Format | ImageFormat;
  readonly gzip: boolean;
  /** Whether each generation of a series has a file of its own. */
  readonly isNumbered: boolean;
  /** Whether it is the typed file that was read, whose form goes before `format`. */
  readonly keepsForm?: boolean;
}

const IMAGE_FORMATS = ['png', 'svg', 'gif'] as const;
export const OUT_FORMATS = [...TEXT_FORMATS, ...IMAGE_FORMATS];
/** People know these formats by their endings. */
const ENDINGS: Partial<Record<string, Format>> = { cells: 'plaintext', mc: 'macrocell', lif: 'life105' };
/** As in `printf`. */
const NUMBER = /%(?:0(\d{1,2}))?d/;

export function isImage(format: Target['format']): format is ImageFormat {
  return IMAGE_FORMATS.some((image) => image === format);
}

export function holdsStates(format: Target['format']): boolean {
  return isImage(format) || (format !== 'grid' && FORMATS[format].states);
}

export function pathFor({ path, isNumbered }: Target, generation: bigint): string {
  return isNumbered ? path.replace(NUMBER, (_, digits = 0) => String(generation).padStart(Number(digits), '0')) : path;
}

function formatNamed(text: string): Target['format'] | undefined {
  const name = text.toLowerCase();
  return OUT_FORMATS.find((format) => format === name) ?? (Object.hasOwn(ENDINGS, name) ? ENDINGS[name] : undefined);
}

function formatOfPath(path: string): Target['format'] | undefined {
  const ending = /\.(png|svg|gif|grid(?=(\.gz)?$))(\.gz)?$/i.exec(path)?.[1];
  return path === '-' ? 'rle' : ending ? formatNamed(ending) : formatForName(path)?.format;
}

/** An ending such as `.csv` names no format, but the file that is read has a form already. */
function inputAsTarget(call: Call<'every'>, path: string): Target {
  if (!call.has('every') && call.operands.some((file) => isSameFile(file, path)))
    return { path, format: 'rle', gzip: false, isNumbered: false, keepsForm: true };
  const endings = '.life, .rle, .cells, .lif, .mc, .grid, .png, .svg or .gif';
  throw new UsageError(`--out takes "-", a name that ends in ${endings}, or any name with --format, not "${path}"`);
}

/** A `--format` alone writes to standard output. */
export function targetOf(call: Call<'out' | 'format' | 'every'>): Target | undefined {
  const named = call.value('format', `one of ${OUT_FORMATS.join(', ')}`, formatNamed);
  const path = call.text('out') ?? (named && '-');
  if (path === undefined) return undefined;
  const format = named ?? formatOfPath(path);
  if (!format) return inputAsTarget(call, path);
  const isNumbered = call.has('every') && format !== 'gif' && NUMBER.test(path);
  const followsItself =
    format === 'gif' || (path === '-' ? !isImage(format) : ['grid', 'rle', 'plaintext'].includes(format));
  if (call.has('every') && !isNumbered && !followsItself) {
    const example = `such as "gen-%04d${isImage(format) ? `.${format}` : '.mc'}"`;
    throw new UsageError(
      `this format holds one generation, so --every needs a name with %d in it for --out, ${example}`,
    );
  }
  return { path, format, gzip: /\.gz$/i.test(path), isNumbered };
}
