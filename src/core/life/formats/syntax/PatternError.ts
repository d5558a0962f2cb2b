import { UserError, type Problem } from '../../../common/errors';

/** Why a file was refused. The caller adds the file's name. */
export class PatternError extends UserError {
  constructor(reason: string, details: Partial<Omit<Problem, 'reason'>> = {}) {
    super(reason, { code: 'badPattern', ...details });
  }
}

export const SECOND_PATTERN = 'a second pattern starts here, but a file can hold only one';

export function notAPattern(why: string): PatternError {
  return new PatternError(why, { code: 'notAPattern', message: `not a pattern file: ${why}` });
}

/** A character as JSON would escape it: one beyond U+FFFF as both its halves. */
export function escaped(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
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
