// Carries out the intents that change the start position, the selection or the clipboard.
import { attempt } from '../../common/errors';
import { counted } from '../../common/words';
import { cellsFromPoints } from '../cells/CellsBuilder';
import { translate } from '../cells/transform';
import { snapshotOfDraft } from '../engines/snapshot';
import { describeMove } from '../formats/syntax/describeMove';
import { boardAlong, boardRect, isBounded, sameBoard, type Side } from '../geometry/board';
import { shiftToFill } from '../geometry/filling';
import { isEndlessAlong, joinsOf, resizedBoard, SIDES, sizeInWords } from '../geometry/joins';
import { ORIGIN, type Point, sameRect } from '../geometry/rect';
import { parseRuleOrName } from '../rules/parseRule';
import { hasMarks, type Rule, sameRule } from '../rules/rule';
import { remarkOnTurns } from '../rules/turnStates';
import type { Builder } from './Builder';
import type { GameOfLife } from './GameOfLife';
import { changeRule, inBoardStates } from './otherStates';
import { parityClash, pick } from './picking';
import type { SessionPorts } from './ports';
import { parseTypedRule } from './protocol/fields';
import { type EditIntent, type Notice, warningOf } from './protocol/messages';
import type { RuledDocument } from './rules/RuledDocument';
import type { Selection } from './Selection';
import { pickFile } from './WorkspacePatterns';

/** What editing works with. It returns what there is to tell, and never calls back. */
export interface EditingContext {
  readonly game: GameOfLife;
  readonly selection: Selection;
  readonly builder: Builder;
  readonly rules: Pick<RuledDocument, 'find' | 'noteImport'>;
  readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs' | 'clipboard' | 'workspace'>;
}

const MAX_NAME_LENGTH = 60;

/** Returns a notice for the user, if there is anything to say. */
export async function carryOutEdit(intent: EditIntent, context: EditingContext): Promise<Notice | undefined> {
  if (intent.type === 'cut') return cut(context);
  if (intent.type === 'paste') return paste(context, intent.text);
  if (intent.type === 'pick') return (intent.isFile ? pickFile : pick)(context, intent.id);
  const { game, selection, builder } = context;
  if (intent.type === 'advance') return builder.advance(intent.part);
  if (intent.type === 'shrink') return builder.shrink();
  if (intent.type === 'selectObject') return builder.selectObject(intent.near);
  if (intent.type === 'placeAt') return placeAt(context, intent.corner);
  if (intent.type === 'setEdges') return reshape(context, () => game.edit(intent));
  if (intent.type === 'setRule') return reshape(context, () => setTypedRule(context, intent.rule));
  await editQuietly(intent, context);
  const hasTurned = intent.type === 'turn' && (selection.floating ?? selection.area);
  const remark = hasTurned && game.start && remarkOnTurns(game.start.rule);
  return remark ? { kind: 'remark', text: remark } : undefined;
}

async function editQuietly(
  intent: Exclude<
    EditIntent,
    { type: 'cut' | 'paste' | 'pick' | 'advance' | 'shrink' | 'selectObject' | 'placeAt' | 'setEdges' | 'setRule' }
  >,
  context: EditingContext,
): Promise<void> {
  const { game, selection } = context;
  switch (intent.type) {
    case 'stroke': {
      const squares = translate(cellsFromPoints(intent.squares), intent.origin.x, intent.origin.y);
      return game.edit({ type: 'stroke', squares, state: intent.state });
    }
    case 'fill':
      return game.edit({
        type: 'fill',
        area: intent.area,
        density: intent.percent / 100,
        seed: intent.seed,
        states: intent.states,
      });
    case 'resize':
      return resizeBoard(context, intent.size);
    case 'select':
      return selection.select(intent.area);
    case 'selectAll':
      return selection.select((game.start && boardRect(game.start.board)) ?? (await game.liveBounds()));
    case 'lift':
    case 'cancel':
    case 'delete':
      return selection[intent.type]();
    case 'turn':
      return selection.turn(intent.how);
    case 'place':
      return selection.place(intent.corner);
    case 'setPasteMode':
      selection.mode = intent.mode;
  }
}

/** Puts down what floats, or else moves the selection. */
async function placeAt({ selection }: EditingContext, corner: Point): Promise<Notice | undefined> {
  if (!selection.floating) await selection.lift();
  if (!selection.floating) return { kind: 'remark', text: 'Paste, pick or select some cells to place.' };
  await selection.place(corner);
  return undefined;
}

/** An endless side that gets an end takes the cells to its middle, and the selection would be left over other cells. */
async function reshape({ game, selection }: EditingContext, change: () => Promise<void>): Promise<Notice | undefined> {
  const endlessSides = (): Side[] =>
    SIDES.filter((side) => game.start && isEndlessAlong(joinsOf(game.start.board), side));
  const [before, from] = [endlessSides(), game.start];
  await change();
  const to = game.start;
  if (!from || !to || before.every((side) => endlessSides().includes(side))) return undefined;
  if (selection.area) selection.select(undefined);
  const [old, now] = [from, to].map((draft) => snapshotOfDraft(draft).bounds());
  if (!old || !now || sameRect(old, now)) return undefined;
  // Once cells are dropped, the boxes no longer tell how far the others went.
  const move = from.population === to.population ? { x: now.left - old.left, y: now.top - old.top } : undefined;
  return { kind: 'remark', text: describeMove(move, to.board) };
}

