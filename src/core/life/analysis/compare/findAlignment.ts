// Looks for the shift, turn or phase that explains most of a difference. Guesses are cheap, and the best are checked.
import { withinAllowance } from '../../../common/allowance';
import { minBig } from '../../../common/bigints';
import { TooLargeError } from '../../../common/errors';
import { bounds, population } from '../../cells/measure';
import { translate } from '../../cells/transform';
import { byteSize, type Cells } from '../../cells/tree';
import type { Turn } from '../../geometry/lattice';
import { lastSquare, ORIGIN, type Point } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { turnedCells } from '../../pattern/turnedCells';
import { latticeOf, type Rule, sameRule } from '../../rules/rule';
import { type Alignment, ORIENTATIONS, placedCells, sharedTorus, undoingTurns } from './alignment';
import { type ChangeCounts, changesBetween, countChanges, totalOf } from './difference';
import { Landmarks, MAX_LISTED_CELLS } from './Landmarks';
import { cellsAfter, phasesOf } from './phases';

export interface AlignmentOptions {
  /** Whether to try turns and flips, and other generations. Both are tried unless this says no. */
  readonly turns?: boolean;
  readonly phases?: boolean;
}

/** An explanation has to save this many cells to be preferred to a simpler one. In tenths, so that they break ties. */
const PRICES = { shift: 2n, phase: 5n, turn: 6n };
/** A difference of so few cells, in a pattern that is otherwise in place, needs no explaining. */
const SLIGHT = 2n;
/** What one check, or one turn, may cost. And the bytes of trees that may be turned in all. */
const [CHECK_ALLOWANCE, MAX_TURNED_BYTES] = [3e9, 2 ** 23];

interface Guess {
  readonly turns: readonly Turn[];
  readonly offset: Point;
  readonly generations: bigint;
  /** The two versions at the generation in which they are compared. */
  readonly before: Cells;
  readonly after: Cells;
}

const isOrigin = ({ x, y }: Point): boolean => x === 0n && y === 0n;
const distance = (a: bigint, b: bigint): bigint => (a > b ? a - b : b - a);

/** Nothing if the work is too much, as it may be for a tree that is small only where it lies. */
function ifAffordable<Result>(work: () => Result): Result | undefined {
  try {
    return withinAllowance(CHECK_ALLOWANCE, work)?.result;
  } catch (error) {
    if (error instanceof TooLargeError) return undefined;
    throw error;
  }
}

/** The shifts that bring a corner of one bounding box onto the same corner of the other. */
function cornerShifts(from: Cells, to: Cells): Point[] {
  const [a, b] = [bounds(from), bounds(to)];
  if (!a || !b) return [];
  const across = new Set([b.left - a.left, lastSquare(b).x - lastSquare(a).x]);
  const down = new Set([b.top - a.top, lastSquare(b).y - lastSquare(a).y]);
  return [...across].flatMap((x) => [...down].map((y) => ({ x, y })));
}

function cornerShift(from: Cells, to: Cells): Point {
  return cornerShifts(from, to)[0] ?? ORIGIN;
}

class Search {
  best?: Alignment;
  /** Ten times the cells that differ under `best`, and its price. */
  private score: bigint;
  private readonly rule: Rule;
  private readonly orientations: (readonly Turn[])[];
  private readonly unchangedInPlace: bigint;
  /** Under the best placement that advances neither version. */
  private unchangedWithoutPhase = 0n;
  /** The cells of the smaller version that are not in the other. */
  readonly unexplainedInPlace: bigint;

  constructor(
    private readonly before: Position,
    private readonly after: Position,
    inPlace: ChangeCounts,
    mayTurn: boolean,
  ) {
    this.rule = after.rule;
    this.score = 10n * totalOf(inPlace);
    this.unchangedInPlace = population(after.cells) - inPlace.added - inPlace.changed;
    this.unexplainedInPlace = minBig(inPlace.added, inPlace.removed) + inPlace.changed;
    const turning = mayTurn && byteSize(before.cells) <= MAX_TURNED_BYTES;
    this.orientations = [[], ...(turning ? ORIENTATIONS[latticeOf(this.rule)].map(({ turns }) => turns) : [])];
  }

  get isWorthwhile(): boolean {
    const unexplained = this.unexplainedInPlace;
    return unexplained > SLIGHT || (unexplained > 0n && this.unchangedInPlace < 4n * unexplained);
  }

  /** Tries each orientation of the first version as it is. */
  tryPlacements(): void {
    const [before, after] = [this.before.cells, this.after.cells];
    const least = distance(population(before), population(after));
    const target = new Landmarks(after);
    for (const turns of this.orientations) {
      const turned = this.mayWin(least, turns, 0n) && ifAffordable(() => turnedCells(before, turns, this.rule));
      if (!turned) continue;
      const voted = new Landmarks(turned).shiftsOnto(target, 8).map(({ shift }) => shift);
      const offsets = [...voted.slice(0, 2), ...cornerShifts(turned, after)];
      for (const offset of new Map(offsets.map((each) => [`${each.x},${each.y}`, each])).values())
        if (this.mayWin(least, turns, 0n)) this.check({ turns, offset, generations: 0n, before, after });
    }
  }

