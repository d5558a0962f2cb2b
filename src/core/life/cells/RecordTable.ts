import { spend } from '../../common/allowance';
import { highestBit } from '../../common/bits';
import { TooLargeError } from '../../common/errors';
import { grouped } from '../../common/words';

/** The work of looking up a record, and of each word in it. */
const [RECORD_COST, WORD_COST] = [150, 20];

/** Numbers the distinct fixed-width records that it is shown, in flat memory. The all-zero record is number 0. */
export class RecordTable {
  /** The records, end to end. The array is replaced as the table grows. */
  words: Uint32Array;
  count = 0;
  /** Open addressing: a record's number plus 1, or 0 where free. */
  private slots: Uint32Array;

  constructor(
    private readonly width: number,
    private limit: number,
    /** What the records are, for the message at the limit. */
    private readonly noun: string,
    /** Room for this many is made at once. */
    expected = 0,
  ) {
    const room = Math.max(16, 2 << highestBit(expected + 1));
    this.slots = new Uint32Array(2 * room);
    this.words = new Uint32Array(width * room);
    this.intern(new Uint32Array(width));
  }

  intern(source: Uint32Array, offset = 0): number {
    const { width, slots, words } = this;
    spend(RECORD_COST + width * WORD_COST);
    const mask = slots.length - 1;
    let slot = this.hash(source, offset) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const start = (slots[slot] - 1) * width;
      let i = 0;
      while (i < width && words[start + i] === source[offset + i]) i++;
      if (i === width) return slots[slot] - 1;
    }
    if (this.count > this.limit) throw this.tooLarge();
    for (let i = 0; i < width; i++) words[this.count * width + i] = source[offset + i];
    slots[slot] = ++this.count;
    if (this.count * 2 === slots.length) this.grow();
    return this.count - 1;
  }

  lowerLimit(limit: number): void {
    this.limit = limit;
    if (this.count > limit + 1) throw this.tooLarge();
  }

  private tooLarge(): TooLargeError {
    return new TooLargeError(`the pattern needs more than ${grouped(this.limit)} ${this.noun}`);
  }

  private hash(source: Uint32Array, offset: number): number {
    let hash = 0;
    for (let i = 0; i < this.width; i++) {
      hash = Math.imul(hash ^ source[offset + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private grow(): void {
    const words = new Uint32Array(this.words.length * 2);
    words.set(this.words);
    const slots = new Uint32Array(this.slots.length * 2);
    const mask = slots.length - 1;
    for (let record = 0; record < this.count; record++) {
      let slot = this.hash(words, record * this.width) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = record + 1;
    }
    this.words = words;
    this.slots = slots;
  }
}
