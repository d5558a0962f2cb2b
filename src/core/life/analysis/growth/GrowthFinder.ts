import { bounds, population } from '../../cells/measure';
import { Budget, COST, OutOfBudget } from '../Budget';
import { type CellList, indexIn, listFromCells, type Motion, type Shift, sizeOf, without } from '../cellList';
import { keepDistances } from '../cycle';
import { leastCommonMultiple } from '../periods';
import type { RecordedRun } from '../RecordedRun';
import { growthRhythmOf } from '../rhythm';
import { GunWatch, type LoneGun, streamsOf } from './GunWatch';
import { type Lab, LONG_WATCH, TrialRun } from './Lab';
import { atLeastPeriod } from './leastPeriod';
import { type Sorting, sortOut } from './objects';
import { type Failure, type Growing, type ProvenGrowth, proveGrowth } from './proof';

/** The first try waits until a glider could have left the pattern, at this many generations a square, or for this long. */
const [GLIDER_TIME, LONGEST_START] = [4, 1500];
/** A try that failed is repeated when the run is this much longer. Running costs far less than trying. */
const PATIENCE = 1.8;
/** The share of the whole budget that all tries may use, and the share of what is left that one may. */
const [SHARE, SHARE_OF_LEFT] = [0.5, 0.8];
/** The engine's period is looked for among the divisors of the population's, and this many of its multiples. */
const MAX_MULTIPLE = 48;
const SAMPLED_CELLS = 500;
/** Few cells are watched for longer, as far as this many steps of one cell allow. */
const WATCHED_CELLS = 10_000;
const MIN_WATCH = 8;
/** From this many cells, a look at each generation costs little beside running it, and sorting the cells costs much. */
const LARGE = 1000;
/** Other tries wait for a gun's streams to get clear, unless something far off makes that take longer than this. */
const MAX_WAIT = 10_000;

/** Where the active cells are found again in `later`. Of several places, it is the one that brings back most other cells. */
function shiftOf({ active, cells }: Sorting, later: CellList, time: number, { budget }: Lab): Shift | undefined {
  budget.spend(sizeOf(later) * COST.overlay);
  const stride = 2 * Math.ceil(sizeOf(cells) / SAMPLED_CELLS);
  let best: (Shift & { lost: number }) | undefined;
  for (let cell = 0; cell < later.length; cell += 2) {
    const [dx, dy] = [later[cell] - active[0], later[cell + 1] - active[1]];
    if (Math.abs(dx) > time || Math.abs(dy) > time) continue;
    let i = 0;
    while (i < active.length && indexIn(later, active[i] + dx, active[i + 1] + dy) >= 0) i += 2;
    if (i < active.length) continue;
    budget.spend(SAMPLED_CELLS * COST.overlay);
    let lost = 0;
    for (let at = 0; at < cells.length; at += stride)
      if (indexIn(later, cells[at] + dx, cells[at + 1] + dy) < 0) lost++;
    if (!best || lost < best.lost) best = { dx, dy, lost };
  }
  return best && { dx: best.dx, dy: best.dy };
}

function times({ period, dx, dy }: Motion, factor: number, divisor = 1): Motion {
  return { period: (period * factor) / divisor, dx: (dx * factor) / divisor, dy: (dy * factor) / divisor };
}

const isWhole = (motion: Motion): boolean => Object.values(motion).every(Number.isInteger);

/** A gun that has the board to itself only adds cells in a period, so it is found without sorting them. */
function guessGun(cells: CellList, rhythm: number, longest: number, lab: Lab): Motion | undefined {
  const run = new TrialRun(cells, lab);
  for (let period = 1; period <= Math.min(longest, MAX_MULTIPLE * rhythm); period++) {
    if (period % rhythm !== 0 && rhythm % period !== 0) continue;
    const motion = { period, dx: 0, dy: 0 };
    if (run.mayHold(cells, motion) && without(cells, run.cellsAt(period)).length === 0) return motion;
  }
  return undefined;
}

/** Guesses at the engine's motion over a multiple of `rhythm`, up to `longest`. */
function guessMotions(sorting: Sorting, rhythm: number, longest: number, lab: Lab): Motion[] {
  if (sorting.active.length === 0) {
    // For the moment the engine is all objects, so it moves as one of them does.
    const motions = sorting.objects.map((object) => times(object, rhythm, object.period)).filter(isWhole);
    return [...new Map(motions.map((motion) => [`${motion.dx} ${motion.dy}`, motion])).values()];
  }
  const run = new TrialRun(sorting.cells, lab);
  for (let period = rhythm; period <= Math.min(longest, MAX_MULTIPLE * rhythm); period += rhythm) {
    const shift = shiftOf(sorting, run.cellsAt(period), period, lab);
    if (shift) return [{ period, ...shift }];
  }
  return [];
}

