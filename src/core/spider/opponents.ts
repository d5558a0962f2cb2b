import { opponentOf, positionAfter, threatsOf, type Move, type Position } from './rules';
import type { Seat } from './seats';
import { DRAW, meritOf, rateMoves, type Outcome, type RatedMove } from './solver';

type Level = Exclude<Seat, 'human'>;

/** How many of the winner's moves the medium computer sees ahead. */
const MEDIUM_SIGHT = 2;

export function highest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const best = Math.max(...scores);
  return items.filter((_, index) => scores[index] === best);
}

/** Where every move loses at once, blocking one threat of two still leaves the opponent something to miss. */
function blocking(position: Position, moves: readonly RatedMove[]): RatedMove[] {
  return highest(moves, ({ move }) => -threatsOf(positionAfter(position, move), opponentOf(position.turn)).length);
}

/** How many of the opponent's replies to `move` lose. */
export function trapsAfter(position: Position, move: Move): number {
  return rateMoves(positionAfter(position, move)).filter(({ outcome }) => outcome.result === 'loss').length;
}

/** The fastest wins, else the draws that leave the most ways to go wrong, else the slowest losses. */
export function bestMoves(position: Position): RatedMove[] {
  const best = highest(rateMoves(position), ({ outcome }) => meritOf(outcome));
  if (best[0].outcome.result === 'draw') return highest(best, ({ move }) => trapsAfter(position, move));
  return best[0].outcome.result === 'loss' ? blocking(position, best) : best;
}

/** The moves among which a level picks. The weaker levels take what they cannot see for a draw. */
export function candidates(position: Position, level: Level): RatedMove[] {
  const bestSeen = (sees: (outcome: Outcome) => boolean): RatedMove[] =>
    highest(rateMoves(position), ({ outcome }) => meritOf(sees(outcome) ? outcome : DRAW));
  switch (level) {
    case 'easy':
      return bestSeen(({ result, moves }) => result === 'win' && moves === 1);
    case 'medium':
      return blocking(
        position,
        bestSeen(({ moves }) => moves <= MEDIUM_SIGHT),
      );
    case 'perfect':
      return bestMoves(position);
  }
}

export function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)];
}

export function chooseMove(position: Position, level: Level, random: () => number): Move {
  return pick(candidates(position, level), random).move;
}
