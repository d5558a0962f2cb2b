// The messages between the Life page and the host. `wire.ts` carries their bigints across.
import * as v from 'valibot';
import type { Problem } from '../../../common/errors';
import { sentence } from '../../../common/words';
import { MAX_STATES } from '../../cells/tree';
import { type Listing, look } from '../../gallery/listing';
import { EDGES, type LifeBoard, MAX_BOARD_SIDE, MAX_TYPED_SIDE } from '../../geometry/board';
import { SIDES } from '../../geometry/joins';
import { type Lattice, TURNS } from '../../geometry/lattice';
import type { Point, Rect } from '../../geometry/rect';
import type { LibraryCard } from '../../library/cards';
import type { NoteTexts } from '../../pattern/notes';
import { PASTE_MODES, type PasteMode } from '../../pattern/pasteModes';
import type { Frame } from '../../render/frame';
import type { Paths } from '../../render/paths';
import type { Report } from '../../render/report';
import type { StateStyle } from '../../render/stateStyles';
import type { Thumbnail } from '../../render/thumbnail';
import type { Pace } from '../../simulation/messages';
import type { Opened } from '../../worker/editingJobs';
import { MAX_DELAY_MS, MAX_NOTE_LENGTHS, MAX_SCALE, MAX_SEED, MAX_VIEWPORT_SIDE } from './limits';

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const big = v.pipe(
  v.object({ bigint: v.pipe(v.string(), v.regex(/^-?\d{1,2000}$/)) }),
  v.transform(({ bigint }) => BigInt(bigint)),
);
const positive = v.pipe(big, v.minValue(1n));
const point = v.object({ x: big, y: big });
const rect = v.object({ left: big, top: big, width: positive, height: positive });
const pace = v.object({ delayMs: whole(0, MAX_DELAY_MS), stepSize: positive });
export const viewport = v.object({
  left: big,
  top: big,
  columns: whole(1, MAX_VIEWPORT_SIDE),
  rows: whole(1, MAX_VIEWPORT_SIDE),
  scale: whole(0, MAX_SCALE),
});
export const target = v.object({ id: v.number(), area: rect, generation: big });
const view = v.object({
  viewport,
  explain: v.boolean(),
  ages: v.boolean(),
  shaded: v.optional(v.boolean()),
  following: v.optional(v.object({ ...v.pick(viewport, ['columns', 'rows']).entries, surroundings: v.boolean() })),
  target: v.optional(target),
});
/** A page stores its camera, and shares it with the other board of a diff. */
export const camera = v.object({
  size: v.pipe(v.number(), v.minValue(1), v.maxValue(2000)),
  scale: whole(0, MAX_SCALE),
  left: big,
  top: big,
});
const side = v.picklist(SIDES);
const note = (kind: keyof NoteTexts): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(MAX_NOTE_LENGTHS[kind]));
const offset = whole(-(2 ** 31), 2 ** 31);

/** What the page stores, so that a reloaded window can carry on. `start` is the frame's `startKey`. */
export const progress = v.object({ start: v.string(), generation: big, pace });
export type SavedProgress = v.InferOutput<typeof progress>;

/** The page stores this too, so that a scratch board finds its own drawing among those of other windows. */
export const boardId = v.fallback(v.optional(v.pipe(v.string(), v.uuid())), undefined);

/** Messages that carry nothing but their name, each as its own member of the union. */
export function named<const Type extends string>(
  ...types: Type[]
): { [T in Type]: v.ObjectSchema<{ type: v.LiteralSchema<T, undefined> }, undefined> }[Type][] {
  return types.map((type) => v.object({ type: v.literal(type) }));
}

/** What the page tells of itself. It is acted on at once. */
const pageNews = v.variant('type', [
  v.object({ type: v.literal('ready'), saved: v.fallback(v.optional(progress), undefined) }),
  v.object({ type: v.literal('look'), view: view }),
  v.object({ type: v.literal('typing'), typing: v.boolean() }),
  /** Where the floating cells of that revision would land now. */
  v.object({ type: v.literal('aim'), revision: v.number(), corner: point }),
  /** Without a look, the Patterns tab has closed. */
  v.object({ type: v.literal('lookInWorkspace'), look: v.optional(look) }),
  ...named('frameReceived'),
]);

