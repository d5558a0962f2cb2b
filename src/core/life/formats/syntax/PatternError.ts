import { UserError } from '../../../common/errors';

interface Details {
  readonly line?: number;
  readonly column?: number;
  readonly notAPattern?: boolean;
}

/** Why a file was refused. The caller adds the file's name. */
export class PatternError extends UserError {
  /** Counted from 1, as is `column`. */
  readonly line?: number;
  readonly column?: number;
  /** The content is something else altogether, rather than a pattern with a fault. */
  readonly notAPattern: boolean;

  constructor(
    readonly reason: string,
    { line, column, notAPattern = false }: Details = {},
  ) {
    super(line === undefined ? reason : `line ${line}: ${reason}`);
    this.line = line;
    this.column = column;
    this.notAPattern = notAPattern;
  }
}

export const SECOND_PATTERN = 'a second pattern starts here, but a file can hold only one';

export function notAPattern(why: string): PatternError {
  return new PatternError(`not a pattern file: ${why}`, { notAPattern: true });
}

/** A character as JSON would escape it. */
export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

const MAX_QUOTED = 40;

/** A piece of a file for a message: short, and with what cannot be seen spelt out. */
export function quote(text: string): string {
  const shown = text.slice(0, MAX_QUOTED).replace(/(?! )[\p{C}\p{Z}]/gu, escaped);
  return `"${shown}${text.length > MAX_QUOTED ? '…' : ''}"`;
}

export function unexpected(text: string, index: number): string {
  return `unexpected ${quote(String.fromCodePoint(text.codePointAt(index) ?? 0))}`;
}
