export type WritableFormat = 'life' | 'rle' | 'plaintext' | 'life105' | 'life106' | 'macrocell';
/** `typed` is a text of none of the formats, such as a program's grid or a post. Saving keeps its form if it can. */
export type FormatId = WritableFormat | 'typed' | keyof typeof READ_ONLY_TITLES;

/** The formats that are only read. */
export const READ_ONLY_TITLES = {
  apgcode: 'an apgcode',
  mcell: 'an MCell file',
  zip: 'a zip archive',
  png: 'a picture',
};

export function isWritable(format: FormatId): format is WritableFormat | 'typed' {
  return !Object.hasOwn(READ_ONLY_TITLES, format);
}

/** Each ending includes its dot. A format without `states` has only live and empty squares. */
export const FORMATS: Record<WritableFormat, { title: string; ending: string; states: boolean }> = {
  life: { title: 'Life JSON', ending: '.life', states: true },
  rle: { title: 'RLE', ending: '.rle', states: true },
  plaintext: { title: 'Plaintext', ending: '.cells', states: false },
  life105: { title: 'Life 1.05', ending: '.lif', states: false },
  life106: { title: 'Life 1.06', ending: '.lif', states: false },
  macrocell: { title: 'Macrocell', ending: '.mc', states: true },
};

/** How a file is written. */
export interface FileKind {
  readonly format: WritableFormat;
  readonly gzip: boolean;
}

/** The format to write under a name. `.lif` is Life 1.05, which keeps more; `_106.lif` or `.106.lif` is Life 1.06. */
export function formatForName(fileName: string): FileKind | undefined {
  const gzip = /\.gz$/i.test(fileName);
  const name = (gzip ? fileName.slice(0, -'.gz'.length) : fileName).toLowerCase();
  if (/[._]106\.lif$/.test(name)) return { format: 'life106', gzip };
  const format = (Object.keys(FORMATS) as WritableFormat[]).find((id) => name.endsWith(FORMATS[id].ending));
  return format && { format, gzip };
}

/**
 * How to save the file `from`, which holds `content`, under the name `to`. Undefined means as it is, with its own
 * comments and encoding. That needs an ending that asks for nothing else, and content that can be written or copied.
 */
export function kindForSave(from: string, to: string, content: FormatId | undefined): FileKind | undefined {
  const [own, wanted] = [formatForName(from), formatForName(to)];
  const asksForAnother = wanted && (wanted.format !== own?.format || wanted.gzip !== own.gzip);
  if (!asksForAnother && content && isWritable(content)) return undefined;
  // These hold more than their pattern, so they are only ever copied under their own name or ending.
  const isCopy = from === to || (!wanted && ['', endingOf(from).toLowerCase()].includes(endingOf(to).toLowerCase()));
  if (isCopy && (content === 'mcell' || content === 'zip' || content === 'png')) return undefined;
  return wanted ?? { format: own?.format ?? 'rle', gzip: false };
}

/** The last ending of a name, or the last two if it is gzipped. Empty if there is none. "gun.v2" has none. */
export function endingOf(fileName: string): string {
  return /(\.[a-z]{1,5})?(\.gz)?$/i.exec(fileName)?.[0] ?? '';
}

/** The ending from which `formatForName` tells this format. */
export function endingFor(format: WritableFormat): string {
  return format === 'life106' ? '_106.lif' : FORMATS[format].ending;
}
