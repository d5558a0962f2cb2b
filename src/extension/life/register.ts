import * as vscode from 'vscode';
import { ScratchStorage } from '../../core/life/session/documents/ScratchStorage';
import { JobRunner } from '../../core/life/worker/JobRunner';
import type { Platform } from '../platform';
import { registerCommands } from './commands/commands';
import { showFailure } from './dialogs';
import { registerDiagnostics } from './editors/diagnostics';
import { LifeEditor } from './editors/LifeEditor';
import { showLifeTextsAsJson } from './editors/lifeLanguage';
import { openLargeFilesAsBytes } from './editors/opening';
import { PatternEditor } from './editors/PatternEditor';
import { watchTextSaves } from './editors/textSaves';
import { Screens } from './page/Screens';
import { chooseEarlierDrawing } from './scratch/earlierDrawings';
import { ScratchPanel } from './scratch/ScratchPanel';
import { storageFolder } from './scratch/storageFolder';
import { LIFE_EDITOR, PANEL_TYPE, PATTERN_EDITOR, type Services, ZIP_EDITOR } from './services';

export function registerLife(context: vscode.ExtensionContext, platform: Platform): void {
  const services: Services = {
    extensionUri: context.extensionUri,
    platform,
    workspaceState: context.workspaceState,
    jobs: new JobRunner(platform.startWorker),
    screens: new Screens(),
    showScratchBoard: () => scratch.show(),
    chooseEarlierDrawing: () => chooseEarlierDrawing(storage),
  };
  const storage: ScratchStorage = new ScratchStorage({
    folder: storageFolder(platform, context.storageUri ?? context.globalStorageUri),
    jobs: services.jobs,
    newId: () => crypto.randomUUID(),
    showFailure,
  });
  const scratch: ScratchPanel = new ScratchPanel(services, storage);
  context.subscriptions.push(
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, scratch),
    vscode.window.registerCustomEditorProvider(LIFE_EDITOR, new LifeEditor(services)),
    ...[PATTERN_EDITOR, ZIP_EDITOR].flatMap((viewType) => {
      const editor = new PatternEditor(services);
      const options = { supportsMultipleEditorsPerDocument: true };
      return [editor, vscode.window.registerCustomEditorProvider(viewType, editor, options)];
    }),
    ...registerCommands(services),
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
}
