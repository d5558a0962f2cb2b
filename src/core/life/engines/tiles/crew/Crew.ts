import { MAX_THREADS, type Threads } from '../../threads';
import { weigh } from '../../wasm/sharedMemory';
import type { TilesExports } from '../wasmExports';
import { Payoff } from './Payoff';
import { MAX_SHARES, Roster } from './Roster';

/** A thread needs this many tiles in each generation to gain more than the meeting costs. */
const TILES_A_THREAD = 128;
/**
 * A helper takes as long to start as a million tiles take to compute. So none is started until the tiles of large generations,
 * those computed and those in sight, come to this many.
 */
const TILES_WORTH_HELP = 2_000_000;
/** The tile numbers of one round, for each thread. A run can pause only between rounds. */
const ROUND_A_THREAD = 16_384;
/** The memory of so few is not worth collecting early. */
const FEW_TILES = 2048;
const GROUP = 64;
const SHARES_A_THREAD = 12;

/** More tiles than any generation has. */
export const NO_CROWD = 2 ** 31 - 1;

/** Runs the tiles' generations, and shares out those that are large enough. */
export class Crew {
  private readonly roster = new Roster();
  private readonly payoff = new Payoff();
  private readonly size: number;
  private sinceCall = 0;

  constructor(
    private readonly wasm: TilesExports,
    private readonly module: object,
    private readonly threads: Threads,
  ) {
    this.size = Math.min(threads.count, MAX_THREADS);
  }

  /** As the module's own `run`. */
  run(generations: number, allowance: number): number {
    const { wasm } = this;
    let done = 0;
    const isOnBreak = this.payoff.isOnBreak(this.threads.now());
    for (let budget = allowance; budget > 0 && done < generations && !wasm.settled.value; budget = wasm.budget.value) {
      const tiles = wasm.lastComputed.value;
      const seats = Math.min(this.size, Math.floor(tiles / TILES_A_THREAD));
      if (isOnBreak || seats < 2)
        done += wasm.run(generations - done, budget, isOnBreak ? NO_CROWD : 2 * TILES_A_THREAD);
      else if (wasm.openRound(budget) && this.runRound(seats)) {
        done++;
        this.callHelpers(seats, tiles, generations - done);
      }
      if (wasm.outOfMemory.value) break;
    }
    if (wasm.tileEnd.value > FEW_TILES) weigh(wasm.memory);
    return done;
  }

  /** Returns whether the generation is complete. */
  private runRound(seats: number): boolean {
    const { wasm } = this;
    const first = wasm.cursor.value;
    const end = Math.min(wasm.tileEnd.value, first + seats * ROUND_A_THREAD);
    const shares = Math.min(MAX_SHARES, seats * SHARES_A_THREAD);
    wasm.lookAhead(end);
    const shareSize = GROUP * Math.ceil((end - first) / (GROUP * shares));
    const { now } = this.threads;
    this.payoff.note(this.roster.lead(wasm, { first, end, seats, shareSize }, now), now());
    return wasm.closeRound(end) === 1;
  }

  /** A helper that has had nothing to do ends by itself, so nothing has to end them, and this starts them again. */
  private callHelpers(seats: number, tiles: number, generationsLeft: number): void {
    if ((this.sinceCall += tiles) + tiles * generationsLeft < TILES_WORTH_HELP) return;
    this.sinceCall = 0;
    const { module, roster, wasm } = this;
    for (let seat = 1; seat < seats; seat++) {
      if (roster.setPresent(seat, true))
        this.threads.startHelper({ module, memory: wasm.memory, roster: roster.buffer, seat });
    }
  }
}
