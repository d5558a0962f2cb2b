import { TooLargeError } from '../../common/errors';
import type { Pattern } from '../pattern/pattern';
import type { WritableFormat } from './format';
import { writePatternText } from './write';

/** Writes `format`, or a macrocell if the pattern is too large or too far spread for that. */
export function writeAnyText(pattern: Pattern, format: WritableFormat): { text: string; format: WritableFormat } {
  try {
    return { text: writePatternText(pattern, format).text, format };
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    return { text: writePatternText(pattern, 'macrocell', { isBackup: true }).text, format: 'macrocell' };
  }
}
