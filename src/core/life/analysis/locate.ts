// Where the objects of a census lie on the board itself, which may have edges and other cells that the census left out.
import { crop } from '../cells/combine';
import { bounds, population } from '../cells/measure';
import { atOrigin } from '../cells/transform';
import type { Cells } from '../cells/tree';
import { createModel } from '../engines/createModel';
import { type Rect, rectBetween } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import type { LifeLikeRule } from '../rules/rule';
import {
  type CellList,
  indexIn,
  listFromCells,
  mergeLists,
  rangeOf,
  shifted,
  sizeOf,
  splitList,
  step,
} from './cellList';
import type { CensusEntry } from './census';
import { DisjointSets } from './DisjointSets';
import { MAX_POPULATION } from './limits';
import { liveCellsOf } from './liveCells';
import { isWide } from './shortenGaps';
import { oriented, symmetriesOf } from './symmetries';

export interface Search {
  /** What was analysed, and the selection that it was limited to. */
  readonly position: Position;
  readonly area?: Rect;
  readonly objects: readonly CensusEntry[];
  readonly apgcode: string;
  /** The first of these that shows them all is taken, or else the one that shows most. */
  readonly generations: readonly bigint[];
  readonly maxMemoryMb?: number;
}

export interface Sighting {
  readonly generation: bigint;
  /** In reading order. */
  readonly boxes: readonly Rect[];
}

/** The phases of an object with a longer period are gone through only until enough of it are found. */
const SHORT_PERIOD = 64;

/** The groups of cells that touch. */
function islandsOf(cells: CellList): CellList[] {
  const sets = new DisjointSets(sizeOf(cells));
  for (let cell = 0; cell < sizeOf(cells); cell++) {
    const [x, y] = [cells[2 * cell], cells[2 * cell + 1]];
    const later = [indexIn(cells, x + 1, y), ...[-1, 0, 1].map((dx) => indexIn(cells, x + dx, y + 1))];
    for (const other of later) if (other >= 0) sets.join(cell, other);
  }
  return splitList(cells, (cell) => sets.find(cell));
}

const shapeOf = (island: CellList): string => shifted(island, -island[0], -island[1]).join();

/** The islands of a board that no object has claimed yet, by shape and then by the place of their first cell. */
class Islands {
  private readonly byShape = new Map<string, Map<string, CellList>>();

  constructor(cells: CellList) {
    for (const island of islandsOf(cells)) {
      const shape = shapeOf(island);
      const places = this.byShape.get(shape) ?? new Map<string, CellList>();
      this.byShape.set(shape, places.set(`${island[0]},${island[1]}`, island));
    }
  }

  /** Takes out each copy of an object, in any phase and orientation, that no other cell touches. */
  claim({ cells: spelt, period, count }: CensusEntry, rule: LifeLikeRule): CellList[] {
    const found: CellList[] = [];
    let cells = listFromCells(spelt);
    for (let phase = 0; phase < period && (period <= SHORT_PERIOD || found.length < count); phase++) {
      for (const symmetry of symmetriesOf(rule)) this.claimAsItLies(mergeLists([oriented(cells, symmetry)]), found);
      cells = step(cells, rule);
    }
    return found;
  }

  private claimAsItLies(cells: CellList, found: CellList[]): void {
    const parts = islandsOf(cells).map((island) => ({ island, places: this.byShape.get(shapeOf(island)) }));
    for (const [x, y] of parts[0].places?.values() ?? []) {
      const [dx, dy] = [x - cells[0], y - cells[1]];
      const placeOf = (island: CellList): string => `${island[0] + dx},${island[1] + dy}`;
      if (!parts.every(({ island, places }) => places?.has(placeOf(island)))) continue;
      for (const { island, places } of parts) places?.delete(placeOf(island));
      found.push(shifted(cells, dx, dy));
    }
  }
}

/** Larger objects are claimed first, or the block of a queen bee shuttle would pass for a block. */
function boxesIn(cells: Cells, { objects, apgcode }: Search, rule: LifeLikeRule): Rect[] {
  const corner = bounds(cells);
  const wanted = objects.find((object) => object.apgcode === apgcode);
  if (!corner || !wanted || isWide(cells) || population(cells) > MAX_POPULATION) return [];
  const islands = new Islands(listFromCells(atOrigin(cells)));
  const larger = objects.filter((object) => object.population > wanted.population);
  for (const object of larger.sort((a, b) => b.population - a.population)) islands.claim(object, rule);
  return islands
    .claim(wanted, rule)
    .sort((a, b) => a[1] - b[1] || a[0] - b[0])
    .map((found) => {
      const [xs, ys] = [rangeOf(found, 0), rangeOf(found, 1)];
      const [first, last] = [0, 1].map((end) => ({
        x: corner.left + BigInt(xs[end]),
        y: corner.top + BigInt(ys[end]),
      }));
      return rectBetween(first, last);
    });
}

/** Of a selection's objects, only those count that also come about among the rest of the board. */
export function locate(search: Search): Sighting | undefined {
  const { position, area, objects, apgcode, generations, maxMemoryMb } = search;
  const live = liveCellsOf(position);
  const { rule } = live;
  if (rule.family !== 'lifeLike') return undefined;
  const boxesAt = (generation: bigint, cells: Cells): Rect[] => {
    const model = createModel({ ...position, cells }, { maxMemoryMb });
    model.advance(generation - position.generation);
    return boxesIn(live.cells(model), search, rule);
  };
  const keyOf = ({ left, top, width, height }: Rect): string => [left, top, width, height].join();
  const count = objects.find((object) => object.apgcode === apgcode)?.count ?? 0;
  let best: Sighting | undefined;
  for (const generation of new Set(generations)) {
    if (generation < position.generation || (best && best.boxes.length >= count)) continue;
    const own = area && new Set(boxesAt(generation, crop(position.cells, area)).map(keyOf));
    const boxes = boxesAt(generation, position.cells).filter((box) => !own || own.has(keyOf(box)));
    if (boxes.length > (best?.boxes.length ?? 0)) best = { generation, boxes };
  }
  return best;
}
