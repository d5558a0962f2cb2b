export function minBig(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function maxBig(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** The number of binary digits in the value's magnitude. */
export function bitLength(value: bigint): number {
  return value === 0n ? 0 : (value < 0n ? -value : value).toString(2).length;
}

/** `part / whole` as a number, or 0 if `whole` is. */
export function fraction(part: bigint, whole: bigint): number {
  return whole === 0n ? 0 : Number((part << 20n) / whole) / 2 ** 20;
}

/** Rounds down, where `/` rounds towards 0. `by` is positive. */
export function floorDivide(value: bigint, by: bigint): bigint {
  return (value < 0n ? value - by + 1n : value) / by;
}
