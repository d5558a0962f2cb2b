import { MAX_THREADS } from '../../threads';
import type { TilesExports } from '../wasmExports';
import type { RoundCost } from './Payoff';

/** Some tiles of one generation, in shares of equal size. */
export interface Round {
  readonly first: number;
  readonly end: number;
  readonly shareSize: number;
  /** How many threads are expected to take part. */
  readonly seats: number;
}

export const MAX_SHARES = 64;

// The words of the roster. Those that different threads write lie in different cache lines.
const [ROUND, FIRST, END, SHARE_SIZE, SHARES, SEATS, PHASE, AWAKE, AWAKE_NEXT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [DONE, LEADER_SLEEPS, SLEEPERS, PRESENT] = [32, 33, 64, 96];
/** Each share has a word that holds the round's number until a thread claims it, and two for its result. */
const CLAIMS = PRESENT + 2 * MAX_THREADS;
const RESULTS = CLAIMS + MAX_SHARES;
const WORDS = RESULTS + 2 * MAX_SHARES;

/** A thread looks this often before it sleeps, since waking takes longer than most generations. */
const SPINS = 20_000;
const NAP_MS = 100;
/** Naps are counted, since the clock also runs on while the whole process is suspended. */
const MOST_NAPS = 300;

/** The shared memory by which a leader hands out tiles. Nothing waits for a helper but for a share that it has claimed. */
export class Roster {
  private readonly words: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(4 * WORDS)) {
    this.words = new Int32Array(buffer);
  }

  /** Marks a seat as taken or free, and returns whether that has changed it. */
  setPresent(seat: number, isPresent: boolean): boolean {
    return Atomics.exchange(this.words, PRESENT + seat, Number(isPresent)) !== Number(isPresent);
  }

  /** The leader's part. It returns once all the tiles are computed. */
  lead(wasm: TilesExports, { first, end, shareSize, seats }: Round, now: () => number): RoundCost {
    const { words } = this;
    const began = now();
    const [round, shares] = [(words[ROUND] % 2 ** 30) + 1, Math.ceil((end - first) / shareSize)];
    words[FIRST] = first;
    words[END] = end;
    words[SHARE_SIZE] = shareSize;
    words[SHARES] = shares;
    words[SEATS] = seats;
    words[PHASE] = wasm.phase.value;
    words[AWAKE] = wasm.awake.value;
    words[AWAKE_NEXT] = wasm.awakeNext.value;
    words[DONE] = 0;
    for (let share = 0; share < shares; share++) words[CLAIMS + share] = round;
    Atomics.store(words, ROUND, round);
    if (Atomics.load(words, SLEEPERS) > 0) Atomics.notify(words, ROUND);

    const earlier = wasm.takeWaiting();
    const ownBegan = now();
    const ownTiles = this.work(wasm, 0, round);
    const ownMs = now() - ownBegan;
    this.awaitShares(shares);
    wasm.addWaiting(earlier);
    let tiles = 0;
    for (let share = 0; share < shares; share++) {
      tiles += words[RESULTS + 2 * share];
      wasm.takeBack(words[RESULTS + 2 * share], words[RESULTS + 2 * share + 1]);
    }
    return { tiles, ms: now() - began, ownTiles, ownMs };
  }

  /** A helper's part. It returns once there has been no round for that long. */
  help(wasm: TilesExports, seat: number, patienceMs: number): void {
    const { words } = this;
    for (let seen = 0; ; this.work(wasm, seat, (seen = Atomics.load(words, ROUND)))) {
      if (this.changesSoon(ROUND, seen)) continue;
      Atomics.add(words, SLEEPERS, 1);
      const outcome = Atomics.wait(words, ROUND, seen, patienceMs);
      Atomics.sub(words, SLEEPERS, 1);
      if (outcome === 'timed-out') return;
    }
  }

  /**
   * Neighbouring seats work towards each other. They meet near the same place in each generation, so most tiles stay in
   * one core's cache. A helper that is late reads figures of another round here, but can then claim nothing.
   * Returns how many tiles it computed.
   */
  private work(wasm: TilesExports, seat: number, round: number): number {
    const { words } = this;
    const [shares, isDown] = [words[SHARES], seat & 1];
    const home = Math.floor((shares * (seat + isDown)) / words[SEATS]) - isDown + shares;
    let [done, tiles] = [0, 0];
    for (let tried = 0; tried < shares; tried++) {
      const share = (isDown ? home - tried : home + tried) % shares;
      if (words[CLAIMS + share] !== round || Atomics.compareExchange(words, CLAIMS + share, round, 0) !== round)
        continue;
      if (done++ === 0 && seat > 0) wasm.joinRound(seat, words[PHASE], words[AWAKE], words[AWAKE_NEXT]);
      const first = words[FIRST] + share * words[SHARE_SIZE];
      tiles += words[RESULTS + 2 * share] = wasm.computeShare(first, Math.min(first + words[SHARE_SIZE], words[END]));
      words[RESULTS + 2 * share + 1] = wasm.takeWaiting();
    }
    if (done === 0) return 0;
    Atomics.add(words, DONE, done);
    if (Atomics.load(words, LEADER_SLEEPS) > 0) Atomics.notify(words, DONE);
    return tiles;
  }

  private awaitShares(shares: number): void {
    const { words } = this;
    for (let naps = 0, done; (done = Atomics.load(words, DONE)) < shares;) {
      if (this.changesSoon(DONE, done)) continue;
      if (naps++ === MOST_NAPS) throw new Error('a helper thread has stopped in the middle of a generation');
      Atomics.store(words, LEADER_SLEEPS, 1);
      Atomics.wait(words, DONE, done, NAP_MS);
      Atomics.store(words, LEADER_SLEEPS, 0);
    }
  }

  private changesSoon(word: number, from: number): boolean {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(this.words, word) !== from) return true;
    return false;
  }
}
