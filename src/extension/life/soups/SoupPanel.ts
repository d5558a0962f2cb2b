import * as vscode from 'vscode';
import { threadsFor } from '../../../core/common/threadCount';
import { type FromSoups, readStoredSoupPage, toSoups, type ToSoups } from '../../../core/life/session/soups/messages';
import type { SoupPorts } from '../../../core/life/session/soups/ports';
import { SearchShelf } from '../../../core/life/session/soups/SearchShelf';
import { SoupSession } from '../../../core/life/session/soups/SoupSession';
import { openPanel, showPage } from '../../shell';
import { clock } from '../clock';
import { confirmOver, showFailure } from '../dialogs';
import { defaultFolder, fileName, writeFile } from '../files/files';
import type { BoardScreen } from '../page/Screens';
import { storageFolder } from '../scratch/storageFolder';
import type { Services } from '../services';
import { chooseEarlierSearch } from './earlierSearches';

const SOUPS_TYPE = 'gameOfLife.soups';
const TITLE = 'Soup Search';

function ruleOf(board: BoardScreen | undefined): string | undefined {
  const contents = board?.document.contents;
  return contents?.kind === 'ready' ? contents.draft.rule.name : undefined;
}

/** The one search page of a window, since a search takes all the cores that it may. */
class SoupPanel implements vscode.WebviewPanelSerializer {
  private opened?: { readonly panel: vscode.WebviewPanel; readonly session: SoupSession };
  private readonly shelf: SearchShelf;

  constructor(
    private readonly services: Services,
    folder: vscode.Uri,
  ) {
    this.shelf = new SearchShelf(storageFolder(services.platform, folder, '.json'), services.jobs.withPool(clock).jobs);
  }

  /** A page that is open keeps its search, unless the command is given on a board. */
  async show(): Promise<void> {
    const board = this.services.screens.active;
    const keepsSearch = this.opened && !board?.panel.active;
    this.opened?.panel.reveal();
    const session = this.opened?.session ?? this.attach(openPanel(SOUPS_TYPE, TITLE).panel);
    if (!keepsSearch) await session.searchUnder(ruleOf(board));
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    // A restored tab wakes only when it is shown, and by then the command may have opened a newer one.
    if (this.opened) {
      panel.dispose();
      this.opened.panel.reveal();
    } else {
      const [session, stored] = [this.attach(panel), readStoredSoupPage(state)];
      void (stored ? session.restore(stored) : session.searchUnder());
    }
    return Promise.resolve();
  }

  private attach(panel: vscode.WebviewPanel): SoupSession {
    const { extensionUri } = this.services;
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icon.png');
    const send = showPage<ToSoups, FromSoups>(panel, {
      extensionUri,
      name: 'soups',
      title: TITLE,
      schema: toSoups,
      receive: (message) => void session.handle(message),
    });
    const session: SoupSession = new SoupSession(this.portsOf(panel, send));
    const settings = vscode.workspace.onDidChangeConfiguration(() => void session.settingsChanged());
    let wasVisible = panel.visible;
    panel.onDidChangeViewState(() => {
      if (panel.visible !== wasVisible) session.setVisible((wasVisible = panel.visible));
    });
    panel.onDidDispose(() => {
      this.opened = undefined;
      settings.dispose();
      void session.dispose();
    });
    this.opened = { panel, session };
    return session;
  }

  private portsOf(panel: vscode.WebviewPanel, send: SoupPorts['send']): SoupPorts {
    const { services, shelf } = this;
    const { platform, jobs } = services;
    return {
      jobs,
      shelf,
      send,
      showFailure,
      clock: { ...clock, now: () => performance.now() },
      confirm: (...question) => confirmOver(panel, ...question),
      threads: () => threadsFor(vscode.workspace.getConfiguration('gameOfLife').get('searchThreads'), platform.cores()),
      newSeed: () => crypto.randomUUID().slice(-12),
      showOnBoard: async (load) => (await services.showScratchBoard(vscode.ViewColumn.Beside)).session.handle(load),
      chooseEarlier: () => chooseEarlierSearch(shelf),
      chooseFile: async (name) => {
        const folder = defaultFolder(platform);
        const defaultUri = folder && vscode.Uri.joinPath(folder, name);
        const uri = await vscode.window.showSaveDialog({ title: 'Save the search', defaultUri });
        return uri && { name: fileName(uri), write: (bytes) => writeFile(platform, uri, bytes) };
      },
    };
  }
}

/** A search belongs to no workspace, so every window keeps its searches in the same folder. */
export function registerSoupSearch(services: Services, globalStorage: vscode.Uri): vscode.Disposable {
  const panel = new SoupPanel(services, vscode.Uri.joinPath(globalStorage, 'soups'));
  return vscode.Disposable.from(
    vscode.window.registerWebviewPanelSerializer(SOUPS_TYPE, panel),
    vscode.commands.registerCommand('gameOfLife.searchSoups', () => panel.show().catch(showFailure)),
  );
}
