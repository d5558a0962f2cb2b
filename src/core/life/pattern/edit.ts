import { erase, subtract, union } from '../cells/combine';
import { isSmall } from '../cells/measure';
import { mapStates, statesIn } from '../cells/states';
import { translate } from '../cells/transform';
import { type Cells, NO_CELLS } from '../cells/tree';
import { type BoundedBoard, ENDLESS, isPlainBoard, type LifeBoard, sameBoard } from '../geometry/board';
import type { Joins } from '../geometry/joins';
import type { Point, Rect } from '../geometry/rect';
import { boardForRangeRule, PLAIN_BOARDS_ONLY } from '../rules/range/boardForRangeRule';
import { reachAcross } from '../rules/range/rangeRule';
import { refuserFor, type Rule } from '../rules/rule';
import { carryStates, requireState } from './carryStates';
import { onBoard, onClassicBoard, ontoBoard, place, randomCells, resize, setEdges, withChanges } from './changes';
import { type Draft, draftOf, isSmallDraft, patched, patternOf, takesPatch } from './draft';
import { fillingBoard, onOwnGrid, withoutMargins } from './margins';
import { type NoteTexts, withNotes } from './notes';
import type { PasteMode } from './pasteModes';
import type { Pattern } from './pattern';

/** One undo step, as plain data, so that a worker can carry it out. */
export type Edit =
  /** It gives the squares a state, and never toggles them, so that it means the same whatever landed before it. */
  | { readonly type: 'stroke'; readonly squares: Cells; readonly state: number }
  | { readonly type: 'clear' }
  | { readonly type: 'delete'; readonly area: Rect }
  | {
      readonly type: 'fill';
      readonly area: Rect;
      readonly density: number;
      readonly seed: number;
      /** Each cell gets one of these, or else state 1. */ readonly states?: readonly number[];
    }
  | Placement
  | { readonly type: 'resize'; readonly board: BoundedBoard }
  | ({ readonly type: 'setEdges' } & Joins)
  /** A rule that a rule file gives is `storedAs` its name alone. Without a `board`, the present one stays. */
  | { readonly type: 'setRule'; readonly rule: Rule; readonly storedAs?: Rule; readonly board?: LifeBoard }
  /** Gives the pattern the first screen's board and rule. */
  | { readonly type: 'classic'; readonly keepsCells: boolean }
  | { readonly type: 'setNotes'; readonly notes: Partial<NoteTexts> }
  /** Takes the cells and the generation of `draft`. */
  | { readonly type: 'continue'; readonly draft: Draft }
  /** Takes the cells of `draft`, in which some have been advanced. */
  | { readonly type: 'advance'; readonly draft: Draft }
  /** Takes all of `draft`. */
  | { readonly type: 'import'; readonly draft: Draft };

export interface Placement {
  readonly type: 'place';
  readonly label: 'Paste' | 'Move' | 'Rotate' | 'Flip';
  readonly cells: Cells;
  /** Where their 0,0 goes. */
  readonly corner: Point;
  /** Emptied first. */
  readonly vacated?: Rect;
  /** Or, unless it says otherwise. */
  readonly mode?: PasteMode;
  /** The squares that Copy replaces. */
  readonly covered?: Rect;
  /** Otherwise a board that is too small grows. */
  readonly makeEndless: boolean;
  /** An earlier draft, whose cells and board are taken in place of the present ones. */
  readonly onto?: Draft;
}

const LABELS = {
  clear: 'Clear',
  delete: 'Delete',
  fill: 'Random fill',
  resize: 'Resize',
  setEdges: 'Change edges',
  setRule: 'Change rule',
  classic: 'Classic board',
  setNotes: 'Change name and comments',
  continue: 'Continue from here',
  advance: 'Advance',
  import: 'Import',
};

const MAX_QUICK_FILL_SQUARES = 256n * 256n;

/** What Undo calls it. */
export function labelOf(edit: Edit): string {
  if (edit.type === 'stroke') return edit.state === 0 ? 'Erase' : 'Draw';
  return edit.type === 'place' ? edit.label : LABELS[edit.type];
}

/** Whether what the edit brings with it is small. */
export function isSmallEdit(edit: Edit): boolean {
  switch (edit.type) {
    case 'stroke':
      return isSmall(edit.squares);
    case 'fill':
      return edit.area.width * edit.area.height <= MAX_QUICK_FILL_SQUARES;
    case 'place':
      return isSmall(edit.cells) && (!edit.onto || isSmallDraft(edit.onto));
    case 'continue':
    case 'advance':
    case 'import':
      return isSmallDraft(edit.draft);
    default:
      return true;
  }
}