const gameIntent = v.variant('type', [
  ...named('clear', 'step', 'run', 'stop', 'reset', 'back', 'continue', 'fit', 'undo', 'redo', 'copy'),
  ...named('faster', 'slower', 'identify', 'census', 'cancelAnalysis', 'dismiss', 'listLibrary', 'classicBoard'),
  v.object({
    type: v.literal('setNotes'),
    notes: v.partial(v.object({ name: note('name'), author: note('author'), comments: note('comments') })),
  }),
  v.object({ type: v.literal('setPace'), pace: v.partial(pace) }),
  v.object({ type: v.literal('findObject'), apgcode: v.string() }),
  v.object({ type: v.literal('copyObject'), apgcode: v.string() }),
  v.object({ type: v.literal('goTo'), generation: big }),
]);

/** These may wait for the user, in a dialog of VS Code's. */
export const fileIntent = v.variant('type', [
  ...named('save', 'import', 'export', 'exportImage', 'openAsText', 'openRuleFile', 'openRuleFolders'),
  /** The id is that of a library entry. */
  v.object({ type: v.literal('openOnOwnBoard'), id: v.string() }),
]);

/** These change the start position, the selection or the floating cells. */
const editIntent = v.variant('type', [
  ...named('selectAll', 'cut', 'delete', 'lift', 'cancel', 'shrink'),
  v.object({
    type: v.literal('stroke'),
    stroke: whole(1, Number.MAX_SAFE_INTEGER),
    state: whole(0, MAX_STATES - 1),
    origin: point,
    squares: v.pipe(v.array(v.tuple([offset, offset])), v.maxLength(2 ** 22)),
  }),
  v.object({
    type: v.literal('resize'),
    size: v.partial(v.object({ width: whole(1, MAX_TYPED_SIDE), height: whole(1, MAX_TYPED_SIDE) })),
  }),
  v.object({
    type: v.literal('setEdges'),
    edges: v.picklist(EDGES),
    endless: v.optional(side),
    twisted: v.optional(side),
    shift: v.optional(v.object({ along: side, by: whole(-MAX_BOARD_SIDE, MAX_BOARD_SIDE) })),
  }),
  v.object({ type: v.literal('setRule'), rule: v.string() }),
  v.object({ type: v.literal('select'), area: v.optional(rect) }),
  v.object({ type: v.literal('turn'), how: v.picklist(TURNS) }),
  /** Without text, the host reads the clipboard. */
  v.object({ type: v.literal('paste'), text: v.optional(v.string()) }),
  /** The id is that of a library entry, or the address of a file in the workspace. */
  v.object({ type: v.literal('pick'), id: v.string(), isFile: v.optional(v.boolean()) }),
  v.object({ type: v.literal('place'), corner: point }),
  /** As `place`, but if nothing floats it moves the selection. */
  v.object({ type: v.literal('placeAt'), corner: point }),
  v.object({ type: v.literal('setPasteMode'), mode: v.picklist(PASTE_MODES) }),
  v.object({ type: v.literal('advance'), part: v.picklist(['selection', 'outside']) }),
  /** Selects the object with a cell within `reach` of a square. Without `near`, the host asks where the page points. */
  v.object({ type: v.literal('selectObject'), near: v.optional(v.object({ square: point, reach: positive })) }),
  v.object({
    type: v.literal('fill'),
    area: rect,
    percent: whole(0, 100),
    seed: whole(0, MAX_SEED),
    states: v.optional(v.pipe(v.array(whole(1, MAX_STATES - 1)), v.minLength(1), v.maxLength(MAX_STATES))),
  }),
]);

export const toHost = v.variant('type', [pageNews, gameIntent, fileIntent, editIntent]);
export type ToHost = v.InferOutput<typeof toHost>;
export type FileIntent = v.InferOutput<typeof fileIntent>;
export type EditIntent = v.InferOutput<typeof editIntent>;

/** All that a session can be asked. The last few come only from the extension. */
export type Intent =
  | ToHost
  /** Makes a pattern the start position, as one edit that can be undone. */
  | { readonly type: 'load'; readonly opened: Opened; readonly thenRun?: boolean; readonly shown?: Shown }
  | { readonly type: 'toggleExplain' }
  | { readonly type: 'toggleFollow' }
  | { readonly type: 'followObject' }
  | { readonly type: 'showLibrary' }
  | { readonly type: 'showNotes' }
  | { readonly type: 'settingsChanged' };

export type Phase = 'editing' | 'stepped' | 'running';

/** `setUp` changes the board or the rule, which returns to the start position. */
export const ABILITIES = ['editCells', 'setUp', 'clear', 'step', 'run', 'stop', 'reset', 'back', 'continue'] as const;
export type Ability = (typeof ABILITIES)[number];

/** A moment and a place in a pattern's run, which the board goes to and selects. */
export interface Shown {
  readonly generation: bigint;
  readonly area?: Rect;
  readonly remark: string;
}

