import { explainMistake, hintFor, mistakesIn, unclaimedWin, type Mistake } from './coach';
import type { Match } from './Match';
import type { Action, Note, View } from './protocol';
import type { Puzzle } from './Puzzle';
import { opponentOf, winningLine } from './rules';
import type { SpiderGame } from './SpiderGame';
import { counted, outcomeLabel } from './words';

/** A note, and the moves that it points at on the board. */
type Advice = Pick<View, 'note' | 'bestMove' | 'mistake'>;

const REVIEW: Action = { label: 'Review', message: { type: 'review' } };
const LEAVE_PUZZLE: Action = { label: 'Back to game', message: { type: 'leavePuzzle' } };
const PLAY_FROM_HERE: Action = { label: 'Play on from here', message: { type: 'playOn' } };

/** Whose turn it is and what to do, or how the game ended. */
export function statusOf(match: Match): string {
  const { result, players, turn, phase, selection, legalMoves } = match.game;
  if (result) return result === 'draw' ? 'It’s a draw' : `${players[result].name} wins`;

  const { name } = players[turn];
  if (!match.isHumansTurn) return match.computersTurn === undefined ? `${name}’s turn, paused` : `${name} is thinking…`;
  if (phase === 'placement') {
    return `${name}: place a piece${match.game.position.centreClosed ? ', but not in the centre' : ''}`;
  }
  if (selection === undefined) return `${name}: select a piece to move`;
  const canMove = legalMoves.some(({ from }) => from === selection);
  return canMove ? `${name}: move it to a marked cell` : `${name}: that piece is blocked, click to cancel`;
}

function resultNote(match: Match): Note {
  const line = winningLine(match.game.position);
  return {
    kind: 'result',
    title: statusOf(match),
    text: line ? `Three in a line: the ${line.name}.` : 'The same position came up three times.',
    actions: [
      { label: 'Play again', message: { type: 'newGame' }, primary: true },
      REVIEW,
      { label: 'Close', message: { type: 'close' } },
    ],
  };
}

/** What a review says where no move is at fault. */
function verdict(game: SpiderGame): string {
  const win = unclaimedWin(game);
  if (win) return `${game.players[win.colour].name} agreed to the draw with a win in ${win.moves} still on the board.`;
  return game.finalResult === 'draw'
    ? 'Nobody threw a win away: the draw is the right result.'
    : 'No move was at fault: opening in the centre wins by force. “No centre opening” makes the game fair.';
}

function review(game: SpiderGame): Advice {
  const mistakes = mistakesIn(game);
  const mistake = mistakes.find(({ ply }) => ply === game.ply);
  const earlier = mistakes.findLast(({ ply }) => ply < game.ply);
  const later = mistakes.find(({ ply }) => ply > game.ply);
  const jump = (label: string, to: Mistake | undefined): Action[] =>
    to ? [{ label, message: { type: 'review', ply: to.ply } }] : [];
  const done: Action = { label: 'Done', message: { type: 'goTo', ply: game.moves.length } };
  return {
    bestMove: mistake?.better.move,
    mistake: mistake?.played.move,
    note: {
      kind: 'review',
      text: mistake ? explainMistake(mistake, game.players[game.turn].name) : verdict(game),
      actions: [...jump('Earlier mistake', earlier), ...jump('Later mistake', later), done],
    },
  };
}

function puzzleNote({ game, goal, size, slip, movesLeft, colour }: Puzzle): Note {
  const next: Action = { label: 'Next puzzle', message: { type: 'puzzle', size } };
  if (game.result) {
    const text = `You won in ${goal} moves against perfect defence.`;
    return { kind: 'puzzle', title: 'Solved', text, actions: [{ ...next, primary: true }, LEAVE_PUZZLE] };
  }
  if (slip) {
    const late = slip.result === 'win' ? `, but you had only ${movesLeft + 1}` : '';
    const again: Action = { label: 'Try again', message: { type: 'undo' }, primary: true };
    const text = `That move ${outcomeLabel(slip)}${late}.`;
    return { kind: 'puzzle', title: 'Not quite', text, actions: [again, LEAVE_PUZZLE] };
  }
  const text = `You play ${colour}, with ${counted(movesLeft, 'move')} left.`;
  const resume = game.isAtEnd || game.turn === colour ? [] : [PLAY_FROM_HERE];
  return { kind: 'puzzle', title: `Win in ${goal}`, text, actions: [...resume, next, LEAVE_PUZZLE] };
}

function gameNote(match: Match): Note | undefined {
  const { game } = match;
  if (match.mode === 'result') return resultNote(match);
  if (match.offersDraw) {
    const actions: Action[] = [
      { label: 'Call it a draw', message: { type: 'draw' }, primary: true },
      { label: 'Play on', message: { type: 'playOn' } },
    ];
    return { kind: 'question', text: 'This position has come up three times.', actions };
  }
  if (game.result) return { kind: 'review', text: 'See where the game was decided.', actions: [REVIEW] };
  if (game.isAtEnd) return undefined;

  const last: Action = { label: 'Go to last move', message: { type: 'goTo', ply: game.moves.length } };
  const text = `This is the board after ${game.ply} of ${counted(game.moves.length, 'move')}.`;
  return { kind: 'review', text, actions: match.isHumansTurn ? [last] : [PLAY_FROM_HERE, last] };
}

export function adviceOf(match: Match): Advice {
  const { game, puzzle, mode } = match;
  if (mode === 'review') return review(game);
  const note = puzzle ? puzzleNote(puzzle) : gameNote(match);
  if (mode !== 'hint') return { note };

  const { move, sentence } = hintFor(game.position, game.players[opponentOf(game.turn)].name);
  return { bestMove: move, note: { kind: 'hint', text: sentence, actions: note?.actions ?? [] } };
}
