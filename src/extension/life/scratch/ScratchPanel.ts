import * as vscode from 'vscode';
import { draftOf, type Draft } from '../../../core/life/pattern/draft';
import { EMPTY_PATTERN } from '../../../core/life/pattern/pattern';
import { ScratchDocument, type ScratchSlot } from '../../../core/life/session/documents/ScratchDocument';
import { openPanel } from '../../shell';
import { offerToOpen, writePatternFile } from '../files/exporting';
import { fileName } from '../files/files';
import { openScreen } from '../page/openScreen';
import type { BoardScreen } from '../page/Screens';
import { PANEL_TYPE, type Services } from '../services';
import type { ScratchStorage } from './ScratchStorage';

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

  async show(): Promise<BoardScreen> {
    this.opened?.screen.panel.reveal();
    const { screen, loaded } = this.opened ?? this.open();
    await loaded;
    return screen;
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    // A restored tab wakes only when it is shown, and by then the command may have opened a newer one.
    if (!this.opened) return this.attach(panel, 'board').loaded;
    panel.dispose();
    await this.show();
  }

  private open(): OpenPanel {
    const { panel, takesOver } = openPanel(PANEL_TYPE, 'Game of Life');
    return this.attach(panel, takesOver ? 'board' : 'unsaved');
  }

  private attach(panel: vscode.WebviewPanel, slot: ScratchSlot): OpenPanel {
    const document = new ScratchDocument({
      jobs: this.services.jobs,
      keep: (into, draft) => this.storage.write(into, draft),
      saveAs: (draft) => this.saveAs(draft),
    });
    const screen = openScreen(this.services, panel, document);
    panel.iconPath = vscode.Uri.joinPath(this.services.extensionUri, 'media', 'icon.png');
    panel.onDidDispose(() => (this.opened = undefined));
    const loaded = this.storage.read(slot).then((draft) => document.open(draft ?? draftOf(EMPTY_PATTERN)));
    return (this.opened = { screen, loaded });
  }

  private async saveAs(draft: Draft): Promise<boolean> {
    const uri = await writePatternFile(this.services, { draft, start: draft }, 'life', 'Save the start position');
    if (uri) offerToOpen(`Saved ${fileName(uri)}.`, uri);
    return uri !== undefined;
  }
}
