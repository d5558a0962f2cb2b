// Jobs that editing needs. One whose input is small is tried in the host first, and starts again in a worker if it runs
// out of its allowance there. So none of them may change anything.
import { differingSpan, type Replacement } from '../../common/textSpan';
import { crop } from '../cells/combine';
import { bounds, isSmall, population } from '../cells/measure';
import { mapStates } from '../cells/states';
import { atOrigin } from '../cells/transform';
import { encodeText } from '../formats/bytes/encoding';
import type { FormatId, WritableFormat } from '../formats/format';
import { type Loaded, readPatternText } from '../formats/read';
import { rewriteText } from '../formats/rewrite';
import { writeAnyText } from '../formats/writeAnyText';
import { ENDLESS } from '../geometry/board';
import type { Lattice, Turn } from '../geometry/lattice';
import type { Rect } from '../geometry/rect';
import { lossOfStates } from '../pattern/carryStates';
import { type Draft, draftOf, isSmallDraft, patternOf } from '../pattern/draft';
import { type Edit, editDraft, editPattern, isQuickEdit, isSmallEdit } from '../pattern/edit';
import { withMargins } from '../pattern/margins';
import { type Pattern, positionKey } from '../pattern/pattern';
import { type Clip, cutOut, turnClip } from '../render/clip';
import { alternates, type Rule } from '../rules/rule';

/** A file or a text as a board takes it. */
export interface Opened {
  readonly draft: Draft;
  readonly format: FormatId;
  readonly notices: readonly string[];
  /** The address of the file's folder, if it is imported from one. */
  readonly folder?: string;
}

export function opened({ pattern, format, notices, extent }: Loaded): Opened {
  return { draft: draftOf(withMargins(pattern, extent)), format, notices };
}

/** A draft, or the part of it in `area`. */
export interface DraftPart {
  readonly draft: Draft;
  readonly area?: Rect;
}

export function patternIn({ draft, area }: DraftPart): Pattern {
  const pattern = patternOf(draft);
  return area ? { ...pattern, cells: crop(pattern.cells, area) } : pattern;
}

interface TextEdit {
  readonly draft: Draft;
  readonly text: string;
  readonly span: Replacement;
  readonly losses: readonly string[];
}

export interface EditingJob<Input, Result> {
  readonly run: (input: Input) => Result;
  /** Bounds the work that follows the input's size, which is not counted. The allowance bounds the rest. */
  readonly mayBeQuick: (input: Input) => boolean;
  /** The work that it may do in the host. */
  readonly allowance: number;
}

/** Less than a worker takes to start, even before the code is optimised. */
const ALLOWANCE = 10e6;
/** Enough for a stroke into a full patch. A worker would send back a copy of the base, which Undo could not share. */
const EDIT_ALLOWANCE = 40e6;

function job<Input, Result>(
  run: (input: Input) => Result,
  mayBeQuick: (input: Input) => boolean,
  allowance = ALLOWANCE,
): EditingJob<Input, Result> {
  return { run, mayBeQuick, allowance };
}

const QUICK_TEXT_LENGTH = 200_000;

const hasSmallDraft = ({ draft }: { readonly draft: Draft }): boolean => isSmallDraft(draft);

interface TextEditRequest {
  /** It reads as `draft`. */
  readonly text: string;
  readonly draft: Draft;
  readonly edit: Edit;
  readonly formatIfBlank?: WritableFormat;
}

/** Undefined if nothing changes. */
function editText({ text: oldText, draft, edit, formatIfBlank }: TextEditRequest): TextEdit | undefined {
  const before = patternOf(draft);
  const after = editPattern(before, edit);
  if (after === before) return undefined;
  const { text, losses } = rewriteText(oldText, after, formatIfBlank, before.cells);
  return { draft: draftOf(after), text, span: differingSpan(oldText, text), losses };
}

function copy(part: DraftPart): { text: string; format: WritableFormat; population: bigint } {
  const { cells, rule, generation } = patternIn(part);
  const alone = {
    cells: atOrigin(cells),
    rule,
    board: ENDLESS,
    generation: alternates(rule) ? generation & 1n : 0n,
    comments: [],
  };
  return { ...writeAnyText(alone, 'rle'), population: population(cells) };
}

export const EDITING_JOBS = {
  readText: job(
    (text: string) => opened(readPatternText(text)),
    (text) => text.length <= QUICK_TEXT_LENGTH,
  ),
  edit: job(
    ({ draft, edit }: { draft: Draft; edit: Edit }) => editDraft(draft, edit),
    ({ draft, edit }) => isQuickEdit(draft, edit),
    EDIT_ALLOWANCE,
  ),
  editText: job(
    editText,
    ({ text, draft, edit }) => text.length <= QUICK_TEXT_LENGTH && isSmallDraft(draft) && isSmallEdit(edit),
  ),
  /** A text that holds the whole pattern, for backups and the scratch board's storage. */
  backUp: job((draft: Draft) => encodeText(writeAnyText(patternOf(draft), 'life').text), isSmallDraft),
  copy: job(copy, hasSmallDraft),
  cutOut: job(({ draft, area }: DraftPart) => cutOut(patternOf(draft).cells, area), hasSmallDraft),
  turnClip: job(
    ({ clip, how, lattice, states }: { clip: Clip; how: Turn; lattice: Lattice; states?: readonly number[] }) =>
      turnClip(states ? { ...clip, cells: mapStates(clip.cells, (state) => states[state]) } : clip, how, lattice),
    ({ clip }) => isSmall(clip.cells),
  ),
  lossOfStates: job(
    ({ draft, rule }: { draft: Draft; rule: Rule }) => lossOfStates(patternOf(draft).cells, draft.rule, rule),
    hasSmallDraft,
  ),
  boundsIn: job((part: DraftPart) => bounds(patternIn(part).cells), hasSmallDraft),
  countCells: job((part: DraftPart) => population(patternIn(part).cells), hasSmallDraft),
  positionKey: job((draft: Draft) => positionKey(patternOf(draft)), isSmallDraft),
};
