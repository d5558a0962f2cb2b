import type { Effort } from './limits';

/** The steps that a lookup counts as, beyond one for each word. It is likely to miss the cache. */
const LOOKUP_STEPS = 12;
/** A sequence's share of `starts`, `values` and `slots`. */
const OVERHEAD_WORDS = 6;

/** Numbers the distinct sequences of words that it is shown, in flat memory, and keeps a value for each. */
export class Sequences {
  /** The sequences, end to end. This and the other arrays are replaced as they grow. */
  words: Int32Array = new Int32Array(1024);
  /** Sequence n ends where sequence n + 1 starts. */
  starts: Int32Array = new Int32Array(256);
  /** 0 until it is set. */
  values: Int32Array = new Int32Array(256);
  count = 0;
  /** Open addressing: a sequence's number plus 1, or 0 where free. */
  private slots = new Int32Array(512);

  constructor(private readonly effort: Effort) {}

  intern(source: ArrayLike<number>, length = source.length): number {
    const { words, starts, slots, count } = this;
    const mask = slots.length - 1;
    let slot = hashOf(source, 0, length) & mask;
    this.effort.take(LOOKUP_STEPS + length);
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const found = slots[slot] - 1;
      const start = starts[found];
      if (starts[found + 1] - start !== length) continue;
      let i = 0;
      while (i < length && words[start + i] === source[i]) i++;
      if (i === length) return found;
    }
    this.effort.hold(OVERHEAD_WORDS + length);
    const start = starts[count];
    if (start + length > words.length) this.words = enlarged(words, Math.ceil(1.5 * (start + length)));
    for (let i = 0, target = this.words; i < length; i++) target[start + i] = source[i];
    starts[count + 1] = start + length;
    slots[slot] = ++this.count;
    if (count + 2 === starts.length) this.grow();
    return count;
  }

  private grow(): void {
    const { words, starts } = this;
    this.starts = enlarged(starts, 2 * starts.length);
    this.values = enlarged(this.values, 2 * starts.length);
    const slots = (this.slots = new Int32Array(4 * starts.length));
    for (let sequence = 0, mask = slots.length - 1; sequence < this.count; sequence++) {
      let slot = hashOf(words, starts[sequence], starts[sequence + 1]) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = sequence + 1;
    }
  }
}

export function hashOf(source: ArrayLike<number>, from: number, to: number, seed = 1): number {
  let hash = seed;
  for (let i = from; i < to; i++) {
    hash = Math.imul(hash ^ source[i], 0x2c1b3c6d) + 1;
    hash ^= hash >>> 15;
  }
  return hash;
}

function enlarged(array: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}
