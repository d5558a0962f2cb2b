import type { Result } from './SpiderGame';

export type Tally = Readonly<Record<Result, number>>;

/** What the game on the board counts as. One that ended before a reset is `wiped`, and counts no more. */
export const STANDINGS = ['open', 'blue', 'red', 'draw', 'wiped'] as const;
type Standing = (typeof STANDINGS)[number];

const NOTHING: Tally = { blue: 0, red: 0, draw: 0 };

/** The running score. A game counts once, however often its end is taken back and played again. */
export class Score {
  constructor(
    private before: Tally = NOTHING,
    private standing: Standing = 'open',
  ) {}

  get earlier(): Tally {
    return this.before;
  }

  get current(): Standing {
    return this.standing;
  }

  get total(): Tally {
    const { before, standing } = this;
    return standing === 'open' || standing === 'wiped' ? before : { ...before, [standing]: before[standing] + 1 };
  }

  count(result: Result): void {
    this.standing = result;
  }

  /** Counts a result that was taken back and is now on the board again. */
  restore(result: Result): void {
    if (this.standing === 'open') this.standing = result;
  }

  takeBack(): void {
    this.standing = 'open';
  }

  nextGame(): void {
    this.before = this.total;
    this.standing = 'open';
  }

  reset(): void {
    this.before = NOTHING;
    if (this.standing !== 'open') this.standing = 'wiped';
  }
}
