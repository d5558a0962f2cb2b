import { counted } from '../common/words';
import { isHumansTurn, isIllegalSetup, type Activity } from './activity';
import { hintFor } from './coach';
import type { MatchHistory } from './history';
import type { Match } from './Match';
import type { Action, Advice, Note } from './protocol';
import type { Puzzle } from './Puzzle';
import { progressIn } from './puzzleGroups';
import { opponentOf, winningLine } from './rules';
import { analysisAdvice, DONE, setupNote } from './studyNotes';
import { outcomeLabel } from './words';

const REVIEW: Action = { label: 'Review', message: { type: 'review' } };
const PLAY_FROM_HERE: Action = { label: 'Play on from here', message: { type: 'playOn' } };

/** Whose turn it is and what to do, or how the game ended. */
export function statusOf(match: Match): string {
  const { result, players, turn, phase, selection, legalMoves } = match.game;
  const { activity } = match;
  if (isIllegalSetup(activity)) return 'No game reaches this position yet';
  const where = activity.kind === 'analysis' && activity.isInSideLine ? ' in this line' : '';
  if (result) return result === 'draw' ? 'It’s a draw' : `${players[result].name} wins${where}`;

  const { name } = players[turn];
  if (activity.kind === 'setup') return `${name} to move`;
  if (!isHumansTurn(activity))
    return match.computersTurn === undefined ? `${name}’s turn, paused` : `${name} is thinking…`;
  if (phase === 'placement') {
    return `${name}: place a piece${match.game.position.centreClosed ? ', but not in the centre' : ''}`;
  }
  if (selection === undefined) return `${name}: select a piece to move`;
  const canMove = legalMoves.some(({ from }) => from === selection);
  return canMove ? `${name}: move it to a marked cell` : `${name}: that piece is blocked, click to cancel`;
}

function resultNote(match: Match): Note {
  const line = winningLine(match.game.position);
  const again = match.activity.kind === 'practice' ? 'practise' : 'newGame';
  return {
    kind: 'result',
    title: statusOf(match),
    text: line ? `Three in a line: the ${line.name}.` : 'The same position came up three times.',
    actions: [
      { label: 'Play again', message: { type: again }, primary: true },
      REVIEW,
      { label: 'Close', message: { type: 'close' } },
    ],
  };
}

function puzzleNote({ game, goal, size, slip, movesLeft, colour }: Puzzle, history: MatchHistory): Note {
  const next: Action = { label: 'Next puzzle', message: { type: 'puzzle', size } };
  if (game.result) {
    const { solved, total } = progressIn(size, history);
    const progress = solved === total ? `all ${total}` : `${solved} of the ${total}`;
    const text = `You won in ${goal} moves against perfect defence. You have solved ${progress} in this group.`;
    return { kind: 'puzzle', title: 'Solved', text, actions: [{ ...next, primary: true }] };
  }
  if (slip) {
    const late = slip.result === 'win' ? `, but you had only ${movesLeft + 1}` : '';
    const again: Action = { label: 'Try again', message: { type: 'undo' }, primary: true };
    const text = `That move ${outcomeLabel(slip)}${late}.`;
    return { kind: 'puzzle', title: 'Not quite', text, actions: [again] };
  }
  const text = `You play ${colour}, with ${counted(movesLeft, 'move')} left.`;
  const resume = game.isAtEnd || game.turn === colour ? [] : [PLAY_FROM_HERE];
  return { kind: 'puzzle', title: `Win in ${goal}`, text, actions: [...resume, next] };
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
  return { kind: 'review', text, actions: isHumansTurn(match.activity) ? [last] : [PLAY_FROM_HERE, last] };
}

function adviceWithoutHint(match: Match): Advice {
  const { activity } = match;
  switch (activity.kind) {
    case 'analysis':
      return analysisAdvice(activity, match.settings.askFirst);
    case 'setup':
      return { note: setupNote(activity) };
    case 'puzzle':
      return { note: puzzleNote(activity, match.history) };
    default:
      return { note: gameNote(match) };
  }
}

/** The toolbar leads back to the game. This leads back one step, to what the activity was entered from. */
function withWayBack(advice: Advice, { kind }: Activity): Advice {
  const back: Action = { label: `Back to ${kind === 'setup' ? 'set-up' : kind}`, message: { type: 'back' } };
  const { note = { kind: 'review', text: 'A practice game does not score.', actions: [] } } = advice;
  return { ...advice, note: { ...note, actions: [...note.actions.filter((action) => action !== DONE), back] } };
}

export function adviceOf(match: Match): Advice {
  const origin = match.origins.at(0);
  const advice = origin ? withWayBack(adviceWithoutHint(match), origin) : adviceWithoutHint(match);
  if (match.mode !== 'hint') return advice;
  const { position, names, turn } = match.game;
  const { move, sentence } = hintFor(position, names[opponentOf(turn)]);
  return { bestMove: move, note: { kind: 'hint', text: sentence, actions: advice.note?.actions ?? [] } };
}
