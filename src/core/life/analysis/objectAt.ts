// Finds the object that a user is pointing at. It is a judgement of what they mean, and no proof.
import { bitLength } from '../../common/bigints';
import { cellsFromPoints } from '../cells/CellsBuilder';
import { crop } from '../cells/combine';
import { overlap } from '../cells/patch';
import { bounds } from '../cells/measure';
import { drawCells } from '../cells/draw';
import { translate } from '../cells/transform';
import type { Cells } from '../cells/tree';
import type { CellModel } from '../engines/CellModel';
import { dotAt, type Viewport, wordsPerRow } from '../geometry/viewport';
import { type Point, type Rect, rectBetween } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import { reachOf } from '../rules/rule';
import { livePosition, ownPeriod } from './ownPeriod';

/** Where the user points, and by how many squares they may miss. */
export interface Near {
  readonly square: Point;
  readonly reach: bigint;
}

type Square = [x: number, y: number];
/** Cells that are near enough to each other to act on the same square. */
type Island = Square[];

/** An object is followed this far from the pointer. */
const REACH = 1024;
/** An object in pieces, such as a gun, is made up of at most this many islands, with gaps no wider than this. */
const MAX_ISLANDS = 12;
const MAX_GAP = 12;
/** Above this many cells, an island is taken as it is. */
const MAX_TESTED = 500;
const WATCHED_GENERATIONS = 400;

/** The cells of a window that no island has taken yet. */
class Untaken {
  private readonly dots: Uint32Array;

  constructor(
    { cells }: Position,
    private readonly window: Viewport,
    private readonly link: number,
  ) {
    this.dots = drawCells(cells, window);
  }

  /** Takes the island of the cell that is nearest to any of `squares`, if there is one within `gap`. */
  takeNearest(squares: readonly Square[], gap: number): Island | undefined {
    for (let distance = 0; distance <= gap; distance++) {
      const seed = squares.reduce<Square | undefined>(
        (found, from) => found ?? this.near(from, distance)[0],
        undefined,
      );
      if (seed) return this.takeIsland(seed);
    }
    return undefined;
  }

  private takeIsland(seed: Square): Island {
    const island: Island = [];
    const take = ([x, y]: Square): void => {
      this.dots[y * wordsPerRow(this.window.columns) + (x >> 5)] &= ~(1 << (x & 31));
      island.push([x, y]);
    };
    take(seed);
    for (const square of island) this.near(square, this.link).forEach(take);
    return island;
  }

  private near([x, y]: Square, distance: number): Square[] {
    const { columns, rows } = this.window;
    const found: Square[] = [];
    for (let row = Math.max(0, y - distance); row <= Math.min(rows - 1, y + distance); row++) {
      for (let column = Math.max(0, x - distance); column <= Math.min(columns - 1, x + distance); column++)
        if (dotAt(this.dots, columns, column, row)) found.push([column, row]);
    }
    return found;
  }
}

/** Whether the cells repeat by themselves, or, as those of a gun do, within their own box. */
function isWhole(position: Position): boolean {
  const box = bounds(position.cells);
  if (!box) return false;
  const { left, top } = box;
  const viewport = { left, top, columns: Number(box.width), rows: Number(box.height), scale: 0 };
  const start = drawCells(position.cells, viewport);
  const returns = new Set<bigint>();
  // A gun without its blocks comes back once too, and then explodes.
  const keepsReturning = (later: CellModel): boolean => {
    if (later.draw(viewport).some((word, index) => word !== start[index])) return false;
    const time = later.generation - position.generation;
    returns.add(time);
    return time % 3n === 0n && returns.has(time / 3n) && returns.has((2n * time) / 3n);
  };
  return ownPeriod(position, WATCHED_GENERATIONS, keepsReturning) !== undefined;
}

/** The first island with the fewest of its neighbours that make it whole, or else that island alone. */
function completed(first: Island, untaken: Untaken, makesWhole: (islands: Island[]) => boolean): Island[] {
  let islands = [first];
  while (islands.flat().length <= MAX_TESTED && islands.length <= MAX_ISLANDS) {
    if (makesWhole(islands)) {
      for (const bystander of islands.slice(1, -1)) {
        const others = islands.filter((island) => island !== bystander);
        if (makesWhole(others)) islands = others;
      }
      return islands;
    }
    const next = untaken.takeNearest(islands.flat(), MAX_GAP);
    if (!next) break;
    islands.push(next);
  }
  return [first];
}

/** One of the nearest cells, give or take: it looks in ever larger boxes. */
function cellNear({ cells }: Position, { square, reach }: Near): Point | undefined {
  const within = (radius: bigint): Rect =>
    rectBetween({ x: square.x - radius, y: square.y - radius }, { x: square.x + radius, y: square.y + radius });
  const nearby = crop(cells, within(reach));
  for (let halvings = BigInt(bitLength(reach)); halvings >= 0n; halvings--) {
    const box = bounds(crop(nearby, within(reach >> halvings)));
    const row = box && bounds(crop(nearby, { ...box, height: 1n }));
    if (row) return { x: row.left, y: row.top };
  }
  return undefined;
}

/** The box round the object. Marks are left out of it. */
export function objectAt(position: Position, near: Near): Rect | undefined {
  const live = livePosition(position);
  const seed = cellNear(live, near);
  if (!seed) return undefined;
  const [left, top] = [seed.x - BigInt(REACH), seed.y - BigInt(REACH)];
  const window = { left, top, columns: 2 * REACH, rows: 2 * REACH, scale: 0 };
  const untaken = new Untaken(live, window, Math.min(MAX_GAP, 2 * reachOf(live.rule)));
  const squaresOf = (islands: Island[]): Cells => translate(cellsFromPoints(islands.flat()), left, top);
  const makesWhole = (islands: Island[]): boolean =>
    live.rule.family === 'missing' || isWhole({ ...live, cells: overlap(squaresOf(islands), live.cells) });
  const first = untaken.takeNearest([[REACH, REACH]], 0) ?? [];
  return bounds(squaresOf(completed(first, untaken, makesWhole)));
}
