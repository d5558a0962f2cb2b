// Objects are small and many, and their cells need labels, so they are run as lists and not in an engine.
import { CellsBuilder } from '../cells/CellsBuilder';
import type { Cells } from '../cells/tree';
import { forEachRun } from '../cells/walk';
import { ORIGIN } from '../geometry/rect';
import type { LifeLikeRule } from '../rules/rule';

/** x then y of each live cell, in reading order. */
export type CellList = Int32Array;

export interface Shift {
  readonly dx: number;
  readonly dy: number;
}

/** How a pattern comes back: after `period` generations, and no sooner, it has moved by the shift. */
export interface Motion extends Shift {
  readonly period: number;
}

/** Beyond every coordinate, and still a small integer. */
const FAR = 2 ** 30 - 1;

export function sizeOf(list: CellList): number {
  return list.length / 2;
}

export function listFromCells(cells: Cells): CellList {
  const values: number[] = [];
  forEachRun(cells, ORIGIN, (x, y, length) => {
    for (let i = 0; i < length; i++) values.push(x + i, y);
  });
  return Int32Array.from(values);
}

export function cellsFromList(list: CellList): Cells {
  const builder = new CellsBuilder();
  for (let i = 0; i < list.length; i += 2) builder.addCell(list[i], list[i + 1]);
  return builder.build();
}

export function shifted(list: CellList, dx: number, dy: number): CellList {
  const moved = list.slice();
  for (let i = 0; i < moved.length; i += 2) {
    moved[i] += dx;
    moved[i + 1] += dy;
  }
  return moved;
}

/** All the lists' cells in reading order. A square that two of them hold is listed twice. */
export function mergeLists(lists: readonly CellList[]): CellList {
  const all = new Int32Array(lists.reduce((length, list) => length + list.length, 0));
  let end = 0;
  for (const list of lists) {
    all.set(list, end);
    end += list.length;
  }
  // A cell is one little-endian 64-bit number, which sorts natively once its low half, x, is not negative.
  for (let i = 0; i < end; i += 2) all[i] += FAR;
  new BigInt64Array(all.buffer).sort();
  for (let i = 0; i < end; i += 2) all[i] -= FAR;
  return all;
}

/** The number of the cell at a square, or -1. */
export function indexIn(list: CellList, x: number, y: number): number {
  for (let low = 0, high = sizeOf(list); low < high;) {
    const middle = (low + high) >> 1;
    const order = list[2 * middle + 1] - y || list[2 * middle] - x;
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return -1;
}

/** Whether `list` has every cell of `part`. It is for a small part of a long list. */
export function holdsAll(list: CellList, part: CellList): boolean {
  for (let i = 0; i < part.length; i += 2) if (indexIn(list, part[i], part[i + 1]) < 0) return false;
  return true;
}

export function sameList(a: CellList, b: CellList): boolean {
  return a.length === b.length && a.every((value, i) => value === b[i]);
}

/** The cells of `list` that are not in `others`. */
export function without(list: CellList, others: CellList): CellList {
  const kept = new Int32Array(list.length);
  let length = 0;
  for (let i = 0, j = 0; i < list.length; i += 2) {
    while (j < others.length && (others[j + 1] - list[i + 1] || others[j] - list[i]) < 0) j += 2;
    if (j < others.length && others[j] === list[i] && others[j + 1] === list[i + 1]) continue;
    kept[length++] = list[i];
    kept[length++] = list[i + 1];
  }
  return kept.slice(0, length);
}

/** The shift that takes one list to the other, if they have the same shape. */
export function shiftBetween(from: CellList, to: CellList): Shift | undefined {
  if (from.length !== to.length) return undefined;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return from.every((value, i) => to[i] - value === (i & 1 ? dy : dx)) ? { dx, dy } : undefined;
}

/** The least and greatest x (axis 0) or y (axis 1). */
export function rangeOf(list: CellList, axis: number): [least: number, greatest: number] {
  let least = FAR;
  let greatest = -FAR;
  for (let i = axis; i < list.length; i += 2) {
    least = Math.min(least, list[i]);
    greatest = Math.max(greatest, list[i]);
  }
  return [least, greatest];
}

/** One list for each value that `keyOf` gives to a cell's number. */
export function splitList(list: CellList, keyOf: (cell: number) => number): CellList[] {
  const parts = new Map<number, number[]>();
  for (let cell = 0; cell < sizeOf(list); cell++) {
    const key = keyOf(cell);
    const part = parts.get(key) ?? [];
    part.push(list[2 * cell], list[2 * cell + 1]);
    parts.set(key, part);
  }
  return Array.from(parts.values(), (part) => Int32Array.from(part));
}

/**
 * Sees each configuration of 3 x 3 squares that holds a cell, in reading order, as an index of the rule's table. The
 * other three numbers are those of the first cells after it in its top, middle and bottom rows.
 */
export type ConfigurationVisitor = (configuration: number, top: number, middle: number, bottom: number) => void;

let scratch = new Int32Array(1024);

/** The next generation. Three cursors, one for each row of a configuration, each pass once through the list. */
export function step(list: CellList, { table }: LifeLikeRule, visit?: ConfigurationVisitor): CellList {
  const end = list.length;
  if (scratch.length < 9 * end) scratch = new Int32Array(12 * end);
  const next = scratch;
  const rowAt = (cursor: number): number => (cursor < end ? list[cursor + 1] : FAR - 1);
  const columnAt = (cursor: number, y: number): number => (cursor < end && list[cursor + 1] === y ? list[cursor] : FAR);
  let length = 0;
  for (let top = 0, middle = 0, bottom = 0; top < end;) {
    const y = Math.min(rowAt(top) + 1, rowAt(middle), rowAt(bottom) - 1);
    let topX = columnAt(top, y - 1);
    let middleX = columnAt(middle, y);
    let bottomX = columnAt(bottom, y + 1);
    // `x` is the configuration's right column.
    for (let x = 0, configuration = 0; ; x++) {
      configuration = (configuration >> 1) & 0b011_011_011;
      if (configuration === 0 && (x = Math.min(topX, middleX, bottomX)) === FAR) break;
      if (topX === x) {
        configuration |= 0b000_000_100;
        topX = columnAt((top += 2), y - 1);
      }
      if (middleX === x) {
        configuration |= 0b000_100_000;
        middleX = columnAt((middle += 2), y);
      }
      if (bottomX === x) {
        configuration |= 0b100_000_000;
        bottomX = columnAt((bottom += 2), y + 1);
      }
      visit?.(configuration, top >> 1, middle >> 1, bottom >> 1);
      if (table[configuration] === 0) continue;
      next[length++] = x - 1;
      next[length++] = y;
    }
  }
  return next.slice(0, length);
}
