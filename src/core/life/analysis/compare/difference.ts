// How two sets of cells differ. Equal parts get equal numbers in one store, so the walk enters only those that differ.
import { spend } from '../../../common/allowance';
import { grouped } from '../../../common/words';
import { crop } from '../../cells/combine';
import { bounds } from '../../cells/measure';
import { countState, mapStates } from '../../cells/states';
import { type Cells, childOf, depthOf, EMPTY, LEAF_LEVEL, LEAF_SIDE, MAX_NODES, occupiedIn } from '../../cells/tree';
import { TreeStore } from '../../cells/TreeStore';
import type { Point } from '../../geometry/rect';

/** A `changed` square holds a cell in both versions, in different states. */
export const CHANGE_KINDS = ['added', 'removed', 'changed'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];
export type ChangeCounts = Readonly<Record<ChangeKind, bigint>>;

export interface Difference extends ChangeCounts {
  /** The first square that differs, in reading order. Absent if none does. */
  readonly first?: Point;
}

/** The state that `changesBetween` gives each kind. */
const STATES: Record<ChangeKind, number> = { added: 1, removed: 2, changed: 3 };
/** The work of looking at one pair of nodes. */
const PAIR_COST = 100;

/** A cell on each square that differs, whose state tells how. Read it with `countChanges` and `changesOfKind`. */
export function changesBetween(before: Cells, after: Cells): Cells {
  const both = new TreeStore(Math.max(depthOf(before), depthOf(after)));
  const changes = new TreeStore(2);
  const { depth, leafWords } = both;
  const level = Math.max(before.level, after.level);
  const rows = new Uint32Array(changes.leafWords);

  const compareLeaves = (old: number, now: number): number => {
    const { leaves } = both;
    for (let y = 0; y < LEAF_SIDE; y++) {
      let differing = 0;
      for (let word = y; word < leafWords; word += LEAF_SIDE)
        differing |= leaves[old * leafWords + word] ^ leaves[now * leafWords + word];
      rows[y] = differing & occupiedIn(leaves, now * leafWords + y, depth);
      rows[LEAF_SIDE + y] = differing & occupiedIn(leaves, old * leafWords + y, depth);
    }
    return changes.leaf(rows);
  };
  const results = new Map<number, number>();
  const visit = (old: number, now: number, k: number): number => {
    if (old === now) return EMPTY;
    if (k === LEAF_LEVEL) return compareLeaves(old, now);
    spend(PAIR_COST);
    const key = old * (MAX_NODES + 1) + now;
    const result =
      results.get(key) ??
      changes.nodeOf(k, (quadrant) => visit(childOf(both, old, quadrant), childOf(both, now, quadrant), k - 1));
    results.set(key, result);
    return result;
  };
  return changes.finish(visit(both.adopt(before, level), both.adopt(after, level), level), level);
}

export function countChanges(changes: Cells): ChangeCounts {
  const [added, removed, changed] = CHANGE_KINDS.map((kind) => countState(changes, STATES[kind]));
  return { added, removed, changed };
}

/** All in state 1. */
export function changesOfKind(changes: Cells, kind: ChangeKind): Cells {
  return mapStates(changes, (state) => Number(state === STATES[kind]));
}

/** In reading order. */
export function firstCell(cells: Cells): Point | undefined {
  const box = bounds(cells);
  const topRow = box && bounds(crop(cells, { ...box, height: 1n }));
  return topRow && { x: topRow.left, y: topRow.top };
}

export function difference(before: Cells, after: Cells): Difference {
  const changes = changesBetween(before, after);
  const first = firstCell(changes);
  return { ...countChanges(changes), ...(first && { first }) };
}

export function totalOf({ added, removed, changed }: ChangeCounts): bigint {
  return added + removed + changed;
}

/** "4 added, 1 removed", and then ", 2 changed" if any are. */
export function describeCounts({ added, removed, changed }: ChangeCounts): string {
  return `${grouped(added)} added, ${grouped(removed)} removed${changed > 0n ? `, ${grouped(changed)} changed` : ''}`;
}
