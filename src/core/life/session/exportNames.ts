import { endingFor, endingOf, formatForName, FORMATS, type WritableFormat } from '../formats/format';
import type { Draft } from '../pattern/draft';
import type { ImageFormat } from '../render/images/exportImage';

// What an export is called, and what the name that the user types asks for.

export type ExportKind = WritableFormat | ImageFormat;

export const IMAGE_TITLES: Record<ImageFormat, string> = {
  png: 'PNG picture',
  svg: 'SVG picture',
  gif: 'Animated GIF',
};

export function isImage(kind: string): kind is ImageFormat {
  return Object.hasOwn(IMAGE_TITLES, kind);
}

export function titleOf(kind: ExportKind): string {
  return isImage(kind) ? IMAGE_TITLES[kind] : FORMATS[kind].title;
}

/** Never the name of the file that the pattern came from. */
export function suggestedName(kind: ExportKind, draft: Pick<Draft, 'name' | 'generation'>, source?: string): string {
  const ending = isImage(kind) ? `.${kind}` : endingFor(kind);
  const stem = source
    ? source.slice(0, source.length - endingOf(source).length).replace(/[._]106$/, '')
    : draft.name?.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60);
  const plain = `${stem || 'pattern'}${ending}`;
  return plain === source ? `${stem}-${draft.generation}${ending}` : plain;
}

export interface ExportTarget {
  readonly name: string;
  readonly kind: ExportKind;
  readonly gzip: boolean;
}

/** A file's contents always agree with its ending: one that we know decides, and a missing one is added. */
export function exportTarget(typed: string, chosen: ExportKind): ExportTarget {
  const ending = endingOf(typed).slice(1).toLowerCase();
  if (isImage(ending)) return { name: typed, kind: ending, gzip: false };
  const named = formatForName(typed);
  // Plain `.lif` serves both of the formats that share it.
  const isShared = named?.format === 'life105' && chosen === 'life106';
  if (named) return { name: typed, kind: isShared ? chosen : named.format, gzip: named.gzip };
  // A pattern is text, which may well be called `.txt`.
  if (ending && !isImage(chosen)) return { name: typed, kind: chosen, gzip: ending.endsWith('gz') };
  const added = isImage(chosen) ? `.${chosen}` : FORMATS[chosen].ending;
  return { name: typed.replace(/\.$/, '') + added, kind: chosen, gzip: false };
}