export interface Notice {
  readonly text: string;
  /** A `remark` is in the help line, and the others in a banner. Only a `warning` outlasts the next intent. */
  readonly kind: 'remark' | 'refusal' | 'warning';
  /** It is about what was pasted or picked, and ends when that is given up or the rule changes. */
  readonly aboutPaste?: boolean;
  /** A rule that the banner offers to switch to. */
  readonly offeredRule?: string;
}

/** A file's or a paste's notices as one warning. */
export function warningOf(notices: readonly string[]): Notice {
  return { kind: 'warning', text: notices.map(sentence).join(' ') };
}

export interface ReadyState {
  readonly kind: 'ready';
  readonly phase: Phase;
  readonly allowed: readonly Ability[];
  readonly inFile: boolean;
  readonly boardId?: string;
  readonly readOnlyReason?: string;
  readonly board: LifeBoard;
  readonly rule: string;
  /** By state, from 0. Absent under a rule of two states. */
  readonly states?: readonly StateStyle[];
  readonly lattice: Lattice;
  readonly neighbours: readonly (readonly [dx: number, dy: number])[];
  /** Why Explain shows nothing under this rule. */
  readonly unexplained?: string;
  readonly startGeneration: bigint;
  readonly pace: Pace;
  readonly showNewborn: boolean;
  readonly notice?: Notice;
  /** Why there is no rule to run. It stays for as long as that is so. */
  readonly ruleTrouble?: { readonly text: string; readonly remedy?: 'openRuleFile' | 'openRuleFolders' };
  readonly selection?: Rect;
  readonly pasteMode: PasteMode;
  readonly floating?: {
    readonly name: string;
    readonly width: bigint;
    readonly height: bigint;
    readonly source?: Rect;
    /** Changes with the cells, the paste mode and the board under them. */
    readonly revision: number;
    /** The rectangle of their first phase, counted from their top left square. It is what the pointer holds. */
    readonly frame: Rect;
    readonly phase: number;
    readonly period?: number;
    /** Whether only their odd states are alive. */
    readonly withMarks: boolean;
  };
}

/** What the board would become, with the floating cells of that revision at that corner. */
export interface Forecast {
  readonly revision: number;
  readonly corner: Point;
  readonly text: string;
  /** Whether a longer look follows, if they stay there. */
  readonly isWorking: boolean;
}

export interface ShownNotes extends NoteTexts {
  /** Those that are too long to be sent whole. */
  readonly cut: readonly (keyof NoteTexts)[];
}

export type ScreenState =
  | ReadyState
  | { readonly kind: 'loading' }
  | { readonly kind: 'broken'; readonly file: string; readonly problem: Problem };

export type AnalysisState =
  | { readonly kind: 'idle' }
  | { readonly kind: 'working'; readonly progress: number }
  | { readonly kind: 'done'; readonly subject: string; readonly report: Report };

/** A message that asks the page to do something, where the others only tell it how things are. */
export type PageRequest =
  /** `initial` does not override a camera that the page has stored. `closeUp` is the area for Explain. */
  | { readonly type: 'fit'; readonly area: Rect; readonly closeUp?: Rect; readonly initial: boolean }
  | { readonly type: 'bringIntoView'; readonly area: Rect }
  | { readonly type: 'reveal'; readonly what: 'analysis' | 'library' | 'notes' }
  | { readonly type: 'toggleExplain' }
  | { readonly type: 'toggleFollow' }
  | { readonly type: 'followObject' }
  | { readonly type: 'pointAtObject' }
  | { readonly type: 'undoTyping'; readonly direction: 'undo' | 'redo' }
  /** Only the page knows whether the system asks for reduced motion. */
  | { readonly type: 'runUnlessMotionIsReduced' };

export type ToPage =
  /** `stamp` is the picture of the floating cells, which is sent only when it is new. */
  | { readonly type: 'state'; readonly state: ScreenState; readonly stamp?: Thumbnail }
  | { readonly type: 'paths'; readonly paths?: Paths }
  | { readonly type: 'forecast'; readonly forecast: Forecast }
  /** The frame shows every stroke up to `strokesDone`, so the page can stop drawing those itself. */
  | { readonly type: 'frame'; readonly frame: Frame; readonly strokesDone: number }
  | { readonly type: 'analysis'; readonly analysis: AnalysisState }
  | { readonly type: 'workspacePatterns'; readonly listing: Listing }
  | { readonly type: 'notes'; readonly notes: ShownNotes }
  | { readonly type: 'library'; readonly cards: readonly LibraryCard[] }
  | PageRequest;
