// Puts a pattern from elsewhere, such as a file or a search, in place of what the board holds.
import type { Fitter } from './Fitter';
import type { GameOfLife } from './GameOfLife';
import type { Notices } from './Notices';
import type { SessionPorts } from './ports';
import { type Intent, warningOf } from './protocol/messages';
import type { RuledDocument } from './rules/RuledDocument';
import type { Selection } from './Selection';

interface Context {
  readonly game: GameOfLife;
  readonly document: RuledDocument;
  readonly selection: Selection;
  readonly fitter: Fitter;
  readonly notices: Notices;
  readonly ports: Pick<SessionPorts, 'page'>;
}

export async function loadPattern(
  { opened, thenRun, shown }: Extract<Intent, { type: 'load' }>,
  { game, document, selection, fitter, notices, ports }: Context,
): Promise<void> {
  const replaced = (game.start?.population ?? 0n) > 0n;
  document.noteImport(opened.draft.rule, opened.folder);
  await selection.duringEdit(async () => {
    await game.import(opened.draft);
    selection.select(undefined);
  });
  await fitter.fit(false);
  if (opened.notices.length > 0) notices.show(warningOf(opened.notices));
  else notices.show(replaced ? { kind: 'remark', text: 'Undo brings back what was on the board.' } : undefined);
  if (thenRun) ports.page.request({ type: 'runUnlessMotionIsReduced' });
  if (!shown) return;
  game.goTo(shown.generation);
  selection.select(shown.area);
  notices.show({ kind: 'remark', text: shown.remark });
  if (shown.area) ports.page.request({ type: 'bringIntoView', area: shown.area });
}
