import type { Seats } from './seats';
import type { SpiderGame } from './SpiderGame';

/** A game that is played to a result: the match's own, or practice against the computer, which does not count. */
export class Contest {
  constructor(
    readonly kind: 'game' | 'practice',
    readonly game: SpiderGame,
    public seats: Seats,
    /** Set once the result has been on the board. From then on nothing changes the game. */
    public isFinished = false,
    /** A stamp from when the game was under way, by which a second window's copy of it is known. */
    public began?: number,
  ) {}
}