/** The periods of what is shed lengthen the population's, so the active cells may come back much sooner. */
function quickestPart(motion: Motion, { cells, active }: Sorting, lab: Lab): Motion {
  const run = new TrialRun(cells, lab);
  for (let parts = motion.period; parts > 1 && active.length > 0; parts--) {
    const part = times(motion, 1, parts);
    if (isWhole(part) && run.mayHold(active, part)) return part;
  }
  return motion;
}

function proveWith(guess: Motion, sorting: Sorting, longest: number, lab: Lab): Growing | Failure {
  // A blinker beside the engine does not show in the population, and neither does a switch that flips in each period.
  const joint = sorting.objects
    .filter((object) => keepDistances([guess, object]))
    .reduce((all, object) => leastCommonMultiple(all, object.period), guess.period);
  const periods = new Set([quickestPart(guess, sorting, lab).period, guess.period, joint, 2 * joint]);
  let result: Growing | Failure = 'differs';
  for (const period of periods) {
    const needsLonger = result === 'differs' || (result === 'spreads' && lab.watch === LONG_WATCH);
    if (period > longest || (period > guess.period && !needsLonger)) break;
    result = proveGrowth(sorting.cells, times(guess, period, guess.period), lab);
    if (typeof result !== 'string') return atLeastPeriod(result, lab);
  }
  return result;
}

function proveLoneGun(gun: LoneGun, run: RecordedRun, lab: Lab): Growing | Failure {
  const cells = run.cells();
  const engine = { period: gun.period, dx: 0, dy: 0 };
  const result = proveGrowth(cells, engine, lab, streamsOf(gun, run.generation, cells));
  return typeof result === 'string' ? result : atLeastPeriod(result, lab);
}

/** Decides when it is worth trying to prove that a run grows for ever, and tries. */
export class GrowthFinder {
  readonly gunWatch?: GunWatch;
  private nextTryAt: number;
  private allowance: number;

  constructor(
    private readonly run: RecordedRun,
    private readonly budget: Budget,
    private readonly maxMemoryMb?: number,
  ) {
    this.allowance = SHARE * budget.total;
    const { width = 0n, height = 0n } = bounds(run.start) ?? {};
    this.nextTryAt = Math.min(LONGEST_START, GLIDER_TIME * Math.max(Number(width), Number(height)));
    if (population(run.start) >= LARGE)
      this.gunWatch = new GunWatch(listFromCells(run.start), { rule: run.rule, budget, maxMemoryMb });
  }

  /** Tries if a gun has been seen, or the population has grown in a rhythm for a while. */
  proveIfLikely(): ProvenGrowth | undefined {
    const { run, gunWatch } = this;
    if (this.allowance <= 0) return undefined;
    const gun = gunWatch?.gun;
    if (gun && run.generation >= gun.readyAt) {
      gunWatch.startAgain();
      return this.attempt((lab) => proveLoneGun(gun, run, lab));
    }
    if (gun && gun.readyAt < this.nextTryAt + MAX_WAIT) return undefined;
    const rhythm = run.generation >= this.nextTryAt && growthRhythmOf(run.populations);
    if (!rhythm) return undefined;
    this.nextTryAt = PATIENCE * run.generation;
    return this.attempt((lab) => {
      const result = this.prove(rhythm, lab);
      return result === 'spreads' && lab.watch < LONG_WATCH
        ? this.prove(rhythm, { ...lab, watch: LONG_WATCH })
        : result;
    });
  }

  private attempt(prove: (lab: Lab) => Growing | Failure): ProvenGrowth | undefined {
    const { run, budget, maxMemoryMb } = this;
    const watch = Math.max(MIN_WATCH, Math.min(LONG_WATCH, Math.floor(WATCHED_CELLS / run.population)));
    const own = new Budget(Math.min(this.allowance, SHARE_OF_LEFT * budget.left));
    const lab = { rule: run.rule, budget: own, watch, maxMemoryMb };
    try {
      const result = prove(lab);
      return typeof result === 'string' ? undefined : { ...result, generation: run.generation };
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      this.allowance = 0;
      return undefined;
    } finally {
      this.allowance -= own.total - own.left;
      budget.spend(own.total - own.left);
    }
  }

  private prove(rhythm: number, lab: Lab): Growing | Failure {
    const cells = this.run.cells();
    const longest = 2 * this.run.generation;
    const gun = guessGun(cells, rhythm, longest, lab);
    if (gun) {
      const result = proveGrowth(cells, gun, lab);
      if (result !== 'differs') return typeof result === 'string' ? result : atLeastPeriod(result, lab);
    }
    const sorting = sortOut(cells, lab);
    // Active cells that are never found again may be long-period spaceships, which leave the engine behind.
    let result: Growing | Failure = 'spreads';
    for (const guess of guessMotions(sorting, rhythm, longest, lab)) {
      result = proveWith(guess, sorting, longest, lab);
      if (typeof result !== 'string') break;
    }
    return result;
  }
}
