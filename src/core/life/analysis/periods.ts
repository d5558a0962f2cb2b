export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export function leastCommonMultiple(a: number, b: number): number {
  return (a / greatestCommonDivisor(a, b)) * b;
}

/** For each shift, how many values from the start equal those that many places on: the Z-function, in linear time. */
export function matchLengths<Value>(values: readonly Value[]): Int32Array {
  const lengths = new Int32Array(values.length);
  for (let shift = 1, best = 0; shift < values.length; shift++) {
    const known = best + lengths[best] - shift;
    let length = known > 0 ? Math.min(known, lengths[shift - best]) : 0;
    while (shift + length < values.length && values[length] === values[shift + length]) length++;
    lengths[shift] = length;
    if (length > known) best = shift;
  }
  return lengths;
}
