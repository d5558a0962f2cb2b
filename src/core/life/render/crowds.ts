// A crowd is cells that touch each other. It is found by drawing the squares round it, which every engine can do in each
// frame at a cost that ignores the rest of the board. `objectAt` runs cells to find a whole object, and is too slow for that.
import { maxBig } from '../../common/bigints';
import type { Snapshot } from '../engines/snapshot';
import { grownBy, type Rect } from '../geometry/rect';
import { hasMarks, type Rule } from '../rules/rule';
import { listDots } from './packedDots';

/** The longest side of an object. */
export const MAX_OBJECT_SIDE = 512n;
/** How far from an area the nearest cell is looked for. */
const REACH = 128n;

export type LiveSquare = [x: number, y: number, state: number];

/** The cells in an area, in reading order and counted from its corner. Marks are left out, since they trail behind. */
export function cellsIn(source: Snapshot, rule: Rule, { left, top, width, height }: Rect): LiveSquare[] {
  const viewport = { left, top, columns: Number(width), rows: Number(height), scale: 0 };
  const states = source.states?.draw(viewport);
  const cells: LiveSquare[] = [];
  for (const dot of listDots(source.draw(viewport), viewport.columns)) {
    const state = (states?.[dot] ?? 1) & (hasMarks(rule) ? 1 : 255);
    if (state !== 0) cells.push([dot % viewport.columns, Math.floor(dot / viewport.columns), state]);
  }
  return cells;
}

function boxRound(cells: readonly LiveSquare[], area: Rect): Rect {
  let [left, right] = [Infinity, -Infinity];
  for (const [x] of cells) [left, right] = [Math.min(left, x), Math.max(right, x)];
  const [top, bottom] = [cells[0][1], cells[cells.length - 1][1]];
  const [width, height] = [BigInt(right - left + 1), BigInt(bottom - top + 1)];
  return { left: area.left + BigInt(left), top: area.top + BigInt(top), width, height };
}

/** The box round the cells in `area`, or else the cell that is nearest to its middle. */
function nearestCells(source: Snapshot, rule: Rule, area: Rect, furthest: bigint): Rect | undefined {
  for (const reach of [0n, furthest / 8n, furthest]) {
    const searched = grownBy(area, reach);
    const cells = cellsIn(source, rule, searched);
    if (cells.length === 0) continue;
    if (reach === 0n) return boxRound(cells, searched);
    const [middleX, middleY] = [Number(searched.width - 1n) / 2, Number(searched.height - 1n) / 2];
    const distance = ([x, y]: LiveSquare): number => (x - middleX) ** 2 + (y - middleY) ** 2;
    return boxRound([cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best))], searched);
  }
  return undefined;
}

/** Grows a box until no cell lies within `gap` squares of it, or gives up if it is then larger than `longest`. */
export function withNeighbours(
  source: Snapshot,
  rule: Rule,
  box: Rect,
  gap: bigint,
  longest: bigint,
): Rect | undefined {
  while (maxBig(box.width, box.height) <= longest) {
    const searched = grownBy(box, gap);
    const grown = boxRound(cellsIn(source, rule, searched), searched);
    if (grown.width === box.width && grown.height === box.height) return box;
    box = grown;
  }
  return undefined;
}

/** Cells that are further apart than this do not affect each other in the next generation. */
export const TOUCHING_GAP = 2n;
/** A crowd that is larger than this is no object. */
const MAX_CROWD_SIDE = 96n;

/** The box round the crowd in `area`, or else round the nearest one. Of a large area only the middle counts. */
export function crowdNear(source: Snapshot, rule: Rule, area: Rect, reach = REACH): Rect | undefined {
  const excess = (length: bigint): bigint => maxBig(0n, length - MAX_OBJECT_SIDE);
  const [across, down] = [excess(area.width), excess(area.height)];
  const middle = {
    left: area.left + across / 2n,
    top: area.top + down / 2n,
    width: area.width - across,
    height: area.height - down,
  };
  const found = nearestCells(source, rule, middle, reach);
  return found && (withNeighbours(source, rule, found, TOUCHING_GAP, MAX_CROWD_SIDE) ?? found);
}
