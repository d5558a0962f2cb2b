import * as v from 'valibot';
import type { Activity } from './activity';
import type { LinePlace } from './Analysis';
import type { Tally } from './history';
import { PUZZLE_SIZES, type PuzzleProgress } from './puzzleGroups';
import type { Names } from './record';
import type { Colour, Move } from './rules';
import { cellSchema, colourSchema, countSchema, moveSchema } from './schemas';
import type { Seats } from './seats';
import { nameSchema, seatSchema, type Settings } from './settings';
import type { Lead, Outcome } from './solver';
import type { Result } from './SpiderGame';

const OPTIONS = ['noCentreOpening', 'showOutcomes', 'askFirst'] as const;
export type Option = (typeof OPTIONS)[number];

const boardIntentSchema = v.variant('type', [
  v.object({ type: v.literal('click'), cell: cellSchema }),
  // A drag selects its piece and ends in a move. With no cell, `select` cancels the selection.
  v.object({ type: v.literal('select'), cell: v.optional(cellSchema) }),
  v.object({ type: v.literal('move'), move: moveSchema }),
  v.object({ type: v.literal('goTo'), ply: countSchema, line: v.optional(countSchema) }),
  // A step follows the line on the board, or with `inList` the rows of the move list.
  v.object({ type: v.literal('step'), by: v.picklist([-1, 1]), inList: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(['undo', 'redo', 'hint', 'draw', 'playOn', 'dismiss', 'showAnswer']) }),
]);
/** What a person can do with whatever is on the board. */
export type BoardIntent = v.InferOutput<typeof boardIntentSchema>;

const intentSchema = v.variant('type', [
  boardIntentSchema,
  v.object({ type: v.literal('review'), ply: v.optional(countSchema) }),
  v.object({ type: v.literal('seat'), colour: colourSchema, seat: seatSchema }),
  v.object({ type: v.literal('name'), colour: colourSchema, name: nameSchema }),
  v.object({ type: v.literal('option'), option: v.picklist(OPTIONS), on: v.boolean() }),
  v.object({ type: v.literal('puzzle'), size: v.picklist(PUZZLE_SIZES) }),
  v.object({ type: v.literal('reopen'), stamp: v.number() }),
  v.object({ type: v.literal('open'), text: v.string(), source: v.picklist(['field', 'clipboard']) }),
  v.object({ type: v.literal('setUp'), empty: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(['newGame', 'resetScore', 'backToGame', 'back', 'changeTurn', 'practise']) }),
]);
/** What a person can ask of the match. */
export type Intent = v.InferOutput<typeof intentSchema>;

export const toHostSchema = v.variant('type', [
  intentSchema,
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('close') }),
  v.object({ type: v.literal('copy'), what: v.picklist(['game', 'position']) }),
  v.object({ type: v.literal('typing'), typing: v.boolean() }),
]);
export type ToHost = v.InferOutput<typeof toHostSchema>;

export type ToPage = { readonly type: 'view'; readonly view: View };

/** A button, and the message that it sends. */
export interface Action {
  readonly label: string;
  readonly message: ToHost;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

/** What is said under the board. */
export interface Note {
  readonly kind: 'result' | 'hint' | 'review' | 'puzzle' | 'question' | 'setup';
  readonly title?: string;
  readonly text: string;
  readonly actions: readonly Action[];
}

/** The answer to something that the person has just done. */
export interface Notice {
  /** A text that was refused came from the field in the drawer, or else straight from the clipboard. */
  readonly kind: 'news' | 'badField' | 'badPaste';
  readonly text: string;
  readonly action?: Action;
}

/** A note, and the moves that it points at on the board. */
export type Advice = Pick<View, 'note' | 'bestMove' | 'mistake'>;

export interface MoveRow extends LinePlace {
  readonly colour: Colour;
  readonly text: string;
  readonly notation: string;
  /** Such as "threw the win away". */
  readonly fault?: string;
}

/** The position after a move, or at the start. */
export interface GraphPoint {
  readonly lead?: Lead;
  readonly label: string;
  readonly isMistake: boolean;
  readonly isSideLine: boolean;
}

export interface RecentGame {
  readonly stamp: number;
  readonly result?: Result;
  readonly title: string;
  readonly detail: string;
}

export interface PlayerView {
  readonly name: string;
  /** Who plays this side where that cannot be chosen. */
  readonly role?: string;
  /** The cell of each piece, or null while it is in the hand. A piece keeps its place in the list. */
  readonly pieces: readonly (number | null)[];
}

export interface OutcomeView {
  readonly move: Move;
  readonly result: Outcome['result'];
  readonly label: string;
}

/** Everything on the screen. */
export interface View {
  readonly activity: Activity['kind'];
  readonly players: Readonly<Record<Colour, PlayerView>>;
  readonly seats: Seats;
  /** Absent once the game is over. */
  readonly turn?: Colour;
  readonly status: string;
  /** For a screen reader: the last move, or the position that play starts from. */
  readonly spoken: string;
  readonly note?: Note;
  readonly notice?: Notice;
  /** What a person may play now. */
  readonly legalMoves: readonly Move[];
  readonly outcomes: readonly OutcomeView[];
  readonly selection?: number;
  readonly lastMove?: Move;
  readonly bestMove?: Move;
  readonly mistake?: Move;
  readonly closedCell?: number;
  readonly win?: { readonly colour: Colour; readonly cells: readonly number[] };
  readonly moves: readonly MoveRow[];
  /** With `ply`, the row of the move list that is on the board. */
  readonly line: number;
  readonly ply: number;
  /** Absent while a game is being played. */
  readonly graph?: readonly GraphPoint[];
  readonly recentGames: readonly RecentGame[];
  /** One for each size, once a puzzle has been set. */
  readonly puzzleProgress?: readonly PuzzleProgress[];
  /** False while the position that is being set up is illegal. */
  readonly isLegal: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Absent until a game has ended, and where the board has nothing to do with the match's games. */
  readonly score?: Tally;
  /** Whose score it is. The board may hold a game between others. */
  readonly matchNames: Names;
  readonly settings: Settings;
}
