import { SLICE } from '../work';

/** HashLife pays about five times what tiles do until it has seen a pattern's parts. That costs this many generations. */
const LEARNING_GENERATIONS = 2000;
/** What a trial costs before it can show anything, beside learning: mostly compiling. */
const ENTRY_COST = 16 * SLICE;
/** Even the smallest pattern may borrow this much, since it can take long to grow into something regular. */
const LEAST_LOAN_LIMIT = 128 * SLICE;
/** Below this novelty, a pattern looks like one that HashLife can learn. */
const REGULAR = 0.4;
/** On other patterns, trials may waste this share of the tiles' work so far, and a lesser one of the work to come. */
const SHARE = 0.1;
const SHARE_AHEAD = 1 / 64;
/** When this many times the work so far is still to come, tiles look hopeless, and trials get an equal share. */
const HOPELESS = 1000;
/** The weight of past work falls by this a generation, so that one costly pause for upkeep does not pass for the usual cost. */
const MEMORY = 0.98;

/** What HashLife may still spend on a trial. All amounts are work, as `Engine` counts it. */
export class TrialBudget {
  private credit = 0;
  private loan = 0;
  /** The least that is worth starting a trial with. */
  private stake = ENTRY_COST;
  private lostTrials = 0;
  /** What a generation costs on tiles, and the population at which it did. */
  private tileCost = 0;
  private population = 0;
  private tileWork = 0;
  private recentWork = 0;
  private recentGenerations = 0;
  private regular = false;

  startOnHashLife(tiles: number, population: bigint): void {
    this.tileCost = tiles;
    this.population = Number(population);
    this.loan = this.loanLimit();
  }

  spend(work: number): void {
    this.credit -= work;
  }

  recordTiles(work: number, generations: bigint, remaining: bigint, novelty: number): void {
    this.tileWork += work;
    this.regular = novelty < REGULAR;
    const kept = MEMORY ** Number(generations);
    this.recentWork = this.recentWork * kept + work;
    this.recentGenerations = this.recentGenerations * kept + Number(generations);
    if (generations > 0n) this.tileCost = this.recentWork / this.recentGenerations;
    this.credit += work * (this.regular || this.worth(remaining) > HOPELESS * this.tileWork ? 1 : SHARE);
  }

  /** Savings are capped, so that a pattern which turns chaotic soon goes back to tiles. */
  recordHashLife(work: number, generations: bigint): void {
    const cap = Math.max(this.credit, 2 * this.stake);
    this.credit = Math.min(cap, this.credit - work + this.worth(generations));
  }

  /** `moveCost` is that of handing the cells over. Each lost trial doubles the stake for the next. */
  startsTrial(remaining: bigint, moveCost: number, population: () => bigint): boolean {
    if (this.tileCost === 0) return false;
    this.loan = Math.min(this.worth(remaining) * (this.regular ? 1 : SHARE_AHEAD), this.loanLimit());
    this.stake = (ENTRY_COST + 4 * moveCost + LEARNING_GENERATIONS * this.tileCost) * 2 ** this.lostTrials;
    if (this.credit + this.loan < this.stake) return false;
    this.population = Number(population());
    return true;
  }

  /** Whether even finishing the step under way would leave HashLife in debt. */
  endsTrial(stepSize: bigint, population: () => bigint): boolean {
    if (this.credit + this.loan + this.worth(stepSize) >= 0) return false;
    // A pattern that has grown would cost more on tiles too, so HashLife has been underpaid.
    const growth = Number(population()) / this.population;
    if (growth < 2) return true;
    this.tileCost *= growth;
    this.population *= growth;
    this.credit = 0;
    return false;
  }

  loseTrial(): void {
    this.lostTrials++;
  }

  private loanLimit(): number {
    return Math.max(LEAST_LOAN_LIMIT, 3 * LEARNING_GENERATIONS * this.tileCost);
  }

  private worth(generations: bigint): number {
    // Keeps an infinite factor from meeting a zero.
    return generations === 0n || this.tileCost === 0 ? 0 : this.tileCost * Number(generations);
  }
}
