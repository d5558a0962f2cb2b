import * as v from 'valibot';
import * as vscode from 'vscode';
import { GallerySession } from '../../../core/life/gallery/GallerySession';
import { type FromGallery, toGallery, type ToGallery } from '../../../core/life/gallery/messages';
import { showPage } from '../../shell';
import { showFailure } from '../dialogs';
import { showAsBoard } from '../editors/opening';
import { fileName } from '../files/files';
import type { Services } from '../services';
import { rootsOf } from './galleryPorts';

const GALLERY_TYPE = 'gameOfLife.gallery';

const storedFolder = v.fallback(
  v.object({ folder: v.optional(v.pipe(v.string(), v.regex(/^[a-z][\w+.-]*:\//i))) }),
  {},
);

function titleOf(folder: vscode.Uri | undefined): string {
  return (folder ? fileName(folder) || folder.path : vscode.workspace.name) ?? 'the workspace';
}

/** The open galleries: at most one for each folder, and one for the whole workspace. */
class GalleryPanels implements vscode.WebviewPanelSerializer {
  private readonly open = new Map<string | undefined, vscode.WebviewPanel>();

  constructor(private readonly services: Services) {}

  /** In a window with no folder, it asks for one. */
  async browse(chosen?: vscode.Uri): Promise<void> {
    const roots = rootsOf();
    let folder = roots.length === 1 && roots[0].address === chosen?.toString() ? undefined : chosen;
    if (!folder && roots.length === 0) {
      const options = { title: 'Browse patterns', openLabel: 'Browse', canSelectFiles: false, canSelectFolders: true };
      folder = (await vscode.window.showOpenDialog(options))?.at(0);
      if (!folder) return;
    }
    const panel = this.open.get(folder?.toString());
    if (panel) panel.reveal();
    else this.attach(vscode.window.createWebviewPanel(GALLERY_TYPE, 'Patterns', vscode.ViewColumn.Active), folder);
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: unknown): Promise<void> {
    const { folder } = v.parse(storedFolder, state);
    // A restored tab wakes only when it is shown, and by then the command may have opened a newer one.
    const newer = this.open.get(folder);
    if (newer) {
      panel.dispose();
      newer.reveal();
    } else this.attach(panel, folder === undefined ? undefined : vscode.Uri.parse(folder));
    return Promise.resolve();
  }

  private attach(panel: vscode.WebviewPanel, folder: vscode.Uri | undefined): void {
    const { extensionUri } = this.services;
    const place = { folder: folder?.toString(), title: titleOf(folder) };
    panel.title = `Patterns in ${place.title}`;
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icon.png');
    const send = showPage<ToGallery, FromGallery>(panel, {
      extensionUri,
      name: 'gallery',
      title: 'Patterns',
      schema: toGallery,
      receive: (message) => session.handle(message),
    });
    const session: GallerySession = new GallerySession(this.services.catalogues(), place, rootsOf(folder), {
      send,
      open: (address) => void showAsBoard(vscode.Uri.parse(address)).catch(showFailure),
    });
    const folderChanges = vscode.workspace.onDidChangeWorkspaceFolders(() => session.moveTo(rootsOf(folder)));
    this.open.set(place.folder, panel);
    panel.onDidChangeViewState(() => session.setVisible(panel.visible));
    panel.onDidDispose(() => {
      this.open.delete(place.folder);
      folderChanges.dispose();
      session.dispose();
    });
  }
}

export function registerGallery(services: Services): vscode.Disposable {
  const panels = new GalleryPanels(services);
  return vscode.Disposable.from(
    vscode.window.registerWebviewPanelSerializer(GALLERY_TYPE, panels),
    vscode.commands.registerCommand('gameOfLife.browse', (from: unknown) =>
      panels.browse(from instanceof vscode.Uri ? from : undefined).catch(showFailure),
    ),
  );
}
