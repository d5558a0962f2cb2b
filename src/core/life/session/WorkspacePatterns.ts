import { nameInPath } from '../gallery/entry';
import type { CatalogueView } from '../gallery/CatalogueView';
import type { Look } from '../gallery/listing';
import { type PickingContext, takeUp } from './picking';
import type { SessionPorts } from './ports';
import { type Notice, warningOf } from './protocol/messages';
import type { RuledDocument } from './rules/RuledDocument';

interface Context extends PickingContext {
  readonly rules: Pick<RuledDocument, 'find' | 'noteImport'>;
  readonly ports: PickingContext['ports'] & Pick<SessionPorts, 'workspace'>;
}

const MAX_NAME_LENGTH = 60;

/** The workspace's part of the Patterns tab. Nothing is searched for unless the tab is open. */
export class WorkspacePatterns {
  private view?: CatalogueView;

  constructor(private readonly ports: Pick<SessionPorts, 'workspace' | 'page'>) {}

  /** Without a look, the tab has closed. */
  look(look: Look | undefined): void {
    if (!look) return this.close();
    const { workspace, page } = this.ports;
    this.view ??= workspace.view((listing) => page.send({ type: 'workspacePatterns', listing }));
    this.view.look(look);
  }

  close(): void {
    this.view?.dispose();
    this.view = undefined;
  }
}

/** Floats a file's pattern, as picking one from the library does. */
export async function pickFile(context: Context, address: string): Promise<Notice | undefined> {
  const { rules, ports } = context;
  const { draft, notices, folder, path } = await ports.workspace.load(address);
  const name = (draft.name?.trim() || nameInPath(path)).slice(0, MAX_NAME_LENGTH);
  if (draft.population === 0n) return { kind: 'remark', text: `${name} has no live cells.` };
  rules.noteImport(draft.rule, folder);
  const notice = await takeUp(context, { ...draft, rule: await rules.find(draft.rule) }, name);
  if (notices.length === 0 || !context.selection.floating) return notice;
  const { text } = warningOf(notices);
  return { kind: 'warning', text: notice ? `${text} ${notice.text}` : text, aboutPaste: true };
}
