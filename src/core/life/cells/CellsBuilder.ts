import { spend } from '../../common/allowance';
import { bitCount } from '../../common/bits';
import { RecordTable } from './RecordTable';
import { stateIn } from './states';
import { type Cells, depthFor, EMPTY, LEAF_LEVEL, LEAF_SIDE, maxLeaves } from './tree';
import { TreeStore } from './TreeStore';

const WORD = 2 ** 32;
/** A power of two. */
const RECENT_COLUMNS = 512;
/** The work of one word of a long run, and of making a tile. */
const [WORD_COST, TILE_COST] = [20, 600];

/**
 * Collects cells in any order, at coordinates that are safe integers; `translate` the result to go further.
 * Throws `TooLargeError` past `maxLeaves` occupied tiles. A square that is given two states gets the bits of both.
 */
export class CellsBuilder {
  /** A tile's column and row, each as a high and a low word. */
  private readonly places: RecordTable;
  private readonly place = new Uint32Array(4);
  private leafWords: number;
  /** The planes of each tile. */
  private rows: Uint32Array;
  /** Each tile's place, counted in tiles. Tile 0 is at 0,0. */
  private readonly tileColumns = [0];
  private readonly tileRows = [0];
  /** The tile used last in each column. Cells mostly come row by row, so this spares nearly every search. */
  private readonly recent = new Int32Array(RECENT_COLUMNS);

  /** It takes the states that fit `depth` bits. */
  constructor(private depth = 1) {
    this.places = new RecordTable(4, maxLeaves(depth), 'blocks of 32 x 32 squares');
    this.leafWords = depth * LEAF_SIDE;
    this.rows = new Uint32Array(this.leafWords * 16);
  }

  /** Makes room for a higher state, so that a reader pays only for the planes that it meets. */
  allowState(state: number): void {
    if (state >> this.depth === 0) return;
    const { rows, leafWords } = this;
    this.depth = depthFor(state);
    this.places.lowerLimit(maxLeaves(this.depth));
    this.leafWords = this.depth * LEAF_SIDE;
    this.rows = new Uint32Array((rows.length / leafWords) * this.leafWords);
    for (let tile = 0; tile < this.tileColumns.length; tile++)
      this.rows.set(rows.subarray(tile * leafWords, (tile + 1) * leafWords), tile * this.leafWords);
  }

  /** The state that a square has been given so far. */
  stateAt(x: number, y: number): number {
    const start = this.tileAt(Math.floor(x / LEAF_SIDE), Math.floor(y / LEAF_SIDE)) * this.leafWords;
    return stateIn(this.rows, start + (y & 31), this.depth, x & 31);
  }

  addCell(x: number, y: number, state = 1): void {
    this.addWord(x, y, 1, state);
  }

  addRun(x: number, y: number, length: number, state = 1): void {
    if (length > LEAF_SIDE) spend((length / LEAF_SIDE) * WORD_COST);
    for (; length > LEAF_SIDE; length -= LEAF_SIDE, x += LEAF_SIDE) this.addWord(x, y, -1, state);
    if (length > 0) this.addWord(x, y, -1 >>> (LEAF_SIDE - length), state);
  }

  /** Up to 32 squares of one row, the lowest bit at `x`. */
  addWord(x: number, y: number, bits: number, state = 1): void {
    const column = Math.floor(x / LEAF_SIDE);
    const row = Math.floor(y / LEAF_SIDE);
    const offset = x & 31;
    for (let word = y & 31; state !== 0; state >>= 1, word += LEAF_SIDE) {
      if ((state & 1) === 0) continue;
      if (bits << offset !== 0) this.merge(column, row, word, bits << offset);
      if (offset !== 0 && bits >>> (32 - offset) !== 0) this.merge(column + 1, row, word, bits >>> (32 - offset));
    }
  }

  /** The first `count` words, side by side in one row, in state 1. Returns how many cells they hold. */
  addWords(x: number, y: number, words: Int32Array, count: number): number {
    const column = Math.floor(x / LEAF_SIDE);
    const row = Math.floor(y / LEAF_SIDE);
    const offset = x & 31;
    let cells = 0;
    let spilt = 0;
    for (let i = 0; i <= count; i++) {
      const word = i < count ? words[i] : 0;
      const bits = (word << offset) | spilt;
      // In two steps, since a shift by 32 does nothing.
      spilt = (word >>> 1) >>> (31 - offset);
      if (bits === 0) continue;
      this.merge(column + i, row, y & 31, bits);
      cells += bitCount(bits);
    }
    return cells;
  }

