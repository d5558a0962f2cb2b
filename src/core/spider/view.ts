import { isContest, isHumansTurn, isIllegalSetup, redoPly, undoPly, type Activity } from './activity';
import { scoreOf } from './history';
import type { Match } from './Match';
import { adviceOf, statusOf } from './notes';
import type { OutcomeView, PlayerView, View } from './protocol';
import { progressIn, PUZZLE_SIZES } from './puzzleGroups';
import { CENTRE, opponentOf, winningLine, type Colour } from './rules';
import { seatLabel } from './seats';
import { rateMoves } from './solver';
import { isAsking } from './studyNotes';
import { graphOf, moveRowsOf, recentGamesOf } from './studyView';
import { capitalised, coordinates, outcomeLabel, spokenMove, spokenPosition } from './words';

function roleOf(activity: Activity, colour: Colour): string | undefined {
  if (isContest(activity)) return undefined;
  if (activity.kind !== 'puzzle') return activity.kind === 'setup' ? 'Setting up' : `You play ${colour}`;
  return colour === activity.colour ? 'You' : seatLabel(activity.seats[colour]);
}

function playerView(activity: Activity, colour: Colour): PlayerView {
  const { name, pieces } = activity.game.players[colour];
  return { name, role: roleOf(activity, colour), pieces: pieces.map(({ cell }) => cell?.index ?? null) };
}

/** Left out while a computer is about to move, when the labels would only flash by, and where they would be the answer. */
function outcomesOf({ game, settings, computersTurn, activity }: Match): OutcomeView[] {
  if (!settings.showOutcomes || game.result || computersTurn !== undefined || activity.kind === 'setup') return [];
  if (activity.kind === 'puzzle' && activity.slip) return [];
  if (activity.kind === 'analysis' && isAsking(activity, settings.askFirst)) return [];
  return rateMoves(game.position)
    .filter(({ move }) => game.selection === undefined || move.from === game.selection)
    .map(({ move, outcome }) => ({ move, result: outcome.result, label: outcomeLabel(outcome) }));
}

const OPENINGS: Record<Activity['kind'], string> = {
  game: '',
  puzzle: '',
  practice: 'Practice. ',
  analysis: 'Analysis. ',
  setup: 'Setting up a position. ',
};

function spokenOf(activity: Activity): string {
  const { kind, game } = activity;
  if (activity.kind === 'setup' && activity.changedCell !== undefined) {
    return `${capitalised(coordinates(activity.changedCell))} is now ${game.board.colourAt(activity.changedCell) ?? 'empty'}.`;
  }
  if (game.ply === 0) return kind === 'game' ? '' : OPENINGS[kind] + spokenPosition(game.position);
  const move = spokenMove(game.names[opponentOf(game.turn)], game.moves[game.ply - 1]);
  return kind === 'analysis' ? OPENINGS[kind] + move : move;
}

export function viewOf(match: Match): View {
  const { game, activity, history } = match;
  const isLegal = !isIllegalSetup(activity);
  const line = isLegal ? winningLine(game.position) : undefined;
  const score = scoreOf(history);
  const showsScore = score.blue + score.red + score.draw > 0 && ['game', 'analysis'].includes(activity.kind);
  // The totals need the solver, which a plain game never has to wait for.
  const hasSetPuzzle = Object.keys(history.timesSet).length + history.solved.length > 0;
  return {
    activity: activity.kind,
    players: { blue: playerView(activity, 'blue'), red: playerView(activity, 'red') },
    seats: activity.seats,
    turn: game.result || !isLegal ? undefined : game.turn,
    status: statusOf(match),
    spoken: spokenOf(activity),
    ...adviceOf(match),
    notice: match.notice,
    legalMoves: isHumansTurn(activity) ? game.legalMoves : [],
    outcomes: outcomesOf(match),
    selection: game.selection,
    lastMove: game.ply > 0 ? game.moves[game.ply - 1] : undefined,
    closedCell: game.position.centreClosed ? CENTRE : undefined,
    win: line && { colour: opponentOf(game.turn), cells: line.cells },
    moves: moveRowsOf(activity),
    line: activity.kind === 'analysis' ? activity.place.line : 0,
    ply: game.ply,
    graph: graphOf(activity),
    recentGames: recentGamesOf(match),
    puzzleProgress: hasSetPuzzle ? PUZZLE_SIZES.map((size) => progressIn(size, history)) : undefined,
    isLegal,
    canUndo: (activity.kind === 'setup' ? activity.undone() : undoPly(activity)) !== undefined,
    canRedo: (activity.kind === 'setup' ? activity.redone() : redoPly(activity)) !== undefined,
    score: showsScore ? score : undefined,
    matchNames: match.main.game.names,
    settings: match.settings,
  };
}
