// Takes a pattern from the library or a file, and with it the rule that it needs.
import { statesIn } from '../cells/states';
import { LIBRARY, libraryCells, libraryRule } from '../library/library';
import { type Draft, draftOf } from '../pattern/draft';
import { EMPTY_PATTERN } from '../pattern/pattern';
import { LIFE } from '../rules/lifeLike';
import { alternates, hasMarks, type Rule, sameRule } from '../rules/rule';
import type { GameOfLife } from './GameOfLife';
import { lossInWords } from './otherStates';
import type { SessionPorts } from './ports';
import { type Notice, warningOf } from './protocol/messages';
import type { Selection } from './Selection';

export interface PickingContext {
  readonly game: GameOfLife;
  readonly selection: Selection;
  readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs'>;
}

/** People try the patterns of Life under its near relatives on purpose, so those keep their rule. */
function suits(own: Rule, rule: Rule): boolean {
  if (own.name !== LIFE.name) return own.name === rule.name;
  const plain = hasMarks(rule) ? rule.base : rule;
  return plain.family === 'lifeLike' && /^B(?!0)/.test(plain.name);
}

/** A clause, if cells from one generation would be read inverted in the other. */
export function parityClash(pasted: Draft, board: Draft): string | undefined {
  if (!alternates(board.rule) || !sameRule(pasted.rule, board.rule)) return undefined;
  const [from, onto] = [pasted, board].map(({ generation }) => (generation & 1n ? 'odd' : 'even'));
  if (from === onto) return undefined;
  return `these cells are from an ${from} generation and the board is at an ${onto} one, so under ${board.rule.name} they will run differently`;
}

/** Whether the board now has a rule under which the user wants the pattern. */
async function settleRule(context: PickingContext, name: string, picked: Draft, start: Draft): Promise<boolean> {
  const { rule } = picked;
  if (start.population > 0n) {
    const [switching, keeping] = ['Switch Rule', 'Keep Rule'];
    const canKeep = (statesIn(picked.base).at(-1) ?? 0) < start.rule.states;
    const loss = await lossInWords(context, start, rule);
    const answer = await context.ports.dialogs.confirm(
      `Switch the board to ${rule.name}?`,
      `${name} is a pattern of that rule, and this board runs ${start.rule.name}. The cells on it would follow the new rule too.${loss ? ` ${loss}` : ''}`,
      switching,
      ...(canKeep ? [keeping] : []),
    );
    if (answer !== switching) return answer === keeping;
  }
  await context.game.edit({ type: 'setRule', rule });
  return context.game.start?.rule.name === rule.name;
}

export async function pick(context: PickingContext, id: string): Promise<Notice | undefined> {
  const entry = LIBRARY.find((candidate) => candidate.id === id);
  if (!entry) return undefined;
  const picked = draftOf({ ...EMPTY_PATTERN, rule: libraryRule(entry), cells: libraryCells(entry) });
  return takeUp(context, picked, entry.name);
}

/** Floats the pattern, once the board has a rule that suits it. */
export async function takeUp(context: PickingContext, picked: Draft, name: string): Promise<Notice | undefined> {
  const { game, selection } = context;
  const before = game.start;
  if (!before) return undefined;
  if (!suits(picked.rule, before.rule) && !(await settleRule(context, name, picked, before))) return undefined;
  await selection.float(picked, name);

  const after = game.start ?? before;
  const clash = parityClash(picked, after);
  if (clash) return { ...warningOf([clash]), aboutPaste: true };
  return sameRule(before.rule, after.rule)
    ? undefined
    : { kind: 'remark', text: `The rule is now ${after.rule.name}.` };
}
