// Takes cells in from the caller's lists and rows, and gives them out again.
import { quote } from '../core/common/quote';
import { grouped } from '../core/common/words';
import { CellsBuilder } from '../core/life/cells/CellsBuilder';
import { crop, union } from '../core/life/cells/combine';
import { bounds, population } from '../core/life/cells/measure';
import { stateIn } from '../core/life/cells/states';
import { translate } from '../core/life/cells/transform';
import * as tree from '../core/life/cells/tree';
import type { Cells } from '../core/life/cells/tree';
import { forEachStateRun, statePointsOf } from '../core/life/cells/walk';
import { Glyphs } from '../core/life/formats/syntax/rows';
import type { Rect } from '../core/life/geometry/rect';
import { badArgument, itemsOf, wholeOf } from './arguments';
import { guarded, LifeError } from './LifeError';
import type { Cell } from './types';

/** A builder takes only safe integers, so each region of this many bits a side gets its own. */
const REGION_BITS = 50;
const GLYPHS = new Glyphs('Oo*#Xx1', '. 0', '23456789');
const MAX_ROW_SQUARES = 50_000_000n;
/** An iterator lists this many cells at a time. */
const BATCH = 50_000n;

function stateOf(value: unknown): number {
  const state = typeof value === 'boolean' || typeof value === 'bigint' ? Number(value) : value;
  if (typeof state === 'number' && Number.isInteger(state) && state >= 0 && state < tree.MAX_STATES) return state;
  throw badArgument('a state', 'a whole number from 0 to 255, or a boolean', value);
}

function partsOf(cell: unknown): readonly unknown[] {
  if (Array.isArray(cell) && cell.length <= 3) return cell;
  if (typeof cell === 'object' && cell !== null && 'x' in cell && 'y' in cell)
    return [cell.x, cell.y, 'state' in cell ? cell.state : undefined];
  throw badArgument('a cell', '[x, y], [x, y, state] or { x, y }', cell);
}

export function cellsOfList(list: unknown): Cells {
  const regions = new Map<string, { left: bigint; top: bigint; builder: CellsBuilder }>();
  for (const cell of itemsOf(list, 'the cells')) {
    const [givenX, givenY, givenState = 1] = partsOf(cell);
    const [x, y, state] = [wholeOf(givenX, 'x'), wholeOf(givenY, 'y'), stateOf(givenState)];
    const [nearX, nearY] = [BigInt.asIntN(REGION_BITS, x), BigInt.asIntN(REGION_BITS, y)];
    const [left, top] = [x - nearX, y - nearY];
    const key = left === 0n && top === 0n ? '' : `${left},${top}`;
    const region = regions.get(key) ?? { left, top, builder: new CellsBuilder() };
    regions.set(key, region);
    const earlier = region.builder.stateAt(Number(nearX), Number(nearY));
    if (earlier !== 0 && earlier !== state)
      throw new LifeError('badArgument', `the cell at ${x},${y} is given two states, ${earlier} and ${state}`);
    region.builder.allowState(state);
    region.builder.addCell(Number(nearX), Number(nearY), state);
  }
  const parts = [...regions.values()].map(({ left, top, builder }) => translate(builder.build(), left, top));
  return parts.reduce(union, tree.NO_CELLS);
}

function stateOfGlyph(glyph: string, x: number, y: number): number {
  const state = GLYPHS.stateOf(glyph);
  if (state >= 0) return state;
  const message = `row ${y + 1} has ${quote(glyph)}; write "O" for a cell and "." for an empty square`;
  throw new LifeError('badPattern', message, { line: y + 1, column: x + 1 });
}

export function cellsOfRows(rows: unknown): { cells: Cells; extent?: Rect } {
  const builder = new CellsBuilder();
  let [width, y] = [0, 0];
  for (const row of typeof rows === 'string' ? rows.replace(/\r?\n$/, '').split(/\r?\n/) : itemsOf(rows, 'the rows')) {
    let x = 0;
    for (const square of typeof row === 'string' ? row : itemsOf(row, 'a row')) {
      const state = typeof square === 'string' && square.length === 1 ? stateOfGlyph(square, x, y) : stateOf(square);
      builder.allowState(state);
      builder.addCell(x++, y, state);
    }
    [width, y] = [Math.max(width, x), y + 1];
  }
  const extent = { left: 0n, top: 0n, width: BigInt(width), height: BigInt(y) };
  return { cells: builder.build(), ...(width > 0 && { extent }) };
}

export function stateOfSquare(cells: Cells, x: bigint, y: bigint): number {
  const reach = tree.halfSide(cells.level);
  if (x < -reach || y < -reach || x >= reach || y >= reach) return 0;
  const [column, row] = [x + reach, y + reach];
  let node = cells.root;
  for (let bit = BigInt(cells.level - 1); bit >= tree.LEAF_LEVEL && node !== tree.EMPTY; bit--)
    node = tree.childOf(cells, node, Number((column >> bit) & 1n) + 2 * Number((row >> bit) & 1n));
  const depth = tree.depthOf(cells);
  return stateIn(tree.planesOf(cells), node * depth * tree.LEAF_SIDE + Number(row & 31n), depth, Number(column & 31n));
}

/** In reading order. A tree of a trillion cells is halved until its first part is small enough to list. */
export function* eachCell(cells: Cells): Generator<Cell, void, undefined> {
  if (population(cells) <= BATCH) return yield* guarded(() => statePointsOf(cells));
  const box = bounds(cells);
  if (!box) return;
  const [side, start] = box.height > 1n ? (['height', 'top'] as const) : (['width', 'left'] as const);
  const half = box[side] / 2n;
  yield* eachCell(crop(cells, { ...box, [side]: half }));
  yield* eachCell(crop(cells, { ...box, [start]: box[start] + half, [side]: box[side] - half }));
}

export function rowsOf(cells: Cells, area: Rect): number[][] {
  if ((area.width + 1n) * area.height > MAX_ROW_SQUARES) {
    const size = `${grouped(area.width)} x ${grouped(area.height)}`;
    throw new LifeError('tooLarge', `${size} squares are too many for rows; give a smaller area`);
  }
  const rows = Array.from({ length: Number(area.height) }, () => new Array<number>(Number(area.width)).fill(0));
  forEachStateRun(crop(cells, area), { x: area.left, y: area.top }, (x, y, length, state) =>
    rows[y].fill(state, x, x + length),
  );
  return rows;
}
