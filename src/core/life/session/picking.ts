// Takes a pattern from the library, and with it the rule that it needs.
import { statesIn } from '../cells/states';
import { LIBRARY, libraryCells, type LibraryEntry, libraryRule } from '../library/library';
import { type Draft, draftOf } from '../pattern/draft';
import { EMPTY_PATTERN } from '../pattern/pattern';
import { alternates, hasMarks, type Rule, sameRule } from '../rules/rule';
import type { GameOfLife } from './GameOfLife';
import { changeRule } from './otherStates';
import type { SessionPorts } from './ports';
import { type Notice, warningOf } from './protocol/messages';
import type { Selection } from './Selection';

interface Context {
  readonly game: GameOfLife;
  readonly selection: Selection;
  readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs'>;
}

/** People try the patterns of Life under its near relatives on purpose, so those keep their rule. */
function suits(entry: LibraryEntry, rule: Rule): boolean {
  if (entry.rule) return entry.rule === rule.name;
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

/** Whether the board now has a rule under which the user wants the entry. */
async function settleRule(context: Context, entry: LibraryEntry, picked: Draft, start: Draft): Promise<boolean> {
  const { rule } = picked;
  if (start.population > 0n) {
    const [switching, keeping] = ['Switch Rule', 'Keep Rule'];
    const canKeep = (statesIn(picked.base).at(-1) ?? 0) < start.rule.states;
    const answer = await context.ports.dialogs.confirm(
      `Switch the board to ${rule.name}?`,
      `${entry.name} is a pattern of that rule, and this board runs ${start.rule.name}. The cells on it would follow the new rule too.`,
      switching,
      ...(canKeep ? [keeping] : []),
    );
    if (answer !== switching) return answer === keeping;
  }
  await changeRule(context, rule);
  return context.game.start?.rule.name === rule.name;
}

export async function pick(context: Context, id: string): Promise<Notice | undefined> {
  const { game, selection } = context;
  const [entry, before] = [LIBRARY.find((candidate) => candidate.id === id), game.start];
  if (!entry || !before) return undefined;
  const picked = draftOf({ ...EMPTY_PATTERN, rule: libraryRule(entry), cells: libraryCells(entry) });
  if (!suits(entry, before.rule) && !(await settleRule(context, entry, picked, before))) return undefined;
  await selection.float(picked, entry.name);

  const after = game.start ?? before;
  const clash = parityClash(picked, after);
  if (clash) return { ...warningOf([clash]), aboutPaste: true };
  return sameRule(before.rule, after.rule)
    ? undefined
    : { kind: 'remark', text: `The rule is now ${after.rule.name}.` };
}
