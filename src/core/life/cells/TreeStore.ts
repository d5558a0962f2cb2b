import { RecordTable } from './RecordTable';
import {
  type Cells,
  childOf,
  depthOf,
  EMPTY,
  LEAF_LEVEL,
  LEAF_SIDE,
  MAX_NODES,
  maxLeaves,
  NO_CELLS,
  NODE_WORDS,
  occupiedIn,
  planesOf,
} from './tree';

/** Where trees are put together. Equal leaves and nodes get equal numbers. Throws `TooLargeError` at the limits. */
export class TreeStore {
  private readonly leafTable: RecordTable;
  private readonly nodeTable = new RecordTable(NODE_WORDS, MAX_NODES, 'tree nodes');
  private readonly record = new Uint32Array(NODE_WORDS);

  /** The words of a leaf: `depth` planes of 32 rows. */
  readonly leafWords: number;

  constructor(
    readonly depth = 1,
    expectedLeaves = 0,
  ) {
    this.leafWords = depth * LEAF_SIDE;
    const noun = 'different blocks of 32 x 32 squares';
    this.leafTable = new RecordTable(this.leafWords, maxLeaves(depth), noun, expectedLeaves);
  }

  /** The planes of all leaves, laid out as in `Cells`. Adding a leaf may replace the array. */
  get leaves(): Uint32Array {
    return this.leafTable.words;
  }

  get nodes(): Uint32Array {
    return this.nodeTable.words;
  }

  /** The leaf whose planes start at `offset`. */
  leaf(rows: Uint32Array, offset = 0): number {
    return this.leafTable.intern(rows, offset);
  }

  node(level: number, nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === EMPTY) return EMPTY;
    const { record } = this;
    record[0] = level;
    record[1] = nw;
    record[2] = ne;
    record[3] = sw;
    record[4] = se;
    return this.nodeTable.intern(record);
  }

  /** The node whose children `child` gives, by quadrant. */
  nodeOf(level: number, child: (quadrant: number) => number): number {
    return this.node(level, child(0), child(1), child(2), child(3));
  }

  /** Copies in a tree that is no deeper than the store, and returns its root, padded with empty space up to `level`. */
  adopt(cells: Cells, level = cells.level): number {
    const leaves = this.adoptLeaves(cells);
    const nodes = new Uint32Array(cells.nodes.length / NODE_WORDS);
    for (let node = 1; node < nodes.length; node++) {
      const nodeLevel = cells.nodes[node * NODE_WORDS];
      const copies = nodeLevel === LEAF_LEVEL + 1 ? leaves : nodes;
      nodes[node] = this.nodeOf(nodeLevel, (quadrant) => copies[childOf(cells, node, quadrant)]);
    }
    let root = nodes[cells.root];
    for (let inner = cells.level; inner < level; inner++) root = this.pad(root, inner);
    return root;
  }

  /** The canonical tree for a root, centred on 0,0, whose level is above `LEAF_LEVEL`. */
  finish(root: number, level: number): Cells {
    if (root === EMPTY) return NO_CELLS;
    while (level > LEAF_LEVEL + 1 && this.hasEmptyRim(root)) {
      const outer = root;
      root = this.nodeOf(--level, (quadrant) => childOf(this, childOf(this, outer, quadrant), 3 - quadrant));
    }
    return this.compact(root, level);
  }

  /** Returns their new numbers. */
  private adoptLeaves(cells: Cells): Uint32Array {
    const [planes, words] = [planesOf(cells), depthOf(cells) * LEAF_SIDE];
    const padded = new Uint32Array(this.leafWords);
    return new Uint32Array(cells.leaves.length / LEAF_SIDE).map((_, leaf) => {
      if (words === this.leafWords) return this.leaf(planes, leaf * words);
      padded.set(planes.subarray(leaf * words, (leaf + 1) * words));
      return this.leaf(padded);
    });
  }

  private pad(root: number, level: number): number {
    return this.nodeOf(level + 1, (outer) =>
      this.nodeOf(level, (inner) => (inner === 3 - outer ? childOf(this, root, outer) : EMPTY)),
    );
  }

  private hasEmptyRim(root: number): boolean {
    for (let outer = 0; outer < 4; outer++) {
      for (let inner = 0; inner < 4; inner++) {
        if (inner !== 3 - outer && childOf(this, childOf(this, root, outer), inner) !== EMPTY) return false;
      }
    }
    return true;
  }

  /** Copies out only what the root reaches, numbered in the order that a depth-first walk finishes it. */
  private compact(root: number, level: number): Cells {
    const leafNumbers = new Uint32Array(this.leafTable.count);
    const nodeNumbers = new Uint32Array(this.nodeTable.count);
    let leafCount = 0;
    let nodeCount = 0;
    const visit = (node: number, nodeLevel: number): void => {
      if (node === EMPTY) return;
      if (nodeLevel === LEAF_LEVEL) leafNumbers[node] ||= ++leafCount;
      else if (nodeNumbers[node] === 0) {
        for (let quadrant = 0; quadrant < 4; quadrant++) visit(childOf(this, node, quadrant), nodeLevel - 1);
        nodeNumbers[node] = ++nodeCount;
      }
    };
    visit(root, level);

    const nodes = new Uint32Array((nodeCount + 1) * NODE_WORDS);
    nodeNumbers.forEach((number, old) => {
      if (number === 0) return;
      const nodeLevel = (nodes[number * NODE_WORDS] = this.nodes[old * NODE_WORDS]);
      const numbers = nodeLevel === LEAF_LEVEL + 1 ? leafNumbers : nodeNumbers;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        nodes[number * NODE_WORDS + 1 + quadrant] = numbers[childOf(this, old, quadrant)];
      }
    });
    return { level, root: nodeCount, nodes, ...this.copyLeaves(leafNumbers, leafCount + 1) };
  }

  /** `numbers` are the new ones, or 0 for a leaf that is left out. */
  private copyLeaves(numbers: Uint32Array, count: number): Pick<Cells, 'leaves' | 'states'> {
    const { leaves: stored, leafWords } = this;
    const depth = this.depthInUse(numbers);
    const words = depth * LEAF_SIDE;
    const planes = new Uint32Array(count * words);
    for (let old = 1; old < numbers.length; old++) {
      if (numbers[old] !== 0)
        planes.set(stored.subarray(old * leafWords, old * leafWords + words), numbers[old] * words);
    }
    if (depth === 1) return { leaves: planes };
    const leaves = new Uint32Array(count * LEAF_SIDE);
    for (let row = 0; row < leaves.length; row++)
      leaves[row] = occupiedIn(planes, (row >> 5) * words + (row & 31), depth);
    return { leaves, states: planes };
  }

  private depthInUse(numbers: Uint32Array): number {
    const { leaves, leafWords } = this;
    let words = LEAF_SIDE;
    for (let leaf = 1; leaf < numbers.length && words < leafWords; leaf++) {
      if (numbers[leaf] === 0) continue;
      for (let word = words; word < leafWords; word++)
        if (leaves[leaf * leafWords + word] !== 0) words = (word | 31) + 1;
    }
    return words / LEAF_SIDE;
  }
}
