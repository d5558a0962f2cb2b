import * as vscode from 'vscode';
import { Catalogues } from '../../core/life/gallery/Catalogues';
import { ScratchStorage } from '../../core/life/session/documents/ScratchStorage';
import { JobRunner } from '../../core/life/worker/JobRunner';
import type { Platform } from '../platform';
import { registerCommands } from './commands/commands';
import { registerComparisons } from './compare/register';
import { showFailure } from './dialogs';
import { registerDiagnostics } from './editors/diagnostics';
import { LifeEditor } from './editors/LifeEditor';
import { showLifeTextsAsJson } from './editors/lifeLanguage';
import { openLargeFilesAsBytes } from './editors/opening';
import { PatternEditor } from './editors/PatternEditor';
import { watchTextSaves } from './editors/textSaves';
import { registerGallery } from './gallery/GalleryPanels';
import { galleryPorts } from './gallery/galleryPorts';
import { registerTextFeatures, type TextFeatures } from './markdown/register';
import { Screens } from './page/Screens';
import { chooseEarlierDrawing } from './scratch/earlierDrawings';
import { ScratchPanel } from './scratch/ScratchPanel';
import { showContent } from './scratch/showContent';
import { storageFolder } from './scratch/storageFolder';
import { LIFE_EDITOR, PANEL_TYPE, PATTERN_EDITOR, type Services, ZIP_EDITOR } from './services';
import { registerSoupSearch } from './soups/SoupPanel';

/** What the entry point uses. It has registered the custom editors already, and passes their calls on to these. */
export interface Life extends TextFeatures {
  readonly services: Services;
  readonly showContent: (content: string | Uint8Array, thenRun: boolean) => ReturnType<typeof showContent>;
  readonly editors: Record<typeof LIFE_EDITOR, vscode.CustomTextEditorProvider> &
    Record<typeof PATTERN_EDITOR | typeof ZIP_EDITOR, vscode.CustomEditorProvider>;
}

/** Runs at the first use of anything in package.json: a command, an editor, or a panel or language that it wakes for. */
export function registerLife(context: vscode.ExtensionContext, platform: Platform): Life {
  const storageUri = context.storageUri ?? context.globalStorageUri;
  let catalogues: Catalogues | undefined;
  const services: Services = {
    extensionUri: context.extensionUri,
    platform,
    workspaceState: context.workspaceState,
    jobs: new JobRunner(platform.startWorker),
    screens: new Screens(),
    catalogues: () => (catalogues ??= new Catalogues(galleryPorts(services, storageUri))),
    showScratchBoard: (column) => scratch.show(column),
    chooseEarlierDrawing: () => chooseEarlierDrawing(storage),
  };
  const storage: ScratchStorage = new ScratchStorage({
    folder: storageFolder(platform, storageUri),
    jobs: services.jobs,
    newId: () => crypto.randomUUID(),
    showFailure,
  });
  const scratch: ScratchPanel = new ScratchPanel(services, storage);
  const editors = {
    [LIFE_EDITOR]: new LifeEditor(services),
    [PATTERN_EDITOR]: new PatternEditor(services),
    [ZIP_EDITOR]: new PatternEditor(services),
  };
  context.subscriptions.push(
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, scratch),
    editors[PATTERN_EDITOR],
    editors[ZIP_EDITOR],
    ...registerCommands(services),
    registerComparisons(services),
    registerGallery(services),
    registerSoupSearch(services, context.globalStorageUri),
    showLifeTextsAsJson(),
    registerDiagnostics(services.jobs),
    watchTextSaves(services),
    openLargeFilesAsBytes(),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('gameOfLife') || event.affectsConfiguration('files')) {
        for (const { session } of services.screens.all) void session.handle({ type: 'settingsChanged' });
      }
    }),
  );
  return {
    ...registerTextFeatures(context, services),
    services,
    editors,
    showContent: (...args) => showContent(services, ...args),
  };
}
