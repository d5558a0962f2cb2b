import { UserError } from '../common/errors';
import { sentence } from '../common/words';
import {
  isContest,
  isHumansTurn,
  isIllegalSetup,
  isTimeToOfferDraw,
  redoPly,
  undoPly,
  type Activity,
} from './activity';
import { Analysis } from './Analysis';
import { turningPoint } from './coach';
import { Contest } from './Contest';
import { editSetup } from './editSetup';
import type { KeptGame, MatchHistory } from './history';
import { Logbook } from './Logbook';
import { parseGame } from './notation';
import { chooseMove } from './opponents';
import type { Action, BoardIntent, Intent, Notice } from './protocol';
import { Puzzle } from './Puzzle';
import { nextPuzzle, type PuzzleSize } from './puzzleGroups';
import { recordOf, replay } from './record';
import type { Colour } from './rules';
import { practiceSeats, type Seat } from './seats';
import { defaultSettings, type Settings } from './settings';
import { Setup } from './Setup';
import { SpiderGame } from './SpiderGame';

const MAX_ORIGINS = 8;

/** What is shown about the position on the board. It lapses when the position changes. */
export type Mode = 'play' | 'hint' | 'result';

/** A run of games: who plays, what has been played, and what is on the board while the game waits. */
export class Match {
  /** It lapses with the next intent. */
  notice: Notice | undefined;

  private readonly logbook: Logbook;
  private currentMode: Mode = 'play';
  private drawDeclined = false;
  private changes = 0;

  constructor(
    private readonly random: () => number,
    readonly settings: Settings = defaultSettings(),
    history?: MatchHistory,
    private contest = new Contest('game', new SpiderGame(), settings.seats),
    /** What is on the board: the game, or something for which the game waits. */
    public activity: Activity = contest,
    /** What the activity was entered from, other than the game, nearest first. */
    public origins: readonly Activity[] = [],
  ) {
    this.logbook = new Logbook(random, history);
    this.applySettings();
    this.afterPlay();
  }

  /** The game that counts, whether or not it is on the board. */
  get main(): Contest {
    return this.contest;
  }

  get history(): MatchHistory {
    return this.logbook.history;
  }

  /** The game on the board. */
  get game(): SpiderGame {
    return this.activity.game;
  }

  get mode(): Mode {
    return this.currentMode;
  }

  get offersDraw(): boolean {
    return !this.drawDeclined && isTimeToOfferDraw(this.activity);
  }

  /** Names the turn on which a computer should now move. A move that is due under an older name is cancelled. */
  get computersTurn(): number | undefined {
    const { game, activity } = this;
    const hasSlipped = activity.kind === 'puzzle' && activity.slip;
    const waits = game.result || activity.seats[game.turn] === 'human' || !game.isAtEnd || this.offersDraw;
    return waits || hasSlipped ? undefined : this.changes;
  }

  playComputer(): void {
    const { game } = this;
    const seat = this.activity.seats[game.turn];
    if (seat === 'human' || this.computersTurn === undefined) return;
    game.play(chooseMove(game.position, seat, this.random));
    this.afterMove();
  }

  /** Takes in what another window has played. */
  absorb(history: MatchHistory): void {
    this.logbook.absorb(history);
  }

  /** An intent that does not apply now does nothing. */
  handle(intent: Intent): void {
    const { activity, game, settings } = this;
    // The second click of a double click must not take away what the first had to say.
    if (intent.type === 'newGame' && activity === this.contest && game.moves.length === 0) return this.enter('play');
    this.notice = undefined;
    const edited = activity.kind === 'setup' && editSetup(activity, intent);
    if (edited) return this.showFromHere(edited);
    switch (intent.type) {
      case 'newGame':
        return this.startGame(new SpiderGame());
      case 'backToGame':
        return this.show(this.contest);
      case 'back':
        return this.show(this.origins.at(0) ?? this.contest, this.origins.slice(1));
      case 'puzzle':
        return this.setPuzzle(intent.size);
      case 'review':
        return this.review(intent.ply);
      case 'reopen':
        return this.reopen(intent.stamp);
      case 'open':
        return this.open(intent.text, intent.source);
      case 'setUp':
        return this.showFromHere(new Setup(intent.empty ? undefined : game.position));
      case 'changeTurn':
        return;
      case 'practise':
        return this.practise();
      case 'resetScore':
        return this.logbook.resetScore();
      case 'seat':
        return this.changeSeat(intent.colour, intent.seat);
      case 'name':
        settings.names[intent.colour] = intent.name;
        return this.applySettings();
      case 'option':
        settings[intent.option] = intent.on;
        return this.applySettings();
      default:
        return this.handleOnBoard(intent);
    }
  }

  private handleOnBoard(intent: BoardIntent): void {
    const { activity, game } = this;
    const mayMove = isHumansTurn(activity);
    switch (intent.type) {
      case 'click':
        if (mayMove && game.click(intent.cell)) this.afterMove();
        break;
      case 'select':
        if (mayMove) game.select(intent.cell);
        break;
      case 'move':
        if (mayMove && game.play(intent.move)) this.afterMove();
        break;
      case 'draw':
        if (this.offersDraw && game.agreeDraw()) this.afterPlay();
        break;
      case 'playOn':
        if (activity.kind === 'analysis' || game.result) break;
        game.dropLaterMoves();
        this.enter('play');
        this.drawDeclined = true;
        break;
      case 'undo':
        return this.goTo(undoPly(activity));
      case 'redo':
        return this.goTo(redoPly(activity));
      case 'goTo':
        return this.goTo(intent.ply, intent.line);
      case 'step':
        if (activity.kind !== 'analysis' || !intent.inList) return this.goTo(game.ply + intent.by);
        activity.stepInList(intent.by);
        return this.enter('play');
      case 'hint':
        if (mayMove) this.currentMode = 'hint';
        break;
      case 'showAnswer':
        if (activity.kind !== 'analysis') break;
        this.goTo(game.ply - (activity.quiz === 'tried' ? 1 : 0), 0);
        activity.quiz = 'shown';
        break;
      case 'dismiss':
        game.select(undefined);
        this.currentMode = 'play';
    }
  }

