/** What one round took, and the leader's own share of that. */
export interface RoundCost {
  readonly tiles: number;
  readonly ms: number;
  readonly ownTiles: number;
  readonly ownMs: number;
}

/** Long enough to span several of the system's time slices. */
const TRIAL_MS = 16;
/** Shorter than the time after which an idle helper ends. */
const LONGEST_BREAK_MS = 1024;
const LEAST_GAIN = 1.1;

/**
 * Tells whether sharing pays. On a busy machine it does not: the leader keeps waiting for a helper that has lost its core.
 * Sharing then takes a break, which doubles each time that it is tried in vain.
 */
export class Payoff {
  private sum = { tiles: 0, ms: 0, ownTiles: 0, ownMs: 0 };
  private hasBeenHelped = false;
  private breakMs = TRIAL_MS / 2;
  private resumesAt = -Infinity;

  isOnBreak(now: number): boolean {
    return now < this.resumesAt;
  }

  note(round: RoundCost, now: number): void {
    // A helper that is still starting says nothing about the machine.
    if (!(this.hasBeenHelped ||= round.ownTiles < round.tiles)) return;
    const { sum } = this;
    sum.tiles += round.tiles;
    sum.ms += round.ms;
    sum.ownTiles += round.ownTiles;
    sum.ownMs += round.ownMs;
    if (sum.ms < TRIAL_MS) return;
    const pays = sum.tiles * sum.ownMs >= LEAST_GAIN * sum.ownTiles * sum.ms;
    this.breakMs = pays ? Math.max(this.breakMs / 2, TRIAL_MS / 2) : Math.min(2 * this.breakMs, LONGEST_BREAK_MS);
    if (!pays) this.resumesAt = now + this.breakMs;
    this.sum = { tiles: 0, ms: 0, ownTiles: 0, ownMs: 0 };
  }
}
