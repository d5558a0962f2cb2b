import { RecordTable } from './RecordTable';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, MAX_LEAVES, type Cells } from './tree';
import { TreeStore } from './TreeStore';

const WORD = 2 ** 32;

/**
 * Collects live cells in any order, at coordinates that are safe integers; `translate` the result to go further.
 * Throws `TooLargeError` past `MAX_LEAVES` occupied blocks.
 */
export class CellsBuilder {
  /** A block's column and row, each as a high and a low word. */
  private readonly places = new RecordTable(4, MAX_LEAVES, 'blocks of 32 x 32 squares');
  private readonly place = new Uint32Array(4);
  private rows = new Uint32Array(LEAF_SIDE * 16);
  private lastColumn = 0;
  private lastRow = 0;
  private lastStart = 0;

  addCell(x: number, y: number): void {
    this.addWord(x, y, 1);
  }

  addRun(x: number, y: number, length: number): void {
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

  /** A whole leaf, whose top left square is `column * 32`, `row * 32`. */
  addLeaf(column: number, row: number, rows: Uint32Array, offset = 0): void {
    for (let y = 0; y < LEAF_SIDE; y++) if (rows[offset + y] !== 0) this.merge(column, row, y, rows[offset + y]);
  }

  build(): Cells {
    const { count, words } = this.places;
    const coordinates = (first: number): Float64Array =>
      new Float64Array(count).map((_, block) => (words[block * 4 + first] | 0) * WORD + words[block * 4 + first + 1]);
    const [columns, rows] = [coordinates(0), coordinates(2)];
    let level = LEAF_LEVEL + 1;
    let reach = 1;
    for (let block = 0; block < count; block++) {
      const needed = Math.max(-columns[block], -rows[block], columns[block] + 1, rows[block] + 1);
      for (; reach < needed; reach *= 2) level++;
    }

    const store = new TreeStore();
    const order = new Uint32Array(count).map((_, block) => block);
    /** Moves the blocks that lie before `middle` to the front, and returns where the others begin. */
    const partition = (from: number, to: number, axis: Float64Array, middle: number): number => {
      for (let i = from; i < to; i++) {
        const block = order[i];
        if (axis[block] >= middle) continue;
        order[i] = order[from];
        order[from++] = block;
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
    if (column !== this.lastColumn || row !== this.lastRow) this.select(column, row);
    this.rows[this.lastStart + y] |= bits;
  }

  private select(column: number, row: number): void {
    const { place } = this;
    place[0] = Math.floor(column / WORD);
    place[1] = column;
    place[2] = Math.floor(row / WORD);
    place[3] = row;
    this.lastStart = this.places.intern(place) * LEAF_SIDE;
    this.lastColumn = column;
    this.lastRow = row;
    if (this.lastStart < this.rows.length) return;
    const rows = new Uint32Array(this.rows.length * 2);
    rows.set(this.rows);
    this.rows = rows;
  }
}

/** For small patterns. */
export function cellsFromPoints(points: Iterable<readonly [x: number, y: number]>): Cells {
  const builder = new CellsBuilder();
  for (const [x, y] of points) builder.addCell(x, y);
  return builder.build();
}
