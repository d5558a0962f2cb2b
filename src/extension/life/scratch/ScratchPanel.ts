import * as vscode from 'vscode';
import { EMPTY_PATTERN, type Pattern } from '../../../core/life/pattern/pattern';
import { ScratchDocument } from '../../../core/life/session/documents/ScratchDocument';
import { openPanel } from '../../shell';
import { BoardScreen } from '../page/BoardScreen';
import { PANEL_TYPE, type Services } from '../services';
import type { ScratchStorage } from './ScratchStorage';

interface OpenPanel {
  readonly screen: BoardScreen;
  readonly loaded: Promise<void>;
}

/** The board that belongs to no file. A panel cannot ask before it closes, so its drawing is always kept. */
export class ScratchPanel implements vscode.WebviewPanelSerializer {
  private opened?: OpenPanel;
  /** Patterns that exist outside the panel too, and so must not take the place of an unsaved drawing. */
  private readonly keptElsewhere = new WeakSet<Pattern>();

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

  markImported(pattern: Pattern): void {
    this.keptElsewhere.add(pattern);
  }

  markSaved(pattern: Pattern): void {
    const drawn = !this.keptElsewhere.has(pattern);
    this.keptElsewhere.add(pattern);
    if (drawn && this.opened?.screen.game.start === pattern) this.storage.write('unsaved', undefined);
  }

  private open(): OpenPanel {
    const { panel, takesOver } = openPanel(PANEL_TYPE, 'Game of Life');
    return this.attach(panel, takesOver ? 'board' : 'unsaved');
  }

  private attach(panel: vscode.WebviewPanel, slot: 'board' | 'unsaved'): OpenPanel {
    const document = new ScratchDocument();
    const screen = new BoardScreen(this.services, panel, document);
    panel.iconPath = vscode.Uri.joinPath(this.services.extensionUri, 'media', 'icon.png');
    panel.onDidDispose(() => (this.opened = undefined));
    const loaded = this.storage.read(slot).then((pattern = EMPTY_PATTERN) => {
      document.open(pattern);
      this.storage.write('board', pattern);
      document.onDidChange(() => this.keep(document.pattern));
    });
    return (this.opened = { screen, loaded });
  }

  private keep(pattern: Pattern | undefined): void {
    this.storage.write('board', pattern);
    if (pattern && !this.keptElsewhere.has(pattern)) this.storage.write('unsaved', pattern);
  }
}
