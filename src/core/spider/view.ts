import type { Match } from './Match';
import { adviceOf, statusOf } from './notes';
import type { OutcomeView, PlayerView, View } from './protocol';
import { CENTRE, opponentOf, winningLine, type Colour } from './rules';
import { seatLabel } from './seats';
import { rateMoves } from './solver';
import { outcomeLabel, shortMove, spokenMove, spokenPosition } from './words';

function playerView(match: Match, colour: Colour): PlayerView {
  const { name, pieces } = match.game.players[colour];
  const seat = match.seatOf(colour);
  const role = seat === 'human' ? 'You' : seatLabel(seat);
  return { name, role: match.puzzle && role, pieces: pieces.map(({ cell }) => cell?.index ?? null) };
}

/** Left out while a computer is about to move, when the labels would only flash by. */
function outcomesOf({ game, settings, computersTurn, puzzle }: Match): OutcomeView[] {
  if (!settings.showOutcomes || game.result || computersTurn !== undefined || puzzle?.slip) return [];
  return rateMoves(game.position)
    .filter(({ move }) => game.selection === undefined || move.from === game.selection)
    .map(({ move, outcome }) => ({ move, result: outcome.result, label: outcomeLabel(outcome) }));
}

export function viewOf(match: Match): View {
  const { game } = match;
  const lastMove = game.ply > 0 ? game.moves[game.ply - 1] : undefined;
  const lastMover = opponentOf(game.turn);
  const line = winningLine(game.position);
  const start = match.puzzle ? spokenPosition(match.puzzle.start) : '';
  const score = match.score.total;
  return {
    players: { blue: playerView(match, 'blue'), red: playerView(match, 'red') },
    turn: game.result ? undefined : game.turn,
    status: statusOf(match),
    spoken: lastMove ? spokenMove(game.players[lastMover].name, lastMove) : start,
    ...adviceOf(match),
    legalMoves: match.isHumansTurn ? game.legalMoves : [],
    outcomes: outcomesOf(match),
    selection: game.selection,
    lastMove,
    closedCell: game.position.centreClosed ? CENTRE : undefined,
    win: line && { colour: lastMover, cells: line.cells },
    moves: game.moves.map((move, ply) => ({ colour: game.positions[ply].turn, text: shortMove(move) })),
    ply: game.ply,
    canUndo: match.undoPly !== undefined,
    canRedo: !game.isAtEnd,
    score: match.puzzle || score.blue + score.red + score.draw === 0 ? undefined : score,
    settings: match.settings,
  };
}