  private enter(mode: Mode): void {
    this.currentMode = mode;
    this.drawDeclined = false;
    this.changes++;
  }

  private show(activity: Activity, origins: readonly Activity[] = []): void {
    if (this.activity.kind === 'practice') this.logbook.putAside(this.activity);
    this.game.select(undefined);
    this.activity = activity;
    this.origins = origins;
    this.enter('play');
  }

  /** For what is made from the board, to which there is then a way back. */
  private showFromHere(next: Activity): void {
    const { activity, origins } = this;
    const isOrigin = activity.kind !== 'game' && activity.kind !== next.kind;
    this.show(next, isOrigin ? [activity, ...origins].slice(0, MAX_ORIGINS) : origins);
  }

  private afterMove(): void {
    const { activity } = this;
    if (activity.kind === 'analysis') activity.fileLastMove();
    if (activity.kind === 'game') this.logbook.noteMove(activity);
    this.afterPlay();
  }

  /** The one place where a game is finished, and so the one place where the score rises. */
  private afterPlay(): void {
    const { activity, game } = this;
    if (game.result && activity.kind === 'puzzle') this.logbook.notePuzzleSolved(activity.start);
    if (!game.result || !isContest(activity)) return this.enter('play');
    if (!activity.isFinished) this.logbook.noteResult(activity);
    activity.isFinished = true;
    this.enter('result');
  }

  /** A finished game stays at its end, and an earlier position of it is shown in an analysis. */
  private goTo(ply: number | undefined, line?: number): void {
    const { activity, game } = this;
    if (ply === undefined || activity.kind === 'setup') return;
    if (isContest(activity) && activity.isFinished) return ply < game.ply ? this.review(ply) : undefined;
    if (activity.kind === 'analysis') activity.goTo(ply, line);
    else game.goTo(ply);
    this.afterPlay();
  }

  private review(ply: number | undefined): void {
    const { activity, game } = this;
    if (isIllegalSetup(activity)) return;
    const analysis = activity.kind === 'analysis' ? activity : new Analysis(recordOf(game), game.names);
    analysis.goTo(ply ?? (game.finalResult || analysis === activity ? turningPoint(analysis.original) : game.ply), 0);
    this.showFromHere(analysis);
  }

  /** A finished game opens for analysis, and an unfinished one is played on. */
  private reopen(stamp: number): void {
    const kept = this.history.games.find((game) => game.stamp === stamp);
    if (!kept) return;
    if (kept.record.result) this.show(new Analysis(kept.record, kept.names));
    else if (kept.isPractice) this.show(new Contest('practice', replay(kept.record), kept.seats));
    else this.startGame(replay(kept.record), kept);
  }

  private open(text: string, source: 'field' | 'clipboard'): void {
    try {
      this.show(new Analysis(parseGame(text)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.notice = { kind: source === 'field' ? 'badField' : 'badPaste', text: sentence(error.message) };
    }
  }

  /** Starts from the position on the board or, after a practice game, from where that one did. */
  private practise(): void {
    const { activity, game } = this;
    const isRematch = activity.kind === 'practice' && activity.isFinished;
    if (!isRematch && (game.result || isIllegalSetup(activity))) return;
    const start = isRematch ? game.positions[0] : game.position;
    const seats = isRematch ? activity.seats : practiceSeats(start.turn, this.settings.seats);
    this.showFromHere(new Contest('practice', replay({ start, moves: [] }), seats));
  }

  private setPuzzle(size: PuzzleSize): void {
    const start = nextPuzzle(size, this.history, this.random, this.game.positions[0]);
    this.logbook.notePuzzleSet(start);
    this.show(new Puzzle(start));
  }

  private startGame(game: SpiderGame, resumed?: KeptGame): void {
    // Pressing "New game" with the game in view needs no remark.
    const isSurprise = this.activity !== this.contest || game.ply > 0;
    const kept = this.logbook.putAside(this.contest);
    if (resumed) this.settings.seats = resumed.seats;
    this.contest = new Contest('game', game, this.settings.seats, false, resumed?.stamp);
    this.applySettings();
    this.show(this.contest);
    if (!kept || !isSurprise) return;
    const action: Action = { label: 'Resume it', message: { type: 'reopen', stamp: kept.stamp } };
    this.notice = { kind: 'news', text: 'Your unfinished game is kept in Recent games.', action };
  }

  private changeSeat(colour: Colour, seat: Seat): void {
    const { activity, game } = this;
    const contest = activity.kind === 'practice' ? activity : this.contest;
    contest.seats = { ...contest.seats, [colour]: seat };
    this.settings.seats = this.contest.seats;
    if (contest !== activity || seat === 'human' || colour !== game.turn || game.result) return;
    // The computer takes over at once, even after an undo.
    game.select(undefined);
    game.dropLaterMoves();
    this.enter('play');
  }

  private applySettings(): void {
    this.contest.game.noCentreOpening = this.settings.noCentreOpening;
    this.contest.game.rename(this.settings.names);
  }
}
