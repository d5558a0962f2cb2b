import { type Problem, UserError } from '../../../common/errors';
import { quote } from '../../../common/quote';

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

export function unexpected(text: string, index: number): string {
  return `unexpected ${quote(String.fromCodePoint(text.codePointAt(index) ?? 0))}`;
}
