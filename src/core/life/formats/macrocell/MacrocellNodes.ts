import { CellsBuilder } from '../../cells/CellsBuilder';
import { type Cells, EMPTY, LEAF_LEVEL, LEAF_SIDE } from '../../cells/tree';
import { TreeStore } from '../../cells/TreeStore';
import type { Rule } from '../../rules/rule';
import { checkLimit, MAX_MACROCELL_LEVEL } from '../limits';
import { checkState } from '../syntax/fileRule';
import { liveState } from '../syntax/liveOnly';
import { readIntegers } from '../syntax/numbers';
import type { Source } from '../syntax/Source';

export const PICTURE_LEVEL = 3;
export const PICTURE_SIDE = 8;
const [DOLLAR, STAR, DOT] = [36, 42, 46];
/** A node's level, its flags, and two words of content. */
const WORDS = 4;
const [LEVEL, FLAGS, CONTENT] = [0, 1, 2];
/** Whether a later node uses it, and whether its line is a picture. */
const [USED, PICTURE] = [1, 2];

function doubled(words: Uint32Array): Uint32Array {
  const larger = new Uint32Array(words.length * 2);
  larger.set(words);
  return larger;
}

/**
 * The numbered lines of a macrocell file. A picture's content is its rows, a byte each. That of another node is where
 * its children or states are listed if it is smaller than a leaf, and otherwise its number in the store.
 */
export class MacrocellNodes {
  count = 0;
  private words: Uint32Array = new Uint32Array(WORDS * 1024);
  /** The children of those small nodes, four each. A plain array of them would take five times the memory. */
  private quarters: Uint32Array = new Uint32Array(4 * 1024);
  private quarterCount = 0;
  private readonly store: TreeStore;
  private readonly numbers = new Float64Array(5);
  /** The planes of the leaf that is being put together. */
  private readonly rows: Uint32Array;

  /** The states in the file must fit `depth` bits. */
  constructor(
    private readonly source: Source,
    depth: number,
    /** Whether marks are left out. */
    private readonly liveOnly = false,
  ) {
    this.store = new TreeStore(depth);
    this.rows = new Uint32Array(depth * LEAF_SIDE);
  }

  readLine(rule: Rule): void {
    this.count++;
    if (this.count * WORDS === this.words.length) this.words = doubled(this.words);
    const code = this.source.text.charCodeAt(this.source.from);
    if (code === DOT || code === STAR || code === DOLLAR) this.readPicture();
    else this.readNode(rule);
  }

  /** The last node, centred on 0,0. */
  build(): Cells {
    const level = this.words[this.count * WORDS + LEVEL];
    if (level > LEAF_LEVEL) return this.store.finish(this.content(this.count), level);
    const builder = new CellsBuilder(this.store.depth);
    this.rows.fill(0);
    this.copyRows(this.count, 0, 0);
    const half = (1 << level) >> 1;
    this.rows.forEach((row, word) => builder.addWord(-half, (word & 31) - half, row, 1 << (word >> 5)));
    return builder.build();
  }

  /** Whether some node is no part of the last one, as happens when a file loses its end. */
  hasStrays(): boolean {
    for (let node = 1; node < this.count; node++) if (!(this.words[node * WORDS + FLAGS] & USED)) return true;
    return false;
  }

  private content(node: number): number {
    return this.words[node * WORDS + CONTENT];
  }

  private readPicture(): void {
    const { source, words } = this;
    const { text, to } = source;
    const start = this.count * WORDS;
    words[start + LEVEL] = PICTURE_LEVEL;
    words[start + FLAGS] = PICTURE;
    for (let i = source.from, x = 0, y = 0; i < to; i++, x++) {
      const code = text.charCodeAt(i);
      if (code === DOLLAR) {
        x = -1;
        y++;
      } else if (code !== STAR && code !== DOT) throw source.unexpected(i);
      else if ((x | y) >= PICTURE_SIDE) throw source.error('a leaf is larger than 8 x 8 squares', i);
      else if (code === STAR) words[start + CONTENT + (y >> 2)] |= 1 << (8 * (y & 3) + x);
    }
  }

  private readNode(rule: Rule): void {
    const { source, numbers, words, rows, store } = this;
    if (!readIntegers(source, numbers) || numbers[0] < 1)
      throw source.error('a node should hold a level and four numbers');
    const level = numbers[0];
    checkLimit(level, MAX_MACROCELL_LEVEL, 'levels');
    for (let i = 1; i <= 4; i++) this.checkChild(numbers[i], level, rule);
    if (level === 1 && this.liveOnly) for (let i = 1; i <= 4; i++) numbers[i] = liveState(numbers[i]);
    const start = this.count * WORDS;
    words[start + LEVEL] = level;
    const [nw, ne, sw, se] = [numbers[1], numbers[2], numbers[3], numbers[4]];

    if (level > LEAF_LEVEL) {
      words[start + CONTENT] = store.node(
        level,
        this.content(nw),
        this.content(ne),
        this.content(sw),
        this.content(se),
      );
    } else if (level < LEAF_LEVEL) words[start + CONTENT] = this.listChildren();
    else {
      rows.fill(0);
      for (let i = 0; i < 4; i++) this.copyRows(numbers[1 + i], (i & 1) << (level - 1), (i >> 1) << (level - 1));
      words[start + CONTENT] = store.leaf(rows);
    }
  }

  /** Returns where the list starts. */
  private listChildren(): number {
    const start = this.quarterCount;
    if (start === this.quarters.length) this.quarters = doubled(this.quarters);
    for (let i = 1; i <= 4; i++) this.quarters[this.quarterCount++] = this.numbers[i];
    return start;
  }

  private checkChild(child: number, level: number, rule: Rule): void {
    const { source, words } = this;
    if (child < 0) throw source.error('a node cannot hold a negative number');
    if (child === EMPTY) return;
    if (level === 1) return checkState(child, rule);
    if (child >= this.count) throw source.error(`node ${child} is used before it is defined`);
    const childLevel = words[child * WORDS + LEVEL];
    if (childLevel !== level - 1) {
      throw source.error(`node ${child} has level ${childLevel}, so it cannot be part of a node of level ${level}`);
    }
    words[child * WORDS + FLAGS] |= USED;
  }

  /** Copies a node that is no larger than a leaf into `rows`. */
  private copyRows(node: number, left: number, top: number): void {
    if (node === EMPTY) return;
    const { words, rows, quarters } = this;
    const level = words[node * WORDS + LEVEL];
    const content = this.content(node);
    if (words[node * WORDS + FLAGS] & PICTURE) {
      for (let y = 0; y < PICTURE_SIDE; y++) {
        rows[top + y] |= ((words[node * WORDS + CONTENT + (y >> 2)] >>> (8 * (y & 3))) & 0xff) << left;
      }
    } else if (level === LEAF_LEVEL)
      rows.set(this.store.leaves.subarray(content * rows.length, (content + 1) * rows.length));
    else if (level > 1) {
      const half = 1 << (level - 1);
      for (let i = 0; i < 4; i++) this.copyRows(quarters[content + i], left + half * (i & 1), top + half * (i >> 1));
    } else {
      for (let i = 0; i < 4; i++) {
        for (let state = quarters[content + i], word = top + (i >> 1); state !== 0; state >>= 1, word += LEAF_SIDE)
          rows[word] |= (state & 1) << (left + (i & 1));
      }
    }
  }
}