  /** The planes of a leaf, or its first `words` words. Its top left square is `column * 32`, `row * 32`. */
  addLeaf(column: number, row: number, planes: Uint32Array, offset = 0, words = this.leafWords): void {
    let word = 0;
    while (word < words && planes[offset + word] === 0) word++;
    if (word === words) return;
    const start = this.tileAt(column, row) * this.leafWords;
    for (; word < words; word++) this.rows[start + word] |= planes[offset + word];
  }

  build(): Cells {
    const { tiles, storeTile, finish } = this.startBuilding();
    for (let tile = 0; tile < tiles; tile++) storeTile(tile);
    return finish();
  }

  /** As `build`, for a caller that must pause. Nearly all of the work is in storing each of the tiles. */
  startBuilding(): { tiles: number; storeTile: (tile: number) => void; finish: () => Cells } {
    const tiles = this.tileColumns.length;
    const [store, leaves] = [new TreeStore(this.depth, tiles), new Uint32Array(tiles)];
    return {
      tiles,
      storeTile: (tile) => void (leaves[tile] = store.leaf(this.rows, tile * this.leafWords)),
      finish: () => this.assemble(store, leaves),
    };
  }

  /** `leaves` are the tiles' numbers in the store. */
  private assemble(store: TreeStore, leaves: Uint32Array): Cells {
    const { tileColumns: columns, tileRows: rows } = this;
    const count = columns.length;
    let level = LEAF_LEVEL + 1;
    let reach = 1;
    for (let tile = 0; tile < count; tile++) {
      const needed = Math.max(-columns[tile], -rows[tile], columns[tile] + 1, rows[tile] + 1);
      for (; reach < needed; reach *= 2) level++;
    }

    const order = new Uint32Array(count).map((_, tile) => tile);
    /** Moves the tiles that lie before `middle` to the front, and returns where the others begin. */
    const partition = (from: number, to: number, axis: number[], middle: number): number => {
      for (let i = from; i < to; i++) {
        const tile = order[i];
        if (axis[tile] >= middle) continue;
        order[i] = order[from];
        order[from++] = tile;
      }
      return from;
    };
    const assemble = (from: number, to: number, nodeLevel: number, left: number, top: number, half: number): number => {
      if (from === to) return EMPTY;
      if (nodeLevel === LEAF_LEVEL) return leaves[order[from]];
      const south = partition(from, to, rows, top + half);
      const northEast = partition(from, south, columns, left + half);
      const southEast = partition(south, to, columns, left + half);
      return store.node(
        nodeLevel,
        assemble(from, northEast, nodeLevel - 1, left, top, half / 2),
        assemble(northEast, south, nodeLevel - 1, left + half, top, half / 2),
        assemble(south, southEast, nodeLevel - 1, left, top + half, half / 2),
        assemble(southEast, to, nodeLevel - 1, left + half, top + half, half / 2),
      );
    };
    return store.finish(assemble(0, count, level, -reach, -reach, reach), level);
  }

  private merge(column: number, row: number, word: number, bits: number): void {
    const start = this.tileAt(column, row) * this.leafWords;
    this.rows[start + word] |= bits;
  }

  /** It may replace `rows`. */
  private tileAt(column: number, row: number): number {
    const slot = column & (RECENT_COLUMNS - 1);
    const tile = this.recent[slot];
    if (this.tileColumns[tile] === column && this.tileRows[tile] === row) return tile;
    return (this.recent[slot] = this.search(column, row));
  }

  private search(column: number, row: number): number {
    const { place } = this;
    place[0] = Math.floor(column / WORD);
    place[1] = column;
    place[2] = Math.floor(row / WORD);
    place[3] = row;
    const tile = this.places.intern(place);
    if (tile === this.tileColumns.length) spend(TILE_COST);
    this.tileColumns[tile] = column;
    this.tileRows[tile] = row;
    if (tile * this.leafWords === this.rows.length) {
      const rows = new Uint32Array(this.rows.length * 2);
      rows.set(this.rows);
      this.rows = rows;
    }
    return tile;
  }
}

/** For small patterns. A point without a state has state 1. */
export function cellsFromPoints(points: Iterable<readonly [x: number, y: number, state?: number]>): Cells {
  const all = [...points];
  const builder = new CellsBuilder(depthFor(all.reduce((bits, point) => bits | (point[2] ?? 1), 0)));
  for (const [x, y, state] of all) builder.addCell(x, y, state);
  return builder.build();
}