/** Whether `editDraft` takes only moments. */
export function isQuickEdit(draft: Draft, edit: Edit): boolean {
  if (edit.type === 'setNotes') return true;
  if (edit.type === 'import' || (edit.type === 'stroke' && takesPatch(draft, edit.squares, edit.state))) return true;
  return isSmallDraft(draft) && isSmallEdit(edit);
}

/** Undefined if nothing changes. May throw a `UserError`. */
export function editDraft(draft: Draft, edit: Edit): Draft | undefined {
  if (edit.type === 'import') return edit.draft;
  if (edit.type === 'setNotes') {
    const after = withNotes(draft, edit.notes);
    return after === draft ? undefined : after;
  }
  if (edit.type === 'stroke' && takesPatch(draft, edit.squares, edit.state)) {
    requireState(edit.state, draft.rule);
    const after = patched(draft, onBoard(edit.squares, draft.board), edit.state);
    return after === draft ? undefined : after;
  }
  const before = patternOf(draft);
  const after = editPattern(before, edit);
  return after === before ? undefined : draftOf(after);
}

/** Returns the same pattern if nothing changes. May throw a `UserError`. */
export function editPattern(pattern: Pattern, edit: Edit): Pattern {
  const edited = applyEdit(pattern, edit);
  checkBoardSuitsRule(edited);
  return edited;
}

/** A file would be refused, or be read with another board, so such a pair must never be made. */
function checkBoardSuitsRule({ rule, board }: Pattern): void {
  if (rule.family !== 'range' || sameBoard(board, boardForRangeRule(rule, board))) return;
  const refuse = refuserFor(rule.name);
  refuse(isPlainBoard(board) ? `needs a board of at least ${2 * reachAcross(rule)} squares a side` : PLAIN_BOARDS_ONLY);
}

function applyEdit(pattern: Pattern, edit: Edit): Pattern {
  const { cells, board, rule } = pattern;
  switch (edit.type) {
    case 'stroke': {
      requireState(edit.state, rule);
      const squares = onBoard(edit.squares, board);
      const after =
        edit.state === 0
          ? subtract(cells, squares)
          : union(
              cells,
              mapStates(squares, () => edit.state),
            );
      return withChanges(pattern, { cells: after });
    }
    case 'clear':
      return withChanges(pattern, { cells: NO_CELLS, generation: 0n });
    case 'delete':
      return withChanges(pattern, { cells: erase(cells, edit.area) });
    case 'fill':
      requireState(Math.max(1, ...(edit.states ?? [])), rule);
      return place(pattern, randomCells(edit.area, edit.density, edit.seed, edit.states), [edit.area]);
    case 'place': {
      requireState(statesIn(edit.cells).at(-1) ?? 0, rule);
      const placed = translate(edit.cells, edit.corner.x, edit.corner.y);
      const under = edit.onto ? patternOf(edit.onto) : pattern;
      const emptied = [edit.vacated, edit.mode === 'copy' ? edit.covered : undefined].filter((area) => !!area);
      const after = place(edit.makeEndless ? setEdges(under, ENDLESS) : under, placed, emptied, edit.mode);
      return withChanges(pattern, { cells: after.cells, board: after.board });
    }
    case 'resize':
      return resize(pattern, edit.board);
    case 'setEdges':
      return onOwnGrid(pattern, edit) ?? withoutMargins(setEdges(pattern, edit), pattern);
    case 'setRule': {
      const changes = { rule: edit.storedAs ?? edit.rule, cells: carryStates(cells, rule, edit.rule) };
      const placed =
        edit.board &&
        (fillingBoard({ ...pattern, ...changes }, edit.board) ?? ontoBoard(changes.cells, board, edit.board));
      return withoutMargins(withChanges(pattern, { ...changes, ...placed }), pattern);
    }
    case 'classic':
      return withoutMargins(onClassicBoard(edit.keepsCells ? pattern : applyEdit(pattern, { type: 'clear' })), pattern);
    case 'setNotes':
      return withNotes(pattern, edit.notes);
    case 'continue':
      return withChanges(pattern, { cells: patternOf(edit.draft).cells, generation: edit.draft.generation });
    case 'advance':
      return withChanges(pattern, { cells: patternOf(edit.draft).cells });
    case 'import':
      return patternOf(edit.draft);
  }
}