async function setTypedRule(context: EditingContext, text: string): Promise<void> {
  const { rule, board } = parseTypedRule(text);
  const present = context.game.start?.rule;
  // A pattern whose rule file is missing can still be given another board.
  const staysMissing =
    board && present?.family === 'missing' && rule.family === 'missing' && present.name === rule.name;
  await changeRule(context, staysMissing ? rule : await context.rules.find(rule), board);
}

async function resizeBoard({ game, ports }: EditingContext, size: { width?: number; height?: number }): Promise<void> {
  const draft = game.start;
  if (!draft || !isBounded(draft.board) || !game.allows('setUp')) return;
  const board = resizedBoard(draft.board, size);
  if (sameBoard(board, draft.board)) return;
  const box = snapshotOfDraft(draft).bounds();
  const dropped =
    draft.population - (await ports.jobs.run('countCells', { draft, area: box && boardAlong(board, box) }));
  const question = `Shrink the board to ${sizeInWords(board)}?`;
  const detail = `This drops ${counted(dropped, draft.rule.states > 2 ? 'cell' : 'live cell')} outside it.`;
  if (dropped === 0n || (await ports.dialogs.confirm(question, detail, 'Shrink')))
    await game.edit({ type: 'resize', board });
}

/** Copies the selection, or else the whole board, at the generation on screen. */
export async function copyCells({
  game,
  selection: { area },
  ports,
}: Pick<EditingContext, 'game' | 'selection' | 'ports'>): Promise<Notice> {
  const { text, format, population } = await ports.jobs.run('copy', { draft: await game.onScreen(), area });
  if (population === 0n)
    return { kind: 'remark', text: `The ${area ? 'selection' : 'board'} has no live cells to copy.` };
  await ports.clipboard.writeText(text);
  const title = format === 'macrocell' ? 'a macrocell, since RLE cannot hold so many' : 'RLE';
  return { kind: 'remark', text: `Copied ${counted(population, 'cell')} as ${title}.` };
}

async function cut(context: EditingContext): Promise<Notice> {
  const { selection } = context;
  if (selection.floating && !selection.floating.source)
    return { kind: 'remark', text: 'Place what floats, or press Escape, before you cut.' };
  if (!selection.area) return { kind: 'remark', text: 'Select some cells to cut.' };
  const notice = await copyCells(context);
  await selection.delete();
  return notice;
}

async function paste(context: EditingContext, pasted?: string): Promise<Notice | undefined> {
  const { game, selection, ports } = context;
  const text = pasted ?? (await ports.clipboard.readText());
  const { draft: read, notices } = await attempt('paste the clipboard', () => ports.jobs.run('readText', text));
  if (read.population === 0n) return { kind: 'remark', text: 'The clipboard holds no live cells.' };
  // Without its rule file a pattern can still be pasted.
  const ownRule = await context.rules.find(read.rule).catch(() => read.rule);
  const draft = await inBoardStates(context, { ...read, rule: ownRule });
  if (!draft) return undefined;
  const board = game.start?.board;
  const grid = board && boardRect(board) && shiftToFill(draft.extent, board) && draft.extent;
  await selection.float(draft, draft.name?.slice(0, MAX_NAME_LENGTH) || 'the pasted cells', grid);
  if (grid) await selection.place(ORIGIN);

  const rule = game.start?.rule.name;
  const clash = `the pasted pattern is for the rule ${read.rule.name}, but this board runs ${rule}`;
  const agree = rulesAgree(read.rule, game.start?.rule ?? read.rule);
  const warnings = agree ? [...notices] : [...notices, clash];
  const parity = game.start && parityClash(draft, game.start);
  if (parity) warnings.push(parity);
  if (warnings.length === 0)
    return grid && { kind: 'remark', text: 'The pasted grid has the size of the board, and fills it.' };
  const offeredRule = !agree && (await isFoundByName(context, draft.rule, read.rule.name)) ? read.rule.name : undefined;
  return { ...warningOf(warnings), aboutPaste: !grid, offeredRule };
}

/** Not so for a rule whose file is missing, or came inside the pasted text. */
async function isFoundByName({ rules }: EditingContext, rule: Rule, name: string): Promise<boolean> {
  try {
    return sameRule(await rules.find(parseRuleOrName(name)), rule);
  } catch {
    return false;
  }
}

/** Marks make no difference to what the live cells do. */
function rulesAgree(a: Rule, b: Rule): boolean {
  const plain = (rule: Rule): string => (hasMarks(rule) ? rule.base : rule).name;
  return plain(a) === plain(b);
}
