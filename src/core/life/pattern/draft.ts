import { subtract, symmetricDifference, union } from '../cells/combine';
import { isSmall, occupiedTiles, population } from '../cells/measure';
import { overlap } from '../cells/patch';
import { countState, mapStates, oddPopulation } from '../cells/states';
import {
  type Cells,
  depthFor,
  depthOf,
  isEmpty,
  LEAF_SIDE,
  MAX_NODES,
  maxLeaves,
  NO_CELLS,
  sameCells,
} from '../cells/tree';
import { hasMarks, WALL } from '../rules/rule';
import { type Pattern, samePosition } from './pattern';

/**
 * A pattern as a board holds it. Any change to a `Cells` copies all of it, so strokes on a large pattern are kept
 * beside it as a patch: a click, and its undo step, then cost only what they change. It is plain data.
 */
export interface Draft extends Omit<Pattern, 'cells'> {
  readonly base: Cells;
  /** The squares that differ from `base`, as `symmetricDifference` gives them. */
  readonly patch: Cells;
  /** The cells in any state. */
  readonly population: bigint;
  /** Absent while every cell is in state 1. */
  readonly counts?: MarkCounts;
}

/** What it takes to tell the live cells of a History or Super rule, without looking at the cells again. */
interface MarkCounts {
  readonly odd: bigint;
  readonly walls: bigint;
}

function markCounts(cells: Cells): MarkCounts {
  return { odd: oddPopulation(cells), walls: countState(cells, WALL) };
}

export function oddPopulationOf({ counts, population }: Draft): bigint {
  return counts?.odd ?? population;
}

/** The population that is shown. Marks are left out of it, unless walls make the rule more than its base. */
export function shownPopulation(draft: Draft): bigint {
  return hasMarks(draft.rule) && !draft.counts?.walls ? oddPopulationOf(draft) : draft.population;
}

/** A patch that would pass this many tiles is folded into the base. */
const MAX_PATCH_TILES = 2000;

/** This and `patternOf` take time in proportion to the pattern, so for a large one they belong in a worker. */
export function draftOf({ cells, ...rest }: Pattern): Draft {
  return {
    ...rest,
    base: cells,
    patch: NO_CELLS,
    population: population(cells),
    ...(cells.states && { counts: markCounts(cells) }),
  };
}

export function patternOf({ base, patch, rule, board, generation, name, author, comments, extent }: Draft): Pattern {
  const about = { ...(name && { name }), ...(author && { author }), comments, ...(extent && { extent }) };
  return { cells: symmetricDifference(base, patch), rule, board, generation, ...about };
}

export function isSmallDraft({ base, patch }: Draft): boolean {
  return isSmall(base) && isEmpty(patch);
}

/** Whether a stroke should go into the patch. Folding that in later must not pass the limits of `Cells`. */
export function takesPatch({ base, patch }: Draft, squares: Cells, state: number): boolean {
  const level = Math.max(base.level, patch.level, squares.level);
  // Folding holds the patch's parts and the new ones at once.
  const spare = 2 * MAX_PATCH_TILES;
  return (
    !isSmall(base) &&
    occupiedTiles(patch) + occupiedTiles(squares) <= MAX_PATCH_TILES &&
    base.leaves.length / LEAF_SIDE + spare < maxLeaves(Math.max(depthOf(base), depthOf(patch), depthFor(state))) &&
    base.root + spare * level < MAX_NODES
  );
}

/** Gives the squares a state. Returns the same draft if they all have it. */
export function patched(draft: Draft, squares: Cells, state: number): Draft {
  const inBase = overlap(squares, draft.base);
  const before = symmetricDifference(inBase, overlap(squares, draft.patch));
  const after = mapStates(squares, () => state);
  if (sameCells(before, after)) return draft;
  const patch = union(subtract(draft.patch, squares), symmetricDifference(inBase, after));
  const changed = { ...draft, patch, population: draft.population - population(before) + population(after) };
  if (!draft.counts && !after.states) return changed;
  const [gone, added] = [before, after].map(markCounts);
  const odd = oddPopulationOf(draft) - gone.odd + added.odd;
  return { ...changed, counts: { odd, walls: (draft.counts?.walls ?? 0n) - gone.walls + added.walls } };
}

/** It never takes different positions for the same, but may miss equal ones of which only one has a patch. */
export function sameDraftPosition(a: Draft, b: Draft): boolean {
  return (
    a.population === b.population &&
    sameCells(a.patch, b.patch) &&
    samePosition({ ...a, cells: a.base }, { ...b, cells: b.base })
  );
}
