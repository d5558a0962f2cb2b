// What is said under the board in an analysis, and while a position is set up.
import { sentence } from '../common/words';
import type { Analysis } from './Analysis';
import { explainMistake, leadIn, unclaimedWin, type Mistake } from './coach';
import { forcedTurn } from './legality';
import type { Action, Advice, Note } from './protocol';
import { sameMove } from './rules';
import type { Setup } from './Setup';
import { rateMove } from './solver';
import type { SpiderGame } from './SpiderGame';
import { capitalised, leadSentence, movePhrase, outcomeLabel } from './words';

const SHOW_ANSWER: Action = { label: 'Show answer', message: { type: 'showAnswer' } };
export const DONE: Action = { label: 'Done', message: { type: 'backToGame' } };

function practiseAction(disabled: boolean): Action {
  return { label: 'Play the computer', message: { type: 'practise' }, disabled };
}

const standing = (game: SpiderGame): string => leadSentence(leadIn(game.position), game.names);

/** Whether the better move is being asked for, so that nothing on the screen may give it away. */
export function isAsking(analysis: Analysis, askFirst: boolean): boolean {
  return askFirst && analysis.quiz === 'open' && analysis.mistake !== undefined;
}

/** What is said at the end of a game that has moves. */
function verdict({ original, mistakes, record }: Analysis): string {
  const win = unclaimedWin(original);
  if (win) return `${original.names[win.colour]} agreed to the draw with a win in ${win.moves} still on the board.`;
  if (!record.result) return `The game got this far. ${standing(original)}`;
  if (mistakes.length > 0) return `The game ended here${record.result === 'draw' ? ', in a draw' : ''}.`;
  if (record.result === 'draw') return 'Nobody threw a win away: the draw is the right result.';
  return record.start.blue === 0
    ? 'No move was at fault: opening in the centre wins by force. “No centre opening” makes the game fair.'
    : 'No move was at fault: the game was won from its first position.';
}

/** Both are there whenever the game has a mistake, so that neither slides under the pointer when the other goes. */
function jumps({ mistakes }: Analysis, from: number): Action[] {
  const jump = (label: string, to: Mistake | undefined): Action => ({
    label,
    message: { type: 'review', ply: to?.ply },
    disabled: !to,
  });
  const earlier = mistakes.findLast(({ ply }) => ply < from);
  const later = mistakes.find(({ ply }) => ply > from);
  return mistakes.length === 0 ? [] : [jump('Earlier mistake', earlier), jump('Later mistake', later)];
}

/** Any move that keeps the win or the draw is right, though another may be faster. */
function markAttempt(analysis: Analysis, { ply, better, played }: Mistake): Note {
  const { moves, positions } = analysis.game;
  const outcome = rateMove(positions[ply], moves[ply]);
  const text = `${capitalised(movePhrase(moves[ply]))} ${outcomeLabel(outcome)}.`;
  if (outcome.result === better.outcome.result) {
    return { kind: 'review', title: 'Well found', text, actions: [...jumps(analysis, ply), DONE] };
  }
  const again: Action = { label: 'Try again', message: { type: 'review', ply }, primary: true };
  const title = sameMove(moves[ply], played.move) ? 'That was the game’s move' : 'Not quite';
  return { kind: 'review', title, text, actions: [again, SHOW_ANSWER, DONE] };
}

function sideLineNote(analysis: Analysis): Note {
  const { game, record, line } = analysis;
  const practise = practiseAction(game.result !== undefined);
  if (record.moves.length === 0) return { kind: 'review', text: standing(game), actions: [practise, DONE] };
  const leave: Action = { label: 'Leave side line', message: { type: 'review', ply: analysis.branchOf(line) } };
  const text = `${game.result ? '' : `${standing(game)} `}The game and the score stay as they are.`;
  return { kind: 'review', title: 'Side line', text, actions: [leave, practise, DONE] };
}

export function analysisAdvice(analysis: Analysis, askFirst: boolean): Advice {
  const { game, mistake, mistakes, record } = analysis;
  const attempted = askFirst && analysis.quiz === 'tried' && mistakes.find(({ ply }) => ply === game.ply - 1);
  if (attempted) return { note: markAttempt(analysis, attempted) };
  if (analysis.isInSideLine) return { note: sideLineNote(analysis) };

  const name = game.names[game.turn];
  if (mistake && isAsking(analysis, askFirst)) {
    const text =
      `On move ${mistake.ply + 1}, ${name} threw the ${mistake.better.outcome.result} away by ` +
      `${movePhrase(mistake.played.move)}. Find a better move, and play it.`;
    const actions = [...jumps(analysis, game.ply), SHOW_ANSWER, DONE];
    return { mistake: mistake.played.move, note: { kind: 'review', text, actions } };
  }

  const isAtEnd = game.ply > 0 && game.ply === record.moves.length;
  const remark = isAtEnd ? verdict(analysis) : `${standing(game)}${game.result ? '' : ' Try any move.'}`;
  const actions = [...jumps(analysis, game.ply), practiseAction(game.result !== undefined), DONE];
  return {
    bestMove: mistake?.better.move,
    mistake: mistake?.played.move,
    note: { kind: 'review', text: mistake ? explainMistake(mistake, name) : remark, actions },
  };
}

export function setupNote({ fault, position, game }: Setup): Note {
  const actions: Action[] = [
    { label: 'Analyse', message: { type: 'review' }, primary: true, disabled: fault !== undefined },
    practiseAction(fault !== undefined || game.result !== undefined),
    { label: 'Change turn', message: { type: 'changeTurn' }, disabled: forcedTurn(position) !== undefined },
    { label: 'Clear', message: { type: 'setUp', empty: true } },
  ];
  return {
    kind: 'setup',
    text: fault ? sentence(fault) : 'Each press on a cell makes it blue, red or empty.',
    actions,
  };
}
