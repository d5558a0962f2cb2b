import { TooLargeError } from '../../common/errors';
import type { Pattern } from '../pattern/pattern';
import type { WritableFormat } from './format';
import { writePatternText } from './write';

/** Writes `format`, or a macrocell if the pattern is too large or too far spread for that. */
export function writeAnyText(pattern: Pattern, format: WritableFormat): string {
  try {
    return writePatternText(pattern, format).text;
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    return writePatternText(pattern, 'macrocell').text;
  }
}
