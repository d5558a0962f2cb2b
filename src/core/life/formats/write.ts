import type { Point } from '../geometry/rect';
import type { Pattern, Position } from '../pattern/pattern';
import { encodeText } from './bytes/encoding';
import { gzip as compress } from './bytes/gzip';
import { FORMATS, type WritableFormat } from './format';
import { writeLifeFile } from './lifeJson/writeLifeFile';
import { boardCautions, describePart, listingCautions, type Part } from './losses';
import { writeMacrocell } from './macrocell/writeMacrocell';
import { writeRle } from './rle/rle';
import { HASH_PREFIXES, noteLines, type NotePrefixes } from './syntax/Notes';
import { Output } from './syntax/Output';
import { LIFE_105_PREFIXES, writeLife105 } from './text/life105';
import { writeLife106 } from './text/life106';
import { PLAINTEXT_PREFIXES, writePlaintext } from './text/plaintext';
import { inTwoStates } from './twoStates';

export interface WrittenText {
  text: string;
  /** What this pattern has and the format cannot hold, each worded to follow "Plaintext cannot hold". */
  losses: string[];
  /** Whole sentences about how other programs read the result. Nothing is lost by them in our own reading. */
  cautions: string[];
}

export interface WrittenBytes {
  bytes: Uint8Array;
  losses: string[];
  cautions: string[];
}

interface Writer {
  readonly write: (output: Output, position: Position, notes: readonly string[], kept: Kept) => void;
  /** Absent if the format has no comments. */
  readonly prefixes?: NotePrefixes;
  readonly lacks: readonly Part[];
  readonly cautions?: (pattern: Pattern) => string[];
}

const WRITERS: Record<Exclude<WritableFormat, 'life'>, Writer> = {
  rle: { write: writeRle, prefixes: HASH_PREFIXES, lacks: [], cautions: listingCautions },
  macrocell: { write: writeMacrocell, prefixes: HASH_PREFIXES, lacks: ['embedded rule'] },
  plaintext: {
    write: (output, position, notes, { corner }) => writePlaintext(output, position, notes, corner),
    prefixes: PLAINTEXT_PREFIXES,
    lacks: ['rule', 'board', 'generation', 'position'],
  },
  life105: {
    write: writeLife105,
    prefixes: LIFE_105_PREFIXES,
    lacks: ['embedded rule', 'board', 'generation'],
    cautions: listingCautions,
  },
  life106: { write: writeLife106, lacks: ['rule', 'board', 'generation'], cautions: listingCautions },
};

/** Absent if the format's notes are not lines. */
export function notePrefixesOf(format: WritableFormat): NotePrefixes | undefined {
  return format === 'life' ? undefined : WRITERS[format].prefixes;
}

/** What a file that is being saved again keeps from before. */
export interface Kept {
  readonly noteLines?: readonly string[];
  /** Where a plaintext picture starts. */
  readonly corner?: Point;
  /** The text is for our own reading, so a macrocell too may hold an embedded rule. */
  readonly isBackup?: boolean;
}

/** Throws `TooLargeError` if the result could not be read back. */
export function writePatternText(whole: Pattern, format: WritableFormat, kept: Kept = {}): WrittenText {
  if (format === 'life') return { text: writeLifeFile(whole), losses: [], cautions: [] };
  const { write, prefixes, lacks, cautions } = WRITERS[format];
  const { pattern, loss } = FORMATS[format].states ? { pattern: whole, loss: undefined } : inTwoStates(whole);
  const notes = kept.noteLines ?? (prefixes && noteLines(pattern, prefixes));
  const output = new Output();
  write(output, pattern, notes ?? [], kept);
  const losses = [
    loss,
    ...lacks.map((part) => !(part === 'position' && kept.corner) && describePart(pattern, part)),
    ...(notes ? [] : [pattern.name && 'the name', pattern.author && 'the author']),
    !notes && pattern.comments.length > 0 && 'the comments',
  ];
  return {
    text: output.toString(),
    losses: losses.filter((part): part is string => Boolean(part)),
    cautions: [...(cautions?.(pattern) ?? []), ...(lacks.includes('board') ? [] : boardCautions(pattern))],
  };
}

export function writePattern(pattern: Pattern, format: WritableFormat, gzip = false): WrittenBytes {
  const { text, ...remarks } = writePatternText(pattern, format);
  const bytes = encodeText(text);
  return { bytes: gzip ? compress(bytes) : bytes, ...remarks };
}
