// The parts of the view that list what has been played: the moves, their graph and the recent games.
import { counted } from '../common/words';
import { isContest, type Activity } from './activity';
import { leadIn, mistakesIn } from './coach';
import { recentGames, type KeptGame } from './history';
import type { Match } from './Match';
import type { GraphPoint, MoveRow, RecentGame } from './protocol';
import { recordOf, replay } from './record';
import { COLOURS, opponentOf, type Colour } from './rules';
import type { SpiderGame } from './SpiderGame';
import { leadSentence, moveNotation, shortMove } from './words';

/** The coach keeps quiet about a game that is still being played. */
function isJudged(activity: Activity): boolean {
  return activity.kind === 'analysis' || (isContest(activity) && activity.isFinished);
}

/** What each mistake cost, by the ply that it led to. */
function faultsIn(game: SpiderGame): Map<number, string> {
  return new Map(mistakesIn(game).map(({ ply, better }) => [ply + 1, `threw the ${better.outcome.result} away`]));
}

function rowsOf(game: SpiderGame, line: number, judged: boolean): MoveRow[] {
  const faults = judged ? faultsIn(game) : undefined;
  return game.moves.map((move, index) => ({
    line,
    ply: index + 1,
    colour: game.positions[index].turn,
    text: shortMove(move),
    notation: moveNotation(move),
    fault: faults?.get(index + 1),
  }));
}

export function moveRowsOf(activity: Activity): MoveRow[] {
  if (activity.kind !== 'analysis') return rowsOf(activity.game, 0, isJudged(activity));
  const { start } = activity.record;
  const rows = activity.lines.map((moves, line) => rowsOf(replay({ start, moves }), line, true));
  return activity.places.map(({ line, ply }) => rows[line][ply - 1]);
}

export function graphOf(activity: Activity): GraphPoint[] | undefined {
  const { game } = activity;
  if (!isJudged(activity) || game.moves.length === 0) return undefined;
  const faults = faultsIn(game);
  const branch = activity.kind === 'analysis' ? activity.branchOf(activity.line) : Infinity;
  return game.positions.map((position, ply) => {
    const lead = leadIn(position);
    const fault = faults.get(ply);
    const blame = fault ? `${game.names[opponentOf(position.turn)]} ${fault}. ` : '';
    const label = `${ply === 0 ? 'Start' : `Move ${ply}`}: ${blame}${leadSentence(lead, game.names)}`;
    return { lead, label, isMistake: fault !== undefined, isSideLine: ply > branch };
  });
}

function recentGameOf({ stamp, record: { result, moves }, names, seats, isPractice }: KeptGame): RecentGame {
  const who = (colour: Colour): string => `${names[colour]}${seats[colour] === 'human' ? '' : ` (${seats[colour]})`}`;
  const winner = COLOURS.find((colour) => colour === result);
  const title = winner
    ? `${who(winner)} beat ${who(opponentOf(winner))}`
    : `${who('blue')} ${result ? 'drew with' : 'v.'} ${who('red')}`;
  const detail = [counted(moves.length, 'move'), !result && 'unfinished', isPractice && 'practice'];
  return { stamp, result, title, detail: detail.filter(Boolean).join(', ') };
}

export function recentGamesOf({ history, main, activity }: Match): RecentGame[] {
  const open = [main, activity].filter(isContest).map(({ game }) => recordOf(game));
  return recentGames(history, open).map(recentGameOf);
}
