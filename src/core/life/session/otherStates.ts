// Asks before a change of rule, or a paste, drops states.
import { UserError } from '../../common/errors';
import { allOf, counted, grouped } from '../../common/words';
import { spellFileRule } from '../formats/syntax/fileRule';
import type { LifeBoard } from '../geometry/board';
import type { StateLoss } from '../pattern/carryStates';
import type { Draft } from '../pattern/draft';
import { stateStyles } from '../render/stateStyles';
import { hasMarks, type Rule } from '../rules/rule';
import type { GameOfLife } from './GameOfLife';
import type { SessionPorts } from './ports';

interface Context {
  readonly game: GameOfLife;
  readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs'>;
}

const MAX_LISTED = 4;

async function lossUnder(rule: Rule, draft: Draft, { ports }: Context): Promise<StateLoss | undefined> {
  return draft.counts && ports.jobs.run('lossOfStates', { draft, rule });
}

function describeLoss({ states, squares, kept }: StateLoss, from: Rule, to: Rule): string {
  const styles = stateStyles(from);
  const listed = states.slice(0, MAX_LISTED).map((state) => {
    const name = styles?.[state]?.name;
    return name && name !== `state ${state}` ? `${state} (${name})` : String(state);
  });
  if (states.length > MAX_LISTED) listed.push(`${states.length - MAX_LISTED} more`);
  const which = `${states.length === 1 ? 'state' : 'states'} ${allOf(listed)}`;
  return hasMarks(from)
    ? `${to.name} does not have the marks of ${counted(squares, 'square')}, in ${which}. Live cells are kept.`
    : `${to.name} has no ${which}. This drops ${counted(squares, 'cell')}, and keeps ${grouped(kept)}.`;
}

/** What a change of rule would drop, if anything. */
export async function lossInWords(context: Context, draft: Draft, rule: Rule): Promise<string | undefined> {
  const loss = await lossUnder(rule, draft, context);
  return loss && describeLoss(loss, draft.rule, rule);
}

export async function changeRule(context: Context, rule: Rule, board?: LifeBoard): Promise<void> {
  const { game, ports } = context;
  const draft = game.start;
  if (!draft || !game.allows('setUp')) return;
  const edit = { type: 'setRule', rule, board } as const;
  const loss = await lossUnder(rule, draft, context);
  const after = board && (await ports.jobs.run('edit', { draft, edit }));
  const outside = after ? (loss?.kept ?? draft.population) - after.population : 0n;
  const details = [
    ...(loss ? [describeLoss(loss, draft.rule, rule)] : []),
    ...(outside > 0n ? [`The new board has no room for ${counted(outside, 'cell')}.`] : []),
  ];
  const question = `Change the rule to ${board ? spellFileRule({ rule, board }) : rule.name}?`;
  const action = hasMarks(draft.rule) && outside === 0n ? 'Keep Live Cells' : 'Drop Cells';
  if (details.length === 0 || (await ports.dialogs.confirm(question, details.join(' '), action))) await game.edit(edit);
}

/** What there is to paste of a draft, in states that the board's rule has. Absent if the user would rather not. */
export async function inBoardStates(context: Context, draft: Draft): Promise<Draft | undefined> {
  const { game, ports } = context;
  const { start } = game;
  const loss = start && (await lossUnder(start.rule, draft, context));
  if (!start || !loss) return draft;
  const dropping = hasMarks(draft.rule) ? 'Paste Live Cells' : 'Paste the Rest';
  const switching = 'Switch Rule';
  const canSwitch = !(await lossUnder(draft.rule, start, context));
  const actions = [...(loss.kept > 0n ? [dropping] : []), ...(canSwitch ? [switching] : [])];
  const detail = describeLoss(loss, draft.rule, start.rule);
  if (actions.length === 0) throw new UserError(`the rule ${start.rule.name} has none of the pasted cells' states`);
  const answer = await ports.dialogs.confirm(
    `Paste a pattern for ${draft.rule.name}?`,
    canSwitch ? `${detail} To keep everything, switch the board to ${draft.rule.name}.` : detail,
    ...actions,
  );
  if (answer === dropping) return ports.jobs.run('edit', { draft, edit: { type: 'setRule', rule: start.rule } });
  if (!answer) return undefined;
  await game.edit({ type: 'setRule', rule: draft.rule });
  return draft;
}
