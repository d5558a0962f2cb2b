// Changes only those lines of an "rle" list that hold a changed square. Each still ends on the square where it did, so
// the lines after it stay as they are, and neither the work nor the diff follows the size of the file.
import { spend } from '../../../common/allowance';
import { symmetricDifference } from '../../cells/combine';
import { bounds, occupiedTiles, population } from '../../cells/measure';
import type { Cells } from '../../cells/tree';
import { forEachStateRun } from '../../cells/walk';
import { containsRect, type Point } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { MAX_COORDINATE } from '../limits';
import { takesStateLetters } from '../rle/rleBody';
import { stateLetters } from '../syntax/stateLetters';
import type { Entry } from './editMembers';
import type { JsonValue } from './json';
import { compareSpots, followRuns, RunLines, type Spot } from './RunLines';

/** A larger change is written afresh. */
const MAX_CHANGED_TILES = 1024n;
/** Longer than a fresh line, so that most clicks change one line and add none. */
const MAX_LINE_LENGTH = 80;
/** Within this of the first square, no distance passes what the reader takes. */
const REACH = MAX_COORDINATE / 2;
/** The work of taking one run apart and spelling it again. */
const RUN_COST = 1000;

/** A square at which the state changes, and the bits of it that do. */
interface Edge extends Spot {
  readonly bits: number;
}

/** Lines that follow each other, and are written again together. */
interface Stretch {
  readonly first: number;
  last: number;
  /** Where the runs of changed squares start and end. */
  readonly flips: Edge[];
}

interface RunsEdit {
  readonly origin: Point;
  readonly entries: Entry[];
}

/** `items` start at `origin`, and hold `old`. Undefined if the list is better written afresh. */
export function editRuns(
  items: readonly JsonValue[],
  origin: Point,
  old: Cells,
  position: Position,
): RunsEdit | undefined {
  const [next, manyStates] = [position.cells, takesStateLetters(position)];
  const changes = symmetricDifference(old, next);
  if (occupiedTiles(changes) > MAX_CHANGED_TILES || 2n * population(changes) > population(next)) return undefined;
  // Rows can be added above, but a column on the left would move every row.
  const reach = BigInt(REACH);
  const room = { left: origin.x, top: origin.y - reach, width: reach, height: 2n * reach };
  const box = bounds(next);
  const lines = box && containsRect(room, box) ? RunLines.of(items, manyStates) : undefined;
  if (!box || !lines) return undefined;

  const top = Math.min(Number(box.top - origin.y), 0);
  const entries: Entry[] = [];
  let kept = 0;
  const keepUpTo = (end: number): void => {
    while (kept < end) entries.push({ old: kept++ });
  };
  for (const stretch of stretchesOf(lines, changes, origin)) {
    const { first, last } = stretch;
    const runs = respell(lines, stretch, top, manyStates ? stateLetters : (state): string => 'bo'[state]);
    if (!runs) return undefined;
    keepUpTo(first);
    wrap(runs).forEach((line, i) =>
      entries.push({ old: first + i <= last ? first + i : undefined, text: `"${line}"` }),
    );
    kept = last + 1;
  }
  keepUpTo(items.length);
  return { origin: { x: origin.x, y: origin.y + BigInt(top) }, entries };
}

function stretchesOf(lines: RunLines, changes: Cells, origin: Point): Stretch[] {
  const stretches: Stretch[] = [];
  forEachStateRun(changes, origin, (x, y, length, bits) => {
    spend(RUN_COST);
    let stretch = stretches.at(-1);
    const first = lines.lineOf({ x, y }, stretch?.last ?? 0);
    if (!stretch || first > stretch.last + 1) stretches.push((stretch = { first, last: first, flips: [] }));
    stretch.last = lines.lineOf({ x: x + length - 1, y }, first);
    stretch.flips.push({ x, y, bits }, { x: x + length, y, bits });
  });
  return stretches;
}

/** The stretch's new runs. `top` is the list's new first row. Undefined if the stretch ends out of reach. */
function respell(
  lines: RunLines,
  { first, last, flips }: Stretch,
  top: number,
  lettersOf: (state: number) => string,
): string[] | undefined {
  const edges = [...flips];
  const end = followRuns(lines.texts.slice(first, last + 1).join(''), lines.startOf(first), (x, y, length, bits) => {
    spend(RUN_COST);
    edges.push({ x, y, bits }, { x: x + length, y, bits });
  });
  if (Math.max(end.x, end.y) > REACH) return undefined;

  const runs: string[] = [];
  let at = first === 0 ? { x: 0, y: top } : lines.startOf(first);
  const put = (count: number, letter: string): void => {
    if (count > 0) runs.push(count === 1 ? letter : `${count}${letter}`);
  };
  const goTo = (spot: Spot, state: number): void => {
    put(spot.y - at.y, '$');
    put(spot.y === at.y ? spot.x - at.x : spot.x, lettersOf(state));
    at = spot;
  };
  let state = 0;
  for (const edge of merged(edges)) {
    goTo(edge, state);
    state ^= edge.bits;
  }
  const following = lines.texts.at(last + 1);
  if (following === undefined) runs.push('!');
  // Empty squares at the end of a row need no run.
  else goTo(/^\d*[$!]/.test(following) ? { x: 0, y: end.y } : end, 0);
  return runs;
}

/** In reading order. The edges in one place become one, or cancel out. */
function merged(edges: Edge[]): Edge[] {
  const left: Edge[] = [];
  for (const edge of edges.sort(compareSpots)) {
    const previous = left.at(-1);
    const bits = previous && compareSpots(previous, edge) === 0 ? edge.bits ^ (left.pop()?.bits ?? 0) : edge.bits;
    if (bits !== 0) left.push({ ...edge, bits });
  }
  return left;
}

/** The lines are of about one length, so that each has room to grow. */
function wrap(runs: readonly string[]): string[] {
  const total = runs.reduce((sum, run) => sum + run.length, 0);
  const length = total / Math.ceil(total / MAX_LINE_LENGTH);
  const lines: string[] = [];
  let written = 0;
  for (const run of runs) {
    if (written >= lines.length * length) lines.push('');
    lines[lines.length - 1] += run;
    written += run.length;
  }
  return lines;
}
