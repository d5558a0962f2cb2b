const GOLDEN_RATIO: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Whether the memory now reaches `end`. */
export function reach(end: u64): bool {
  const missing = <i32>((end + 0xffff) >> 16) - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

/** Spreads every bit of `value` over the high bits of the result. */
export function mix(value: u64): u64 {
  return (value ^ (value >> 32)) * GOLDEN_RATIO;
}
