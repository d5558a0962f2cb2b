import { SLICE } from '../work';

export interface TrialTerms {
  /** What HashLife spends before it has seen a pattern's parts, in generations on tiles. */
  readonly learningGenerations: number;
  /** The share of the work to come that a trial may waste, on a pattern that does not look regular. */
  readonly shareAhead: number;
  /** What HashLife earns for a unit of the tiles' work. */
  readonly rate: number;
  /** The cells that the run starts with, if they may be a machine that lies mostly still. */
  readonly machineCells?: number;
}

/** What a trial costs before it can show anything, beside learning: mostly compiling. */
const ENTRY_COST = 16 * SLICE;
/** A trial may borrow the cost of this many generations. */
const LOAN_GENERATIONS = 6000;
/** Even the smallest pattern may borrow this much, since it can take long to grow into something regular. */
const LEAST_LOAN_LIMIT = 128 * SLICE;
/** Below this novelty, a pattern looks like one that HashLife can learn. */
const REGULAR = 0.4;
/** On other patterns, trials may waste this share of the tiles' work so far. */
const SHARE = 0.1;
/** When this many times the work so far is still to come, tiles look hopeless, and trials get an equal share. */
const HOPELESS = 1000;
/** The weight of past work falls by this a generation, so that one costly pause for upkeep does not pass for the usual cost. */
const MEMORY = 0.98;
/** With this many cells for each unit of work a generation, a machine is mostly still. */
const STILL = 100;
/** Tiles skip the still cells, but HashLife pays this much for each before it gains, so it may borrow that too. */
const STILL_CELL_COST = 150;
const STILL_SHARE_AHEAD = 1 / 3;
const SOME_GROWTH = 1.1;
/** To measure the tiles' cost takes this many generations, and loading about a unit of work a cell. */
const REPRICING_GENERATIONS = 10;

/** What HashLife may still spend on a trial. All amounts are work, as `Engine` counts it. */
export class TrialBudget {
  private credit = 0;
  private loan = 0;
  /** The least that is worth starting a trial with. */
  private stake = ENTRY_COST;
  private lostTrials = 0;
  private repricings = 0;
  /** What a generation costs on tiles, and the population at which it did. */
  private tileCost = 0;
  private population = 0;
  private tileWork = 0;
  private recentWork = 0;
  private recentGenerations = 0;
  private regular = false;
  /** What HashLife has done since `tileCost` was found. */
  private hashWork = 0;
  private hashGenerations = 0;

  constructor(private readonly terms: TrialTerms) {}

  startOnHashLife(tileCost: number, population: bigint): void {
    this.priceAt(tileCost, population);
    this.loan = this.loanLimit();
  }

  spend(work: number): void {
    this.credit -= work;
  }

  recordTiles(work: number, generations: bigint, remaining: bigint, novelty = 1): void {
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
    this.hashWork += work;
    this.hashGenerations += Number(generations);
    const cap = Math.max(this.credit, 2 * this.stake);
    this.credit = Math.min(cap, this.credit - work + this.worth(generations));
  }

  /** `moveCost` is that of handing the cells over. Each lost trial doubles the stake for the next. */
  startsTrial(remaining: bigint, moveCost: number, population: () => bigint): boolean {
    if (this.tileCost === 0) return false;
    this.loan = this.loanFor(remaining);
    this.stake = (ENTRY_COST + 4 * moveCost + this.terms.learningGenerations * this.tileCost) * 2 ** this.lostTrials;
    if (this.credit + this.loan < this.stake) return false;
    this.priceAt(this.tileCost, population());
    return true;
  }

  /** Whether even finishing the step under way would leave HashLife in debt. */
  isSpent(stepSize: bigint): boolean {
    return this.credit + this.loan + this.worth(stepSize) < 0;
  }

  /** A pattern that has doubled would cost more on tiles too, so HashLife has been underpaid. Returns whether it has. */
  allowForGrowth(population: bigint): boolean {
    const growth = Number(population) / this.population;
    if (growth < 2) return false;
    this.priceAt(this.tileCost * growth, population);
    this.credit = 0;
    return true;
  }

  /**
   * Whether to measure the tiles' cost again: ever more seldom, and before a pattern that has grown loses its trial.
   * It must cost little beside the trial, which a pattern that has become huge rules out.
   */
  needsRepricing(isSpent: boolean, population: () => bigint): boolean {
    if (!isSpent && this.hashWork < ENTRY_COST * 2 ** this.repricings) return false;
    const cells = Number(population());
    if (isSpent && cells <= SOME_GROWTH * this.population) return false;
    if (!isSpent) this.repricings++;
    return cells + REPRICING_GENERATIONS * this.tileCost < this.hashWork / (isSpent ? 4 : 16);
  }

  /** Pays HashLife as if the tiles' cost had changed evenly to the one that has now been measured. */
  reprice(tileCost: number, population: bigint, remaining: bigint): void {
    this.credit += (this.terms.rate * (tileCost - this.tileCost) * this.hashGenerations) / 2;
    this.priceAt(tileCost, population);
    this.loan = Math.max(this.loan, this.loanFor(remaining));
  }

  loseTrial(): void {
    this.lostTrials++;
  }

  private priceAt(tileCost: number, population: bigint): void {
    this.tileCost = tileCost;
    this.population = Number(population);
    this.hashWork = this.hashGenerations = 0;
  }

  private loanFor(remaining: bigint): number {
    const { shareAhead, machineCells = 0 } = this.terms;
    const ahead = this.worth(remaining);
    const usual = Math.min(ahead * (this.regular ? 1 : shareAhead), this.loanLimit());
    if (machineCells < STILL * this.tileCost) return usual;
    return Math.max(usual, Math.min(ahead * STILL_SHARE_AHEAD, usual + machineCells * STILL_CELL_COST));
  }

  private loanLimit(): number {
    return Math.max(LEAST_LOAN_LIMIT, LOAN_GENERATIONS * this.tileCost);
  }

  private worth(generations: bigint): number {
    // Keeps an infinite factor from meeting a zero.
    return generations === 0n || this.tileCost === 0 ? 0 : this.terms.rate * this.tileCost * Number(generations);
  }
}
