import { CellsBuilder } from '../../cells/CellsBuilder';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, type Cells } from '../../cells/tree';
import { TreeStore } from '../../cells/TreeStore';
import { checkLimit, MAX_MACROCELL_LEVEL } from '../limits';
import { isAliveState, type FileRule } from '../syntax/fileRule';
import { readIntegers } from '../syntax/numbers';
import type { Source } from '../syntax/Source';

export const PICTURE_LEVEL = 3;
export const PICTURE_SIDE = 8;
const [DOLLAR, STAR, DOT] = [36, 42, 46];
/** A node's level, whether a later node uses it, and two words of content. */
const WORDS = 4;
const [LEVEL, USED, CONTENT] = [0, 1, 2];

function doubled(words: Uint32Array): Uint32Array {
  const larger = new Uint32Array(words.length * 2);
  larger.set(words);
  return larger;
}

/**
 * The numbered lines of a macrocell file. Up to level 3 a node's content is its picture, a byte a row. At level 4 it
 * is where its children are listed, and above that its number in the store.
 */
export class MacrocellNodes {
  count = 0;
  private words: Uint32Array = new Uint32Array(WORDS * 1024);
  /** The children of the nodes of level 4, four each. A plain array of them would take five times the memory. */
  private quarters: Uint32Array = new Uint32Array(4 * 1024);
  private quarterCount = 0;
  private readonly store = new TreeStore();
  private readonly numbers = new Float64Array(5);
  private readonly rows = new Uint32Array(LEAF_SIDE);

  constructor(private readonly source: Source) {}

  readLine(fileRule: FileRule): void {
    this.count++;
    if (this.count * WORDS === this.words.length) this.words = doubled(this.words);
    const code = this.source.text.charCodeAt(this.source.from);
    if (code === DOT || code === STAR || code === DOLLAR) this.readPicture();
    else this.readNode(fileRule);
  }

  /** The last node, centred on 0,0. */
  build(): Cells {
    const level = this.words[this.count * WORDS + LEVEL];
    if (level > LEAF_LEVEL) return this.store.finish(this.content(this.count), level);
    const builder = new CellsBuilder();
    this.rows.fill(0);
    this.copyRows(this.count, 0, 0);
    const half = (1 << level) >> 1;
    this.rows.forEach((row, y) => builder.addWord(-half, y - half, row));
    return builder.build();
  }

  /** Whether some node is no part of the last one, as happens when a file loses its end. */
  hasStrays(): boolean {
    for (let node = 1; node < this.count; node++) if (!this.words[node * WORDS + USED]) return true;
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

  private readNode(fileRule: FileRule): void {
    const { source, numbers, words, rows, store } = this;
    if (!readIntegers(source, numbers) || numbers[0] < 1)
      throw source.error('a node should hold a level and four numbers');
    const level = numbers[0];
    checkLimit(level, MAX_MACROCELL_LEVEL, 'levels');
    for (let i = 1; i <= 4; i++) this.checkChild(numbers[i], level);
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
    } else if (level === LEAF_LEVEL - 1) words[start + CONTENT] = this.listChildren();
    else {
      rows.fill(0);
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const child = numbers[1 + quadrant];
        if (level > 1) this.copyRows(child, (quadrant & 1) << (level - 1), (quadrant >> 1) << (level - 1));
        else if (isAliveState(child, fileRule)) rows[quadrant >> 1] |= 1 << (quadrant & 1);
      }
      if (level === LEAF_LEVEL) words[start + CONTENT] = store.leaf(rows);
      else for (let y = 0; y < PICTURE_SIDE; y++) words[start + CONTENT + (y >> 2)] |= rows[y] << (8 * (y & 3));
    }
  }

  /** Returns where the list starts. */
  private listChildren(): number {
    const start = this.quarterCount;
    if (start === this.quarters.length) this.quarters = doubled(this.quarters);
    for (let i = 1; i <= 4; i++) this.quarters[this.quarterCount++] = this.numbers[i];
    return start;
  }

  private checkChild(child: number, level: number): void {
    const { source, words } = this;
    if (child < 0) throw source.error('a node cannot hold a negative number');
    if (child === EMPTY || level === 1) return;
    if (child >= this.count) throw source.error(`node ${child} is used before it is defined`);
    const childLevel = words[child * WORDS + LEVEL];
    if (childLevel !== level - 1) {
      throw source.error(`node ${child} has level ${childLevel}, so it cannot be part of a node of level ${level}`);
    }
    words[child * WORDS + USED] = 1;
  }

  /** Copies a node that is no larger than a leaf into `rows`. */
  private copyRows(node: number, left: number, top: number): void {
    if (node === EMPTY) return;
    const { words, rows } = this;
    const level = words[node * WORDS + LEVEL];
    const content = this.content(node);
    if (level === LEAF_LEVEL) rows.set(this.store.leaves.subarray(content * LEAF_SIDE, (content + 1) * LEAF_SIDE));
    else if (level > PICTURE_LEVEL) {
      for (let i = 0; i < 4; i++) this.copyRows(this.quarters[content + i], left + 8 * (i & 1), top + 8 * (i >> 1));
    } else {
      for (let y = 0; y < 1 << level; y++) {
        rows[top + y] |= ((words[node * WORDS + CONTENT + (y >> 2)] >>> (8 * (y & 3))) & 0xff) << left;
      }
    }
  }
}
