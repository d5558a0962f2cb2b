// Decodes RLE runs with a count of one digit or none, which are nearly all of a dense pattern. Which comes next cannot be
// predicted, so this uses a table instead of branches.

// The entry for a pair of ASCII characters is 0 if decoding must stop. Otherwise it has a flag, and the squares that the
// second character adds: how many, and their bits.
const LENGTH = 0xf;
const TAKEN = 0x10;
const BITS_SHIFT = 5;

const LINE_FEED = 10;
/** One call takes no more characters than this. Two of them add at most 9 squares. */
const MOST_CHARACTERS = 4096;

const DIGITS = '123456789';
const LINE_ENDS = '\r\n';

/** The letters of live and of empty squares. */
export interface Alphabet {
  readonly alive: string;
  readonly dead: string;
  /** Where its entries start in the table of pairs. */
  readonly offset: number;
}

export const USUAL: Alphabet = { alive: 'oA', dead: 'b.', offset: 0 };
export const CAPITALS: Alphabet = { alive: 'O', dead: 'B', offset: 128 * 128 };

function pairTable(): Uint16Array {
  const pairs = new Uint16Array(2 * 128 * 128);
  for (const { alive, dead, offset } of [USUAL, CAPITALS]) {
    const enter = (firsts: string, seconds: string, length: number, bits = 0): void => {
      for (let i = 0; i < firsts.length; i++) {
        const row = offset + (firsts.charCodeAt(i) << 7);
        for (let j = 0; j < seconds.length; j++)
          pairs[row + seconds.charCodeAt(j)] = TAKEN | length | (bits << BITS_SHIFT);
      }
    };
    const uncounted = alive + dead + LINE_ENDS;
    enter(uncounted, DIGITS + LINE_ENDS, 0);
    for (let length = 1; length <= 9; length++) {
      const before = length === 1 ? `${uncounted}1` : `${length}`;
      enter(before, alive, length, (1 << length) - 1);
      enter(before, dead, length);
    }
  }
  return pairs;
}

interface Decoder {
  /** The squares decoded last, the lowest bit leftmost. */
  readonly words: Int32Array;
  /** How many there are, with the indent. */
  width: number;
  /** Fills `words`, after `indent` empty squares (under 32). Returns the index of the first item that it leaves. */
  decode(text: string, from: number, to: number, indent: number, alphabet: Alphabet): number;
}

/** V8 runs the loop twice as fast on arrays that are constants of a closure which is made only once. */
function makeDecoder(): Decoder {
  const pairs = pairTable();
  const words = new Int32Array(MOST_CHARACTERS / 4);
  return {
    words,
    width: 0,
    decode(text, from, to, indent, { offset }) {
      const end = Math.min(to, from + MOST_CHARACTERS);
      let previous = LINE_FEED;
      let full = 0;
      let word = 0;
      let used = indent;
      let i = from;
      for (; i < end; i++) {
        const code = text.charCodeAt(i);
        const entry = code < 128 ? pairs[offset | (previous << 7) | code] : 0;
        if (entry === 0) break;
        previous = code;
        word |= (entry >> BITS_SHIFT) << used;
        used = (used + (entry & LENGTH)) | 0;
        if (used < 32) continue;
        words[full++] = word;
        used -= 32;
        word = (entry >> BITS_SHIFT) >> ((entry & LENGTH) - used);
      }
      words[full] = word;
      this.width = full * 32 + used;
      return previous >= 49 && previous <= 57 ? i - 1 : i;
    },
  };
}

export const shortRuns = makeDecoder();
