import { SLICE } from './work';

/** The share of the tiles' work that trials may waste. */
const SHARE = 0.15;
/** A trial may also borrow against work still to come, but only this far ahead, since patterns tend to settle. */
const HORIZON_GENERATIONS = 4000;
const LEAST_HORIZON_WORK = 512 * SLICE;
/** When this many times the work so far is still to come, tiles look hopeless, and trials get an equal share. */
const HOPELESS = 100;
/** What a trial costs before it can show anything, beside moving the cells: mostly compiling. */
const ENTRY_COST = 8 * SLICE;

/** Auto's accounts: what HashLife may still spend. All amounts are work, as `Engine` counts it. */
export class Ledger {
  private credit = 0;
  private loan = 0;
  /** The least that is worth starting a trial with. */
  private stake = ENTRY_COST;
  private lostTrials = 0;
  /** What a generation costs on tiles, and the population at which it did. */
  private tileCost = 0;
  private population = 0;
  private tileWork = 0;
  private unmeasuredWork = 0;

  startOnHashLife(blocks: number, population: bigint): void {
    this.tileCost = blocks;
    this.population = Number(population);
    this.loan = SHARE * HORIZON_GENERATIONS * blocks;
  }

  spend(work: number): void {
    this.credit -= work;
  }

  recordTiles(work: number, generations: bigint, remaining: bigint): void {
    this.tileWork += work;
    this.unmeasuredWork += work;
    if (generations > 0n) {
      this.tileCost = this.unmeasuredWork / Number(generations);
      this.unmeasuredWork = 0;
    }
    this.credit += work * (this.worth(remaining) > HOPELESS * this.tileWork ? 1 : SHARE);
  }

  /** Savings are capped, so that a pattern which turns chaotic soon goes back to tiles. */
  recordHashLife(work: number, generations: bigint): void {
    const cap = Math.max(this.credit, 2 * this.stake);
    this.credit = Math.min(cap, this.credit - work + this.worth(generations));
  }

  /** `moveCost` is that of handing the cells over. Each lost trial doubles the stake for the next. */
  startsTrial(remaining: bigint, moveCost: number, population: () => bigint): boolean {
    const horizon = Math.max(HORIZON_GENERATIONS * this.tileCost, LEAST_HORIZON_WORK);
    this.loan = SHARE * Math.min(this.worth(remaining), horizon);
    this.stake = (ENTRY_COST + 12 * moveCost) * 2 ** this.lostTrials;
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

  private worth(generations: bigint): number {
    // Keeps an infinite factor from meeting a zero.
    return generations === 0n || this.tileCost === 0 ? 0 : this.tileCost * Number(generations);
  }
}
