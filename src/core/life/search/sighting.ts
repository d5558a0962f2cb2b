// When and where a soup makes one of the objects that it is counted for.
import { Budget, OutOfBudget } from '../analysis/Budget';
import {
  type CellList,
  cellsFromList,
  indexIn,
  listFromCells,
  mergeLists,
  shifted,
  sizeOf,
  step,
  without,
} from '../analysis/cellList';
import { type CensusEntry, countObjects, groupsOf } from '../analysis/census';
import { cellsAt, findCycle } from '../analysis/cycle';
import { evolve } from '../analysis/evolve';
import { censusOfGrowing } from '../analysis/growth/growingCensus';
import { LONG_WATCH } from '../analysis/growth/Lab';
import type { ProvenGrowth } from '../analysis/growth/proof';
import { locate } from '../analysis/locate';
import { cycleOf, QuickProver } from '../analysis/quick/QuickProver';
import { oriented, symmetriesOf } from '../analysis/symmetries';
import { crop } from '../cells/combine';
import { bounds } from '../cells/measure';
import type { Cells } from '../cells/tree';
import { createModel } from '../engines/createModel';
import { grownBy, type Rect } from '../geometry/rect';
import type { PositionUnder } from '../pattern/pattern';
import type { LifeLikeRule } from '../rules/rule';
import { BUDGET } from './doubtfulSoup';
import type { SearchPlan } from './plan';
import { STAGES } from './searchBatch';
import { soupCells, soupPattern } from './soups';

export interface SoupSighting {
  readonly generation: number;
  /** Absent if no one place can be given. */
  readonly area?: Rect;
  /** Whether it was not there a generation earlier. */
  readonly isNew: boolean;
}

type Soup = PositionUnder<LifeLikeRule>;

interface Ending {
  /** From here on, the objects are all there. */
  readonly generation: number;
  readonly objects: readonly CensusEntry[];
  /** Of a soup that grows for ever. */
  readonly engine?: { readonly apgcode: string; readonly sighting: SoupSighting };
}

function cellsAfter(soup: Soup, generations: number): Cells {
  const model = createModel(soup, {});
  model.advance(BigInt(generations));
  return model.cells();
}

/** The prover moves the soup to 0,0, and may watch it for a while before its proof begins. */
function placeOfEngine(soup: Soup, { core, generation }: ProvenGrowth): SoupSighting {
  const { left = 0n, top = 0n } = bounds(soup.cells) ?? {};
  const engine = shifted(core, Number(left), Number(top));
  let board = listFromCells(cellsAfter(soup, generation));
  for (let wait = 0; wait <= 2 * LONG_WATCH; wait++, board = step(board, soup.rule)) {
    if (without(engine, board).length === 0)
      return { generation: generation + wait, area: bounds(cellsFromList(engine)), isNew: false };
  }
  return { generation, isNew: false };
}

/** With the provers that the search used, in the same order. */
function endingOf(soup: Soup, cells: CellList): Ending {
  const [{ rule }, budget] = [soup, new Budget(2 * BUDGET)];
  const settled = QuickProver.under(rule).settle(cells, STAGES);
  if ('pieces' in settled) {
    const groups = groupsOf({ cycles: settled.pieces.map(cycleOf) });
    return { generation: settled.generation, objects: countObjects(groups, rule, budget) };
  }
  const end = evolve(soup, budget);
  if (!('engine' in end)) return { generation: end.lifespan, objects: countObjects(end.groups, rule, budget) };
  const { code, census } = censusOfGrowing(end, { rule, budget });
  return { generation: end.generation, objects: census, engine: { apgcode: code, sighting: placeOfEngine(soup, end) } };
}

/** Whether the board holds the object, with no other cell touching it. */
function holds(board: Cells, object: CellList): boolean {
  const box = bounds(cellsFromList(object));
  const near = listFromCells(box ? crop(board, grownBy(box, 1n)) : board);
  let own = 0;
  for (let i = 0; i < near.length; i += 2) {
    const isAt = (dx: number, dy: number): boolean => indexIn(object, near[i] + dx, near[i + 1] + dy) >= 0;
    if (isAt(0, 0)) own++;
    else if ([-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isAt(dx, dy)))) return false;
  }
  return own === sizeOf(object);
}

/** The object as it lies in its box, which may hold the corner of another too. */
function objectIn(board: Cells, box: Rect, { cells, period }: CensusEntry, rule: LifeLikeRule): CellList | undefined {
  for (let phase = 0, list = listFromCells(cells); phase < period; phase++, list = step(list, rule)) {
    for (const symmetry of symmetriesOf(rule)) {
      const placed = shifted(mergeLists([oriented(list, symmetry)]), Number(box.left), Number(box.top));
      if (holds(board, placed)) return placed;
    }
  }
  return undefined;
}

/** Follows an object back from where it is known to be, in strides that double and then halve. */
function birthOf(soup: Soup, known: number, area: Rect, object: CensusEntry): SoupSighting {
  const cells = objectIn(cellsAfter(soup, known), area, object, soup.rule);
  const cycle = cells && findCycle(cells, soup.rule, object.period, new Budget(BUDGET));
  if (!cycle) return { generation: known, area, isNew: false };
  const isThere = (at: number): boolean => at >= 0 && holds(cellsAfter(soup, at), cellsAt(cycle, at - known));
  let [generation, stride] = [known, 1];
  for (; isThere(generation - stride); stride *= 2) generation -= stride;
  while ((stride >>= 1) > 0) if (isThere(generation - stride)) generation -= stride;
  return { generation, area: bounds(cellsFromList(cellsAt(cycle, generation - known))), isNew: true };
}

/** Undefined if the soup does not make the object, or if that cannot be shown at a bounded cost. */
export function sightInSoup(plan: SearchPlan, number: number, apgcode: string): SoupSighting | undefined {
  const soup = { ...soupPattern(plan, plan.rule, number), rule: plan.rule };
  try {
    const { generation, objects, engine } = endingOf(soup, soupCells(plan, number));
    if (engine?.apgcode === apgcode) return engine.sighting;
    const object = objects.find((entry) => entry.apgcode === apgcode);
    if (!object) return undefined;
    const area = locate({ position: soup, objects, apgcode, generations: [BigInt(generation)] })?.boxes.at(0);
    return area ? birthOf(soup, generation, area, object) : { generation, isNew: false };
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
