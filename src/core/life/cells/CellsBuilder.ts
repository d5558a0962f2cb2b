import { spend } from '../../common/allowance';
import { bitCount } from '../../common/bits';
import { RecordTable } from './RecordTable';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, MAX_LEAVES, type Cells } from './tree';
import { TreeStore } from './TreeStore';

const WORD = 2 ** 32;
/** A power of two. */
const RECENT_COLUMNS = 512;
/** The work of one word of a long run, and of making a tile. */
const [WORD_COST, TILE_COST] = [20, 600];

/**
 * Collects live cells in any order, at coordinates that are safe integers; `translate` the result to go further.
 * Throws `TooLargeError` past `MAX_LEAVES` occupied tiles.
 */
export class CellsBuilder {
  /** A tile's column and row, each as a high and a low word. */
  private readonly places = new RecordTable(4, MAX_LEAVES, 'blocks of 32 x 32 squares');
  private readonly place = new Uint32Array(4);
  private rows = new Uint32Array(LEAF_SIDE * 16);
  /** Each tile's place, counted in tiles. Tile 0 is at 0,0. */
  private readonly tileColumns = [0];
  private readonly tileRows = [0];
  /** The tile used last in each column. Cells mostly come row by row, so this spares nearly every search. */
  private readonly recent = new Int32Array(RECENT_COLUMNS);

  addCell(x: number, y: number): void {
    this.addWord(x, y, 1);
  }

  addRun(x: number, y: number, length: number): void {
    if (length > LEAF_SIDE) spend((length / LEAF_SIDE) * WORD_COST);
    for (; length > LEAF_SIDE; length -= LEAF_SIDE, x += LEAF_SIDE) this.addWord(x, y, -1);
    if (length > 0) this.addWord(x, y, -1 >>> (LEAF_SIDE - length));
  }

  /** Up to 32 squares of one row, the lowest bit at `x`. */
  addWord(x: number, y: number, bits: number): void {
    const column = Math.floor(x / LEAF_SIDE);
    const row = Math.floor(y / LEAF_SIDE);
    const offset = x & 31;
    if (bits << offset !== 0) this.merge(column, row, y & 31, bits << offset);
    if (offset !== 0 && bits >>> (32 - offset) !== 0) this.merge(column + 1, row, y & 31, bits >>> (32 - offset));
  }

  /** The first `count` words, side by side in one row. Returns how many cells they hold. */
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

  /** A whole leaf, whose top left square is `column * 32`, `row * 32`. */
  addLeaf(column: number, row: number, rows: Uint32Array, offset = 0): void {
    let y = 0;
    while (y < LEAF_SIDE && rows[offset + y] === 0) y++;
    if (y === LEAF_SIDE) return;
    const start = this.tileAt(column, row) * LEAF_SIDE;
    for (; y < LEAF_SIDE; y++) this.rows[start + y] |= rows[offset + y];
  }

  build(): Cells {
    const { tileColumns: columns, tileRows: rows } = this;
    const count = columns.length;
    let level = LEAF_LEVEL + 1;
    let reach = 1;
    for (let tile = 0; tile < count; tile++) {
      const needed = Math.max(-columns[tile], -rows[tile], columns[tile] + 1, rows[tile] + 1);
      for (; reach < needed; reach *= 2) level++;
    }

    const store = new TreeStore(count);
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
      if (nodeLevel === LEAF_LEVEL) return store.leaf(this.rows, order[from] * LEAF_SIDE);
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

  private merge(column: number, row: number, y: number, bits: number): void {
    const start = this.tileAt(column, row) * LEAF_SIDE;
    this.rows[start + y] |= bits;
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
    if (tile * LEAF_SIDE === this.rows.length) {
      const rows = new Uint32Array(this.rows.length * 2);
      rows.set(this.rows);
      this.rows = rows;
    }
    return tile;
  }
}

/** For small patterns. */
export function cellsFromPoints(points: Iterable<readonly [x: number, y: number]>): Cells {
  const builder = new CellsBuilder();
  for (const [x, y] of points) builder.addCell(x, y);
  return builder.build();
}
