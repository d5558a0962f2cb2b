// Turns a neighbourhood into a few look-ups in tables of running sums.
import type { Run, Weights } from '../../rules/range/weights';

type Offset = readonly [x: number, y: number];

/** Each entry is that of table `source`, plus its own entry one step of `along` before. Table 0 is the squares. */
export interface Table {
  readonly source: number;
  readonly along: Offset;
}

/** One term of a count: an entry of a table, at an offset from the square. */
export interface Tap {
  readonly table: number;
  readonly x: number;
  readonly y: number;
  readonly weight: number;
}

const ACROSS: Offset = [1, 0];
const DOWN: Offset = [0, 1];
/** The directions in which the edges of neighbourhoods run. */
const LINES: readonly Offset[] = [DOWN, [1, 1], [-1, 1], [0, 2]];
/** Making a table takes about as long as this many taps. */
const TABLE_COST = 5;

function keyOf(table: number, x: number, y: number): number {
  return (table * 2048 + y + 1024) * 2048 + x + 1024;
}

/** Adds up the taps of one place, and drops those that cancel. */
function merged(taps: readonly Tap[]): Map<number, Tap> {
  const byPlace = new Map<number, Tap>();
  for (const tap of taps) {
    const key = keyOf(tap.table, tap.x, tap.y);
    const weight = tap.weight + (byPlace.get(key)?.weight ?? 0);
    if (weight === 0) byPlace.delete(key);
    else byPlace.set(key, { ...tap, weight });
  }
  return byPlace;
}

/** The tables that one or more neighbourhoods need. */
export class Sums {
  /** Tables 1 and up. */
  readonly tables: Table[] = [];

  /** Adds the tables that these taps need. */
  tapsFor({ runs, step }: Weights): Tap[] {
    let taps = [...merged(this.tapsOfRuns(runs, step)).values()];
    for (const table of new Set(taps.map((tap) => tap.table))) {
      for (const along of LINES) taps = this.joinLines(taps, table, along);
    }
    return taps;
  }

  /** The Gaussian is a sum over a square, of sums over a square. */
  tapsOfGaussian(range: number): Tap[] {
    let taps: Tap[] = [{ table: 0, x: range, y: range, weight: 1 }];
    for (const along of [ACROSS, ACROSS, DOWN, DOWN]) taps = taps.flatMap((tap) => this.line(tap, along, range + 1));
    return [...merged(taps).values()];
  }

  private tableFor(source: number, along: Offset): number {
    const index = this.tables.findIndex((table) => table.source === source && table.along.join() === along.join());
    return index + 1 || this.tables.push({ source, along });
  }

  /** The taps for `length` entries in a line that ends at `last`. */
  private line(last: Tap, along: Offset, length: number): Tap[] {
    const { x, y, weight } = last;
    const table = this.tableFor(last.table, along);
    return [
      { table, x, y, weight },
      { table, x: x - length * along[0], y: y - length * along[1], weight: -weight },
    ];
  }

  private tapsOfRuns(runs: readonly Run[], step: number): Tap[] {
    const lengthOf = ({ first, last }: Run): number => (last - first) / step + 1;
    const saved = runs.reduce((sum, run) => sum + Math.max(lengthOf(run) - 2, 0), 0);
    const mostlyLong = runs.filter((run) => lengthOf(run) > 1).length > runs.length / 2;
    return runs.flatMap((run) => {
      const [length, last] = [lengthOf(run), { table: 0, x: run.last, y: run.y, weight: run.weight }];
      // A short run among long ones is summed as they are, since its ends may be in line with theirs.
      if (saved > TABLE_COST && (mostlyLong || length > 2)) return this.line(last, [step, 0], length);
      return Array.from({ length }, (_, index) => ({ ...last, x: last.x - index * step }));
    });
  }

  /** Replaces each line of equal taps of a table with two taps of its sums, if that pays for the new table. */
  private joinLines(taps: Tap[], table: number, along: Offset): Tap[] {
    const byPlace = merged(taps);
    const continues = ({ x, y, weight }: Tap, steps: number): boolean =>
      byPlace.get(keyOf(table, x + steps * along[0], y + steps * along[1]))?.weight === weight;
    const lines: [last: Tap, length: number][] = [];
    for (const tap of taps) {
      if (tap.table !== table || continues(tap, 1)) continue;
      let length = 1;
      while (continues(tap, -length)) length++;
      if (length > 2) lines.push([tap, length]);
    }
    if (lines.reduce((saved, [, length]) => saved + length - 2, 0) <= TABLE_COST) return taps;
    for (const [{ x, y }, length] of lines)
      for (let back = 0; back < length; back++) byPlace.delete(keyOf(table, x - back * along[0], y - back * along[1]));
    return [...byPlace.values(), ...lines.flatMap(([last, length]) => this.line(last, along, length))];
  }
}
