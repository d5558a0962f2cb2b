import type { Point } from '../../geometry/rect';
import { parseGenerationNumber } from '../../pattern/generationNumber';
import type { Parsed } from './fields';

/** Digits are not grouped here, since a comma parts x from y. */
const PAIR =
  /^\(?\s*(?:x\s*[=:]?\s*)?([-+\u2212]?)([\d.e^]+)(?:\s*[,;]\s*|\s+)(?:y\s*[=:]?\s*)?([-+\u2212]?)([\d.e^]+)\s*\)?$/i;

function signed(sign: string, digits: string): bigint | undefined {
  const value = parseGenerationNumber(digits);
  return value === undefined || sign === '' || sign === '+' ? value : -value;
}

/** Reads `10, -4`, `10 -4`, `(10, -4)` or `x 10, y -4`. */
export function parseCorner(text: string): Parsed<Point> {
  const match = PAIR.exec(text.trim().replace(/\s+/g, ' '));
  const [x, y] = match ? [signed(match[1], match[2]), signed(match[3], match[4])] : [];
  if (x !== undefined && y !== undefined) return { value: { x, y } };
  return { error: 'Type two whole numbers, x and then y, such as 10, -4.' };
}
