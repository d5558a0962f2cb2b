/** The analysis gave up. The message is the reason, written for the user. */
export class OutOfBudget extends Error {}

/** What each piece of work costs, in units of roughly a nanosecond. */
export const COST = {
  /** The engine's work on one generation, and on each occupied tile of 32 x 32 squares in it. */
  generation: 2000,
  tile: 100,
  /** The same under a rule of more states or a longer range, for each square of its reach. */
  stateTile: 4000,
  /** Copying the cells out of the engine, and each tile among them. */
  copy: 50_000,
  copiedTile: 10_000,
  /** One cell of a list, for one generation. */
  step: 80,
  trace: 250,
  encode: 25,
  overlay: 100,
  /** Looking at whether two objects meet, or whether they need each other at one square. */
  pair: 30,
  square: 300,
} as const;

/** Counts work instead of time, so that an answer is the same on every machine. */
export class Budget {
  private spent = 0;
  private reported = 0;

  constructor(
    readonly total: number,
    private readonly onProgress?: (fraction: number) => void,
  ) {}

  get left(): number {
    return this.total - this.spent;
  }

  /** Call before the work is done. */
  spend(units: number): void {
    if (units > this.left) throw new OutOfBudget('it is too large or too slow to work out within the budget');
    this.spent += units;
    if (this.spent - this.reported < this.total / 1000) return;
    this.reported = this.spent;
    this.onProgress?.(this.spent / this.total);
  }
}
