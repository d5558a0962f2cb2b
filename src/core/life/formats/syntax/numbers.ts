import { UserError } from '../../../common/errors';
import { quote } from '../../../common/quote';
import { checkLimit, MAX_DIGITS } from '../limits';
import { isBlank, type Source } from './Source';

const [PLUS, COMMA, HYPHEN, ZERO, MINUS_SIGN] = [43, 44, 45, 48, 0x2212];

/** Fills `numbers` from the current line, starting at `from`. False if the line holds more or fewer of them. */
export function readIntegers(source: Source, numbers: Float64Array, from = source.from): boolean {
  const { text, to } = source;
  let count = 0;
  for (let i = from; i < to; i++) {
    const code = text.charCodeAt(i);
    if (code === COMMA || isBlank(code)) continue;
    const negative = code === HYPHEN || code === MINUS_SIGN;
    const first = negative || code === PLUS ? ++i : i;
    let value = 0;
    for (let digit; i < to && (digit = text.charCodeAt(i) - ZERO) >= 0 && digit <= 9; i++) value = value * 10 + digit;
    if (i === first) throw source.unexpected(Math.min(i, to - 1));
    if (i < to && text.charCodeAt(i) !== COMMA && !isBlank(text.charCodeAt(i))) throw source.unexpected(i);
    if (count === numbers.length) return false;
    numbers[count++] = negative ? 0 - value : value;
  }
  return count === numbers.length;
}

/** A whole number of any size, also as `1,000`, `6.0` or `1e3`. `what` names it in the error. */
export function parseWhole(text: string, what: string): bigint {
  checkLimit(text.replace(/^-/, '').length, MAX_DIGITS, `digits in ${what}`);
  const spelling = text.trim().replace('\u2212', '-');
  if (/^[+-]?(\d+|\d{1,3}(,\d{3})+)$/.test(spelling)) return BigInt(spelling.replaceAll(',', ''));
  // "1.000" is one to some and a thousand to others.
  const decimal = /^[+-]?\d+(\.\d+)?(e\+?\d+)?$/i.test(spelling) && !/\.000$/.test(spelling);
  if (decimal && Number.isSafeInteger(Number(spelling))) return BigInt(Number(spelling));
  throw new UserError(`${what} must be a whole number, not ${quote(text)}`);
}

export function parseGeneration(text: string): bigint {
  const generation = parseWhole(text, 'the generation');
  if (generation < 0n) throw new UserError('the generation cannot be negative');
  return generation;
}

/** Spells a number that `parseWhole` will read back. */
export function spellWhole(value: bigint, what: string): string {
  checkLimit(String(value < 0n ? -value : value).length, MAX_DIGITS, `digits in ${what}`);
  return String(value);
}
