import type { Cells } from '../cells/tree';
import type { LifeLikeRule } from '../rules/rule';
import { type Budget, COST } from './Budget';
import { type CellList, cellsFromList, type Motion, rangeOf, sizeOf } from './cellList';
import { paidStep } from './cycle';
import { oriented, symmetriesOf } from './symmetries';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const STRIP_ROWS = 5;
/** The longest run of empty columns that one `y` item stands for. */
const LONGEST_GAP = 39;
/** Past this, a code is mostly empty space. */
const MAX_SIDE = 1_000_000;
/** Less work than this never makes an object oversized, however little of the budget is left. */
const MODEST_WORK = 1e8;

function gap(columns: number): string {
  const rest = columns % LONGEST_GAP;
  const last = rest < 4 ? ['', '0', 'w', 'x'][rest] : `y${DIGITS[rest - 4]}`;
  return 'yz'.repeat(Math.floor(columns / LONGEST_GAP)) + last;
}

/** The extended Wechsler form of cells in any order whose box is at 0,0, or undefined if it is longer than `limit`. */
function encode(cells: Int32Array, limit: number): string | undefined {
  const width = rangeOf(cells, 0)[1] + 1;
  const places = new Float64Array(sizeOf(cells));
  for (let i = 0; i < places.length; i++) {
    const y = cells[2 * i + 1];
    places[i] = (Math.floor(y / STRIP_ROWS) * width + cells[2 * i]) * STRIP_ROWS + (y % STRIP_ROWS);
  }
  places.sort();
  let code = '';
  for (let i = 0, strip = 0, x = 0; i < places.length;) {
    const column = Math.floor(places[i] / STRIP_ROWS);
    const top = column * STRIP_ROWS;
    let value = 0;
    for (; i < places.length && places[i] < top + STRIP_ROWS; i++) value |= 1 << (places[i] - top);
    if (column >= (strip + 1) * width) {
      const nextStrip = Math.floor(column / width);
      code += 'z'.repeat(nextStrip - strip);
      [strip, x] = [nextStrip, 0];
    }
    const nextX = column - strip * width;
    code += nextX > x ? gap(nextX - x) + DIGITS[value] : DIGITS[value];
    x = nextX + 1;
    if (code.length > limit) return undefined;
  }
  return code;
}

export interface CanonicalForm {
  readonly apgcode: string;
  /** The phase and orientation that the code spells, with its box at 0,0. */
  readonly cells: Cells;
}

/**
 * The shortest code, and then the first in ASCII order, over all phases and all orientations that the rule allows.
 * Where the budget cannot pay for that, the code is the usual label for an oversized object, such as `ov_p1200`.
 */
export function canonicalForm(
  start: CellList,
  { period, dx, dy }: Motion,
  rule: LifeLikeRule,
  budget: Budget,
): CanonicalForm {
  const kind = dx !== 0 || dy !== 0 ? `q${period}` : period > 1 ? `p${period}` : `s${sizeOf(start)}`;
  const symmetries = symmetriesOf(rule);
  const costOf = (cells: CellList): number => symmetries.length * (COST.generation + sizeOf(cells) * COST.encode);
  const oversized = (): CanonicalForm => ({
    apgcode: `ov_${kind}`,
    cells: cellsFromList(oriented(start, [1, 0, 0, 1])),
  });
  const sides = [rangeOf(start, 0), rangeOf(start, 1)].map(([least, greatest]) => greatest - least + 1);
  if (Math.max(...sides) > MAX_SIDE) return oversized();

  let best = { code: '', cells: start };
  for (let phase = 0, cells = start; phase < period; phase++) {
    const remaining = (costOf(cells) + sizeOf(cells) * COST.step) * (period - phase);
    if (remaining > Math.max(budget.left, MODEST_WORK)) return oversized();
    budget.spend(costOf(cells));
    for (const symmetry of symmetries) {
      const image = oriented(cells, symmetry);
      const code = encode(image, best.code.length || Infinity);
      if (code && (code.length !== best.code.length || code < best.code)) best = { code, cells: image };
    }
    cells = paidStep(cells, rule, budget);
  }
  return { apgcode: `x${kind}_${best.code}`, cells: cellsFromList(best.cells) };
}
