import { lowestBit } from '../../common/bits';
import type { LifeLikeRule } from '../rules/rule';
import { type Budget, COST } from './Budget';
import { type CellList, sizeOf, step } from './cellList';
import { DisjointSets } from './DisjointSets';

/**
 * Says which of a configuration's cells belong together, as its bits. It must name some if the centre lives on.
 * `labels` holds, at the place of each set bit, that cell's label.
 */
export type Linker = (configuration: number, labels: Int32Array) => number;

/** Runs a pattern while each cell carries a label, inherited from the cells that made it, to find what belongs together. */
export class Tracer {
  /** Labels that have been linked. Each starting cell's label is its number. */
  readonly sets: DisjointSets;
  /** The label of each cell of `cells`. */
  labels: Int32Array;

  constructor(
    public cells: CellList,
    private readonly rule: LifeLikeRule,
    private readonly link: Linker,
    private readonly budget: Budget,
  ) {
    this.sets = new DisjointSets(sizeOf(cells));
    this.labels = new Int32Array(sizeOf(cells)).map((_, cell) => cell);
  }

  advance(generations: number): void {
    const { sets, link, rule } = this;
    const labelsAround = new Int32Array(9);
    for (let generation = 0; generation < generations; generation++) {
      this.budget.spend(COST.generation + sizeOf(this.cells) * COST.trace);
      const { labels } = this;
      const inherited: number[] = [];
      this.cells = step(this.cells, rule, (configuration, top, middle, bottom) => {
        for (let bit = 2; bit >= 0; bit--) {
          if (configuration & (1 << bit)) labelsAround[bit] = labels[--top];
          if (configuration & (8 << bit)) labelsAround[bit + 3] = labels[--middle];
          if (configuration & (64 << bit)) labelsAround[bit + 6] = labels[--bottom];
        }
        let label = -1;
        for (let linked = link(configuration, labelsAround); linked !== 0; linked &= linked - 1) {
          const other = labelsAround[lowestBit(linked)];
          if (label < 0) label = other;
          else if (other !== label) sets.join(label, other);
        }
        if (rule.table[configuration]) inherited.push(sets.find(label));
      });
      this.labels = new Int32Array(inherited);
    }
  }
}
