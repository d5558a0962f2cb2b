import { lifespanOf, proveAsh, type Ash } from './ash';
import { COST, OutOfBudget, type Budget } from './Budget';
import { groupsOf } from './census';
import { keepDistances, populationOverTime, sharedMotion } from './cycle';
import type { Evolution, RecordedRun } from './RecordedRun';
import { isLevel, rhythmOf } from './rhythm';
import { TOO_WIDE } from './shortenGaps';

/** The least and the most generations that a proof watches, and so the longest period that it can find. */
const MIN_WATCH = 24;
const MAX_WATCH = 50_000;
/** A proof steps each cell about this many times for each generation that it watches. */
const PASSES_PER_PROOF = 2.5;
/** A rhythm may be a lull until it has lasted for this share of the run, or for this many generations. */
const [LULL_SHARE, LONGEST_LULL] = [0.2, 2000];
/** Failed proofs may waste this share of the whole budget, and on top of it this share of what has been spent. */
const WASTE_OF_TOTAL = 0.03;
const WASTE_OF_SPENT = 0.25;

/** Decides when it is worth trying to prove that a run has settled, and tries. */
export class Prover {
  private readonly total: number;
  private lastTriedAt = 0;
  private wasted = 0;

  constructor(
    private readonly run: RecordedRun,
    private readonly budget: Budget,
    private readonly gapsShortened: boolean,
  ) {
    this.total = budget.left;
  }

  /** Tries if the population has fallen into a rhythm. */
  proveIfLikely(): Evolution | undefined {
    const rhythm = rhythmOf(this.run.populations);
    // A proof that failed is tried again once the rhythm has lasted twice as long.
    if (!rhythm || 2 * (this.run.generation - this.lastTriedAt) < rhythm.length) return undefined;
    // A slow gun has many lulls. Running on costs far less than a proof.
    if (rhythm.length < Math.min(this.run.generation * LULL_SHARE, LONGEST_LULL)) return undefined;
    if (this.wasted > WASTE_OF_TOTAL * this.total + WASTE_OF_SPENT * (this.total - this.budget.left)) return undefined;
    // An object that mirrors itself halfway has twice the period of its population.
    const wanted = Math.max(MIN_WATCH, 2 * rhythm.period, rhythm.length >> 3);
    const watch = Math.min(this.affordableWatch(), wanted);
    return watch >= Math.max(2, rhythm.period) ? this.prove(watch) : undefined;
  }

  /** A last try, since oscillators of many different periods leave no rhythm in the population. */
  proveIfLevel(): Evolution | undefined {
    const { populations, generation } = this.run;
    return isLevel(populations) ? this.prove(Math.min(this.affordableWatch(), generation)) : undefined;
  }

  private affordableWatch(): number {
    const costPerGeneration = PASSES_PER_PROOF * (COST.generation + COST.trace * this.run.population);
    return Math.min(MAX_WATCH, Math.floor(this.budget.left / costPerGeneration));
  }

  private prove(watch: number): Evolution | undefined {
    const { run, budget } = this;
    const leftBefore = budget.left;
    const ash = proveAsh(run.cells(), run.generation, watch, run.rule, budget);
    this.lastTriedAt = run.generation;
    this.wasted += leftBefore - budget.left;
    return ash && this.endingAs(ash);
  }

  private endingAs(ash: Ash): Evolution {
    const { run, budget } = this;
    const { cycles, epoch } = ash;
    // Objects that drift could meet across the true gaps, though they miss across the short ones.
    if (this.gapsShortened && !keepDistances(cycles)) throw new OutOfBudget(TOO_WIDE);
    const lifespan = lifespanOf(ash, run.populations, (generation) => run.replay(generation), run.rule, budget);
    return {
      start: run.start,
      lifespan,
      population: populationOverTime(cycles)(lifespan - epoch),
      groups: groupsOf(ash),
      motion: lifespan === 0 ? sharedMotion(cycles, budget) : undefined,
    };
  }
}
