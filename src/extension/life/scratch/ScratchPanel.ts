import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Draft } from '../../../core/life/pattern/draft';
import { ScratchDocument } from '../../../core/life/session/documents/ScratchDocument';
import type { ScratchStorage } from '../../../core/life/session/documents/ScratchStorage';
import { isImage } from '../../../core/life/session/exportNames';
import { boardId } from '../../../core/life/session/protocol/messages';
import { openPanel } from '../../shell';
import { offerToOpen, writeExport } from '../files/exporting';
import { openScreen } from '../page/openScreen';
import type { BoardScreen } from '../page/Screens';
import { PANEL_TYPE, type Services } from '../services';

const storedBoardId = v.fallback(v.object({ boardId }), {});

interface OpenPanel {
  readonly screen: BoardScreen;
  readonly loaded: Promise<void>;
}

/** The board that belongs to no file. A panel cannot ask before it closes, so its drawing is always kept. */
export class ScratchPanel implements vscode.WebviewPanelSerializer {
  private opened?: OpenPanel;

  constructor(
    private readonly services: Services,
    private readonly storage: ScratchStorage,
  ) {}

  async show(column?: vscode.ViewColumn): Promise<BoardScreen> {
    this.opened?.screen.panel.reveal();
    const { screen, loaded } = this.opened ?? this.open(column);
    await loaded;
    return screen;
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    // A restored tab wakes only when it is shown, and by then the command may have opened a newer one.
    if (!this.opened) return this.attach(panel, true, v.parse(storedBoardId, state).boardId).loaded;
    panel.dispose();
    await this.show();
  }

  private open(column?: vscode.ViewColumn): OpenPanel {
    const { panel, takesOver } = openPanel(PANEL_TYPE, 'Game of Life', column);
    return this.attach(panel, takesOver);
  }

  private attach(panel: vscode.WebviewPanel, isRestored: boolean, storedId?: string): OpenPanel {
    const { services, storage } = this;
    const id = storedId ?? crypto.randomUUID();
    const document = new ScratchDocument({
      id,
      jobs: services.jobs,
      storage,
      saveAs: (draft) => this.saveAs(draft),
    });
    const screen = openScreen(services, panel, document);
    panel.iconPath = vscode.Uri.joinPath(services.extensionUri, 'media', 'icon.png');
    panel.onDidDispose(() => (this.opened = undefined));
    return (this.opened = { screen, loaded: isRestored ? document.restore(storedId) : document.openLastUnsaved() });
  }

  private async saveAs(draft: Draft): Promise<boolean> {
    const target = await writeExport(this.services, { draft, start: draft }, 'life', 'Save the start position');
    if (target) offerToOpen(`Saved ${target.name}.`, target.uri);
    // A picture cannot be opened on a board again.
    return target !== undefined && !isImage(target.kind);
  }
}
