// Checks what callers pass, since most have no compiler to do it.
import { quote } from '../core/common/quote';
import { anyOf } from '../core/common/words';
import type { Rect } from '../core/life/geometry/rect';
import { LifeError } from './LifeError';
import type { Area, Whole } from './types';

function described(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

export function badArgument(name: string, expected: string, value: unknown): LifeError {
  return new LifeError('badArgument', `${name} must be ${expected}, not ${described(value)}`);
}

/** A file could not hold more, and the tree of cells would be too deep to walk. */
const LIMIT = 2n ** 1020n;

export function wholeOf(value: unknown, name: string, least?: bigint): bigint {
  if (typeof value !== 'bigint' && !Number.isSafeInteger(value)) {
    const expected = Number.isInteger(value) ? 'a bigint, since a number is not exact past 2^53' : 'a whole number';
    throw badArgument(name, expected, value);
  }
  const whole = BigInt(value as Whole);
  if (least !== undefined && whole < least) throw badArgument(name, `at least ${least}`, value);
  if (whole > LIMIT || whole < -LIMIT) throw new LifeError('tooLarge', `${name} is beyond the limit of 2^1020`);
  return whole;
}

export function textOf(value: unknown, name: string): string {
  if (typeof value !== 'string') throw badArgument(name, 'a string', value);
  return value;
}

export function oneOf<Choice extends string>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  const chosen = choices.find((choice) => choice === value);
  if (!chosen) throw badArgument(name, anyOf(choices.map((choice) => `"${choice}"`)), value);
  return chosen;
}

export function itemsOf(value: unknown, name: string): Iterable<unknown> {
  if (typeof value !== 'object' || value === null || !(Symbol.iterator in value))
    throw badArgument(name, 'an array or another iterable', value);
  return value as Iterable<unknown>;
}

export function rectOf(area: Area<Whole>): Rect {
  if (!(typeof area === 'object' && area)) throw badArgument('an area', '{ left, top, width, height }', area);
  const [left, top] = [wholeOf(area.left, 'left'), wholeOf(area.top, 'top')];
  return { left, top, width: wholeOf(area.width, 'width', 0n), height: wholeOf(area.height, 'height', 0n) };
}

/** So that `run(10, 'hashlife')` or `fromRows(rows, 'B36/S23')` is not taken for no options at all. */
export function optionsOf<Options extends object>(options: Options): Options {
  if (!(typeof options === 'object' && options)) throw badArgument('the options', 'an object', options);
  return options;
}
