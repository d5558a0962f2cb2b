// Carries out the intents that change the start position, the selection or the clipboard.
import { attempt } from '../../common/errors';
import { counted } from '../../common/words';
import { cellsFromPoints } from '../cells/CellsBuilder';
import { translate } from '../cells/transform';
import { snapshotOfDraft } from '../engines/snapshot';
import { boardAlong, boardRect, isBounded, sameBoard, type Side } from '../geometry/board';
import { isEndlessAlong, joinsOf, resizedBoard, SIDES, sizeInWords } from '../geometry/joins';
import { parseRuleOrName } from '../rules/parseRule';
import { hasMarks, type Rule, sameRule } from '../rules/rule';
import { remarkOnTurns } from '../rules/turnStates';
import type { GameOfLife } from './GameOfLife';
import { changeRule, inBoardStates } from './otherStates';
import { parityClash, pick } from './picking';
import type { SessionPorts } from './ports';
import { parseTypedRule } from './protocol/fields';
import { type EditIntent, type Notice, warningOf } from './protocol/messages';
import type { RuledDocument } from './rules/RuledDocument';
import type { Selection } from './Selection';

/** What editing works with. It returns what there is to tell, and never calls back. */
export interface EditingContext {
  readonly game: GameOfLife;
  readonly selection: Selection;
  readonly rules: Pick<RuledDocument, 'find'>;
  readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs' | 'clipboard'>;
}

const MAX_NAME_LENGTH = 60;

/** Returns a notice for the user, if there is anything to say. */
export async function carryOutEdit(intent: EditIntent, context: EditingContext): Promise<Notice | undefined> {
  if (intent.type === 'cut') return cut(context);
  if (intent.type === 'paste') return paste(context, intent.text);
  if (intent.type === 'pick') return pick(context, intent.id);
  await editQuietly(intent, context);
  const { game, selection } = context;
  const hasTurned = intent.type === 'turn' && (selection.floating ?? selection.area);
  const remark = hasTurned && game.start && remarkOnTurns(game.start.rule);
  return remark ? { kind: 'remark', text: remark } : undefined;
}

async function editQuietly(
  intent: Exclude<EditIntent, { type: 'cut' | 'paste' | 'pick' }>,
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
    case 'setEdges':
      return reshape(context, () => game.edit(intent));
    case 'setRule':
      return reshape(context, () => setTypedRule(context, intent.rule));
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
  }
}

/** An endless side that gets an end takes the cells to its middle, and the selection would be left over other cells. */
async function reshape({ game, selection }: EditingContext, change: () => Promise<void>): Promise<void> {
  const endlessSides = (): Side[] =>
    SIDES.filter((side) => game.start && isEndlessAlong(joinsOf(game.start.board), side));
  const before = endlessSides();
  await change();
  if (selection.area && before.some((side) => !endlessSides().includes(side))) selection.select(undefined);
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
export async function copyCells({ game, selection: { area }, ports }: EditingContext): Promise<Notice> {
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
  await selection.float(draft, draft.name?.slice(0, MAX_NAME_LENGTH) || 'the pasted cells');

  const rule = game.start?.rule.name;
  const clash = `the pasted pattern is for the rule ${read.rule.name}, but this board runs ${rule}`;
  const agree = rulesAgree(read.rule, game.start?.rule ?? read.rule);
  const warnings = agree ? [...notices] : [...notices, clash];
  const parity = game.start && parityClash(draft, game.start);
  if (parity) warnings.push(parity);
  if (warnings.length === 0) return undefined;
  const offeredRule = !agree && (await isFoundByName(context, draft.rule, read.rule.name)) ? read.rule.name : undefined;
  return { ...warningOf(warnings), aboutPaste: true, offeredRule };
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
