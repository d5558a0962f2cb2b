// Bounds work that cannot be paused. The size of an input does not foretell its cost, since a few characters can stand
// for millions of cells. So the loops that can run long count what they do, in units of roughly a nanosecond.

/** Kept here and not passed along, because nearly every function on cells would have to carry it. */
let current: { left: number } | undefined;

/** Call before the work is done. It does nothing outside `withinAllowance`. */
export function spend(units: number): void {
  if (current !== undefined && (current.left -= units) < 0) throw new Error('the allowance of work is spent');
}

/** Units that several pieces of work draw on. */
export class Allowance {
  constructor(public left: number) {}

  /** Undefined if `work` needs more than is left. It is then cut off, so it must be synchronous and change nothing. */
  spendOn<Result>(work: () => Result): { readonly result: Result } | undefined {
    const outer = current;
    const allowance = (current = { left: this.left });
    // The count decides, not the error, which a `catch` on the way may have dropped or replaced.
    try {
      const result = work();
      return allowance.left < 0 ? undefined : { result };
    } catch (error) {
      if (allowance.left < 0) return undefined;
      throw error;
    } finally {
      current = outer;
      this.left = allowance.left;
    }
  }
}

export function withinAllowance<Result>(units: number, work: () => Result): { readonly result: Result } | undefined {
  return new Allowance(units).spendOn(work);
}
