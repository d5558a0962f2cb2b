import { turningPoint } from './coach';
import { chooseMove } from './opponents';
import type { Intent } from './protocol';
import { Puzzle } from './Puzzle';
import { COLOURS, type Colour } from './rules';
import { Score } from './Score';
import type { Seat } from './seats';
import { defaultSettings, type Settings } from './settings';
import { SpiderGame } from './SpiderGame';

/** What is shown about the position on the board. It lapses when the position changes. */
export type Mode = 'play' | 'hint' | 'review' | 'result';

/** A run of games: who plays, the score, the coach, and the puzzle that may be on the board instead of the game. */
export class Match {
  private currentMode: Mode = 'play';
  private drawDeclined = false;
  private changes = 0;

  constructor(
    private readonly random: () => number,
    readonly settings: Settings = defaultSettings(),
    readonly score = new Score(),
    /** It waits while a puzzle is on the board. */
    public mainGame = new SpiderGame(),
    public puzzle?: Puzzle,
  ) {
    this.applySettings();
    if (mainGame.result && !puzzle) this.currentMode = 'result';
  }

  /** The game on the board. */
  get game(): SpiderGame {
    return this.puzzle?.game ?? this.mainGame;
  }

  get mode(): Mode {
    return this.currentMode;
  }

  seatOf(colour: Colour): Seat {
    if (!this.puzzle) return this.settings.seats[colour];
    return colour === this.puzzle.colour ? 'human' : 'perfect';
  }

  get isHumansTurn(): boolean {
    return !this.game.result && this.seatOf(this.game.turn) === 'human';
  }

  /** A computer that plays a person waits for the answer only once a game, so that it does not nag. */
  get offersDraw(): boolean {
    const { repetitions, ply, result, isAtEnd } = this.game;
    if (result || !isAtEnd || this.drawDeclined || this.puzzle || !repetitions.includes(ply)) return false;
    return this.isHumansTurn || !this.hasHuman || repetitions[0] === ply;
  }

  /** Names the turn on which a computer should now move. A move that is due under an older name is cancelled. */
  get computersTurn(): number | undefined {
    const { game } = this;
    const waits = game.result || this.isHumansTurn || !game.isAtEnd || this.offersDraw || this.puzzle?.slip;
    return waits ? undefined : this.changes;
  }

  /** Where Undo leads: the last turn that a person had. */
  get undoPly(): number | undefined {
    const ply = this.game.positions.findLastIndex(({ turn }, each) => each < this.game.ply && this.stopsAt(turn));
    return ply < 0 ? undefined : ply;
  }

  playComputer(): void {
    const { game } = this;
    const seat = this.seatOf(game.turn);
    if (seat === 'human' || this.computersTurn === undefined) return;
    game.play(chooseMove(game.position, seat, this.random));
    this.afterPlay();
  }

  /** An intent that does not apply now does nothing. */
  handle(intent: Intent): void {
    const { game, settings } = this;
    switch (intent.type) {
      case 'click':
        if (this.isHumansTurn && game.click(intent.cell)) this.afterPlay();
        break;
      case 'select':
        if (this.isHumansTurn) game.select(intent.cell);
        break;
      case 'move':
        if (this.isHumansTurn && game.play(intent.move)) this.afterPlay();
        break;
      case 'draw':
        if (this.offersDraw && game.agreeDraw()) this.afterPlay();
        break;
      case 'playOn':
        game.dropLaterMoves();
        this.enter('play');
        this.drawDeclined = true;
        break;
      case 'undo':
        return this.undo();
      case 'redo':
        return this.redo();
      case 'goTo':
        return this.goTo(intent.ply);
      case 'step':
        return this.goTo(game.ply + intent.by);
      case 'hint':
        if (this.isHumansTurn) this.currentMode = 'hint';
        break;
      case 'review':
        if (game.finalResult && !this.puzzle) this.goTo(intent.ply ?? turningPoint(game), 'review');
        break;
      case 'dismiss':
        game.select(undefined);
        this.currentMode = 'play';
        break;
      case 'newGame':
        this.score.nextGame();
        this.mainGame = new SpiderGame();
        this.applySettings();
        return this.showPuzzle(undefined);
      case 'puzzle':
        return this.showPuzzle(Puzzle.draw(intent.size, this.random, this.puzzle));
      case 'leavePuzzle':
        return this.showPuzzle(undefined);
      case 'resetScore':
        return this.score.reset();
      case 'seat':
        return this.changeSeat(intent.colour, intent.seat);
      case 'name':
        settings.names[intent.colour] = intent.name;
        return this.applySettings();
      case 'option':
        settings[intent.option] = intent.on;
        return this.applySettings();
    }
  }

  private get hasHuman(): boolean {
    return COLOURS.some((colour) => this.seatOf(colour) === 'human');
  }

  /** Undo and Redo pass over a computer's turns, unless there are no others. */
  private stopsAt(turn: Colour): boolean {
    return this.seatOf(turn) === 'human' || !this.hasHuman;
  }

  private enter(mode: Mode): void {
    this.currentMode = mode;
    this.drawDeclined = false;
    this.changes++;
  }

  private afterPlay(): void {
    const result = this.puzzle ? undefined : this.game.result;
    if (result) this.score.count(result);
    this.enter(result ? 'result' : 'play');
  }

  private goTo(ply: number, mode: Mode = 'play'): void {
    this.game.goTo(ply);
    if (this.mainGame.result) this.score.restore(this.mainGame.result);
    this.enter(mode);
  }

  private undo(): void {
    const { undoPly } = this;
    if (undoPly === undefined) return;
    if (!this.puzzle) this.score.takeBack();
    this.goTo(undoPly);
  }

  private redo(): void {
    const { game } = this;
    if (game.isAtEnd) return;
    game.goTo(game.ply + (this.stopsAt(game.positions[game.ply + 1].turn) ? 1 : 2));
    this.afterPlay();
  }

  private showPuzzle(puzzle: Puzzle | undefined): void {
    this.puzzle = puzzle;
    this.enter('play');
  }

  private changeSeat(colour: Colour, seat: Seat): void {
    this.settings.seats[colour] = seat;
    if (this.puzzle || seat === 'human' || colour !== this.game.turn || this.game.result) return;
    this.game.select(undefined);
    // The computer takes over at once, even after an undo, but a finished game that is only being looked at is kept.
    if (!this.game.finalResult || this.score.current === 'open') this.game.dropLaterMoves();
    this.enter('play');
  }

  private applySettings(): void {
    this.mainGame.noCentreOpening = this.settings.noCentreOpening;
    for (const colour of COLOURS) this.mainGame.players[colour].rename(this.settings.names[colour]);
  }
}
