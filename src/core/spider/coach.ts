import { counted } from '../common/words';
import { bestMoves, trapsAfter } from './opponents';
import { legalMoves, opponentOf, positionAfter, threatsOf, winningLine, type Move, type Position } from './rules';
import { rateMove, rateMoves, type Lead, type RatedMove } from './solver';
import type { SpiderGame } from './SpiderGame';
import { capitalised, movePhrase, outcomeLabel } from './words';

export interface Hint {
  readonly move: Move;
  readonly sentence: string;
}

/** A move that turned a win into a draw or a loss, or a draw into a loss. */
export interface Mistake {
  /** How many moves came before it. */
  readonly ply: number;
  readonly played: RatedMove;
  readonly better: RatedMove;
}

function reasonFor(position: Position, { move, outcome }: RatedMove, rival: string): string {
  const next = positionAfter(position, move);
  const line = winningLine(next);
  if (line) return `completes the ${line.name} and wins`;
  if (outcome.result === 'loss') {
    return `holds out as long as any move can, but ${rival} can force a win in ${counted(outcome.moves, 'move')}`;
  }

  const blocks = threatsOf(position, opponentOf(position.turn)).length > 0 ? `stops ${rival}’s line and ` : '';
  if (outcome.result === 'win') {
    const isFork = new Set(threatsOf(next, position.turn).map(({ to }) => to)).size > 1;
    if (isFork && outcome.moves === 2) return `${blocks}makes two threats, and ${rival} cannot stop both`;
    return `${blocks}wins in ${outcome.moves} moves, whatever ${rival} does`;
  }

  const draws = rateMoves(position).filter((rated) => rated.outcome.result === 'draw');
  if (draws.length === 1) return `${blocks}is the only way to hold the draw`;
  const traps = trapsAfter(position, move);
  if (traps === 0) return `${blocks}holds the draw, and no move does better`;
  return `${blocks}holds the draw, with ${traps} of ${rival}’s ${legalMoves(next).length} replies losing`;
}

/** A best move in an unfinished position, and why. `rival` is the other player's name. */
export function hintFor(position: Position, rival: string): Hint {
  const [best] = bestMoves(position);
  return { move: best.move, sentence: `${capitalised(movePhrase(best.move))} ${reasonFor(position, best, rival)}.` };
}

export function mistakesIn({ moves, positions }: SpiderGame): Mistake[] {
  return moves.flatMap((move, ply) => {
    const played = { move, outcome: rateMove(positions[ply], move) };
    const [better] = bestMoves(positions[ply]);
    return played.outcome.result === better.outcome.result ? [] : [{ ply, played, better }];
  });
}

/** Absent where best play draws. */
export function leadIn(position: Position): Lead | undefined {
  const rival = opponentOf(position.turn);
  if (winningLine(position)) return { colour: rival, moves: 0 };
  const [{ outcome }] = bestMoves(position);
  if (outcome.result === 'draw') return undefined;
  return { colour: outcome.result === 'win' ? position.turn : rival, moves: outcome.moves };
}

/** Who could still have forced a win when a draw was agreed. */
export function unclaimedWin({ finalResult, positions }: SpiderGame): Lead | undefined {
  return finalResult === 'draw' ? leadIn(positions[positions.length - 1]) : undefined;
}

/** Where a finished game was decided: before its last mistake, or else at its end. */
export function turningPoint(game: SpiderGame): number {
  return (unclaimedWin(game) ? undefined : mistakesIn(game).at(-1)?.ply) ?? game.moves.length;
}

export function explainMistake({ ply, played, better }: Mistake, name: string): string {
  return (
    `On move ${ply + 1}, ${name} threw the ${better.outcome.result} away: ` +
    `${movePhrase(played.move)} ${played.outcome.result === 'draw' ? 'only ' : ''}${outcomeLabel(played.outcome)}. ` +
    `${capitalised(movePhrase(better.move))} ${outcomeLabel(better.outcome)}.`
  );
}
