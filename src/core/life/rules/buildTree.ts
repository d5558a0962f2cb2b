import type { DecisionTree } from './decisionTree';

/**
 * A rule as a fold over its neighbours. A summary is a number that holds all that matters of the neighbours so far. The
 * work grows with the number of different summaries, so they should forget whatever they can.
 */
export interface Fold {
  readonly states: number;
  readonly neighbours: 4 | 8;
  readonly start: number;
  /** `input` is the neighbour's place in `TREE_INPUTS`, so with 4 neighbours it runs from 4 to 7. */
  add(summary: number, state: number, input: number): number;
  /** Writes the new state for each state of the centre into `next`. */
  decide(summary: number, next: Uint32Array): void;
}

const CENTRE = 8;

/** Rows of equal length in one array, each of them once at each level. */
class Rows {
  private words: Uint32Array;
  private length = 0;
  /** Open addressing. A slot holds where a row starts, plus 1. */
  private slots = new Uint32Array(256);
  private readonly levels: number[] = [];

  constructor(private readonly width: number) {
    this.words = new Uint32Array(width * (this.slots.length / 2));
  }

  /** Where the row starts. */
  share(row: Uint32Array, level: number): number {
    if (this.length === this.words.length) this.grow();
    this.words.set(row, this.length);
    this.levels[this.length / this.width] = level;
    const start = this.enter(this.length);
    if (start === this.length) this.length += this.width;
    return start;
  }

  finish(): Uint32Array {
    return this.words.slice(0, this.length);
  }

  private enter(start: number): number {
    const { words, slots, width, levels } = this;
    let hash = 0;
    for (let i = 0; i < width; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[start + i], 0x9e3779b1);
    for (let slot = hash >>> 8; ; slot++) {
      slot &= slots.length - 1;
      if (slots[slot] === 0) slots[slot] = start + 1;
      const other = slots[slot] - 1;
      let same = other === start ? width : 0;
      while (same < width && words[other + same] === words[start + same]) same++;
      if (same === width && levels[other / width] === levels[start / width]) return other;
    }
  }

  private grow(): void {
    const words = new Uint32Array(this.words.length * 4);
    words.set(this.words);
    this.words = words;
    this.slots = new Uint32Array(this.slots.length * 4);
    for (let start = 0; start < this.length; start += this.width) this.enter(start);
  }
}

/** Visits each summary once at each input, and shares equal nodes. */
export function buildTree(fold: Fold): DecisionTree {
  const { states, neighbours } = fold;
  const nodes = new Rows(states);
  const known = Array.from({ length: CENTRE + 1 }, () => new Map<number, number>());
  const rows = known.map(() => new Uint32Array(states));

  function nodeOf(summary: number, input: number): number {
    let node = known[input].get(summary);
    if (node !== undefined) return node;
    const row = rows[input];
    if (input === CENTRE) fold.decide(summary, row);
    else for (let state = 0; state < states; state++) row[state] = nodeOf(fold.add(summary, state, input), input + 1);
    node = nodes.share(row, input);
    known[input].set(summary, node);
    return node;
  }

  const root = nodeOf(fold.start, CENTRE - neighbours);
  return { neighbours, nodes: nodes.finish(), root };
}