  /** Advances the first version if `direction` is 1, and the second if it is -1, and looks for the other in each phase. */
  tryPhases(direction: 1n | -1n): void {
    const [moving, fixed] = direction > 0n ? [this.before, this.after] : [this.after, this.before];
    const fixedCount = population(fixed.cells);
    if (fixedCount > MAX_LISTED_CELLS || !this.mayWin(0n, [], direction)) return;
    // Turning the fixed version once spares turning every phase.
    const targets = this.orientations.flatMap((turns) => {
      const cells = ifAffordable(() =>
        turnedCells(fixed.cells, direction > 0n ? undoingTurns(turns) : turns, this.rule),
      );
      return cells ? [{ turns, landmarks: new Landmarks(cells) }] : [];
    });
    for (const { generations, model } of phasesOf(moving, fixed.generation - moving.generation)) {
      if (!this.mayWin(0n, [], direction)) return;
      if (!this.mayWin(distance(model.population(), fixedCount), [], direction)) continue;
      const cells = model.cells();
      const phase = new Landmarks(cells);
      for (const { turns, landmarks } of targets) {
        const [vote] = phase.shiftsOnto(landmarks, 2);
        if (!vote || vote.matches * 2 < Math.min(phase.count, landmarks.count)) continue;
        if (!this.mayWin(BigInt(phase.count + landmarks.count - 2 * vote.matches), turns, direction)) continue;
        const { x, y } = vote.shift;
        if (direction < 0n) {
          this.check({ turns, offset: { x: -x, y: -y }, generations: -generations, before: fixed.cells, after: cells });
        } else {
          const turned = (from: Cells): Cells => turnedCells(from, turns, this.rule);
          const offset = cornerShift(turned(cells), turned(translate(cells, x, y)));
          this.check({ turns, offset, generations, before: cells, after: fixed.cells });
        }
      }
    }
  }

  private scoreOf(differing: bigint, turns: readonly Turn[], generations: bigint, moved = ORIGIN): bigint {
    const turnPrice = turns.length > 0 ? PRICES.turn : 0n;
    const phasePrice = generations === 0n ? 0n : PRICES.phase;
    return 10n * differing + turnPrice + phasePrice + (isOrigin(moved) ? 0n : PRICES.shift);
  }

  private mayWin(differing: bigint, turns: readonly Turn[], generations: bigint): boolean {
    // Among phases, the nearest that fits is the answer, though a later one may need no shift.
    const margin = generations !== 0n && this.best ? PRICES.shift : 0n;
    return this.scoreOf(differing, turns, generations) + margin < this.score;
  }

  private check({ turns, offset, generations, before, after }: Guess): void {
    // A shift by an odd number of squares would turn triangles upside down.
    if (latticeOf(this.rule) === 'triangular' && (offset.x + offset.y) % 2n !== 0n) return;
    const wraps = sharedTorus(this.before.board, this.after.board);
    const placement = { turns, offset, ...(wraps && { wraps }) };
    const checked = ifAffordable(() => {
      const placed = placedCells(before, placement, this.rule);
      const moved = turns.length > 0 ? cornerShift(before, placed) : offset;
      return { moved, counts: countChanges(changesBetween(placed, after)) };
    });
    if (!checked) return;
    const { moved, counts } = checked;
    const unchanged = population(after) - counts.added - counts.changed;
    const unexplained = minBig(counts.added, counts.removed) + counts.changed;
    // Any two patterns share a few cells under some shift. That explains nothing.
    if (unchanged <= this.unchangedInPlace || unchanged < unexplained || 2n * unexplained > this.unexplainedInPlace)
      return;
    // A phase has to match more cells. One in which an added cell has merely died would hide the edit.
    if (generations !== 0n && unchanged <= this.unchangedWithoutPhase) return;
    const score = this.scoreOf(totalOf(counts), turns, generations, moved);
    if (score >= this.score) return;
    this.score = score;
    if (generations === 0n) this.unchangedWithoutPhase = unchanged;
    this.best = { ...placement, generations, moved };
  }
}

/** Nothing if the two versions are best left where they are. The answer is the same on every machine. */
export function findAlignment(
  before: Position,
  after: Position,
  { turns = true, phases = true }: AlignmentOptions = {},
): Alignment | undefined {
  const search = new Search(before, after, countChanges(changesBetween(before.cells, after.cells)), turns);
  if (!search.isWorthwhile) return undefined;
  search.tryPlacements();
  if (phases && sameRule(before.rule, after.rule)) {
    const first = after.generation < before.generation ? -1n : 1n;
    search.tryPhases(first);
    search.tryPhases(first > 0n ? -1n : 1n);
  }
  return search.best;
}

/** The cells of both versions, laid over each other: the first is placed on the second, and the earlier is advanced. */
export function alignedCells(before: Position, after: Position, alignment: Alignment): [before: Cells, after: Cells] {
  const { generations } = alignment;
  return [placedCells(cellsAfter(before, generations), alignment, after.rule), cellsAfter(after, -generations)];
}
