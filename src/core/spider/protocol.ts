import * as v from 'valibot';
import { PUZZLE_SIZES } from './Puzzle';
import { CELLS, COLOURS, type Colour, type Move } from './rules';
import type { Tally } from './Score';
import { nameSchema, seatSchema, type Settings } from './settings';
import type { Outcome } from './solver';

export const cellSchema = v.picklist(CELLS);
export const colourSchema = v.picklist(COLOURS);
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const moveSchema = v.object({ from: v.optional(cellSchema), to: cellSchema });

const intentSchema = v.variant('type', [
  v.object({ type: v.literal('click'), cell: cellSchema }),
  // A drag selects its piece and ends in a move. With no cell, `select` cancels the selection.
  v.object({ type: v.literal('select'), cell: v.optional(cellSchema) }),
  v.object({ type: v.literal('move'), move: moveSchema }),
  v.object({ type: v.literal('goTo'), ply: countSchema }),
  v.object({ type: v.literal('step'), by: v.picklist([-1, 1]) }),
  v.object({ type: v.literal('review'), ply: v.optional(countSchema) }),
  v.object({ type: v.literal('seat'), colour: colourSchema, seat: seatSchema }),
  v.object({ type: v.literal('name'), colour: colourSchema, name: nameSchema }),
  v.object({ type: v.literal('option'), option: v.picklist(['noCentreOpening', 'showOutcomes']), on: v.boolean() }),
  v.object({ type: v.literal('puzzle'), size: v.picklist(PUZZLE_SIZES) }),
  v.object({
    type: v.picklist(['newGame', 'undo', 'redo', 'hint', 'draw', 'playOn', 'dismiss', 'resetScore', 'leavePuzzle']),
  }),
]);
/** What a person can ask of the match. */
export type Intent = v.InferOutput<typeof intentSchema>;

export const toHostSchema = v.variant('type', [
  intentSchema,
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('close') }),
  v.object({ type: v.literal('typing'), typing: v.boolean() }),
]);
export type ToHost = v.InferOutput<typeof toHostSchema>;

export type ToPage = { readonly type: 'view'; readonly view: View };

/** A button, and the message that it sends. */
export interface Action {
  readonly label: string;
  readonly message: ToHost;
  readonly primary?: boolean;
}

/** What is said under the board. */
export interface Note {
  readonly kind: 'result' | 'hint' | 'review' | 'puzzle' | 'question';
  readonly title?: string;
  readonly text: string;
  readonly actions: readonly Action[];
}

export interface PlayerView {
  readonly name: string;
  /** Who plays this side in a puzzle, where that cannot be chosen. */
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
  readonly players: Readonly<Record<Colour, PlayerView>>;
  /** Absent once the game is over. */
  readonly turn?: Colour;
  readonly status: string;
  /** For a screen reader: the last move, or the position that a puzzle starts from. */
  readonly spoken: string;
  readonly note?: Note;
  /** What a person may play now. */
  readonly legalMoves: readonly Move[];
  readonly outcomes: readonly OutcomeView[];
  readonly selection?: number;
  readonly lastMove?: Move;
  readonly bestMove?: Move;
  readonly mistake?: Move;
  readonly closedCell?: number;
  readonly win?: { readonly colour: Colour; readonly cells: readonly number[] };
  readonly moves: readonly { readonly colour: Colour; readonly text: string }[];
  readonly ply: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Absent in a puzzle, and until a game has ended. */
  readonly score?: Tally;
  readonly settings: Settings;
}
