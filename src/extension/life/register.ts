import * as vscode from 'vscode';
import { JobRunner } from '../../core/life/worker/JobRunner';
import type { Platform } from '../platform';
import { registerCommands } from './commands/commands';
import { registerDiagnostics } from './editors/diagnostics';
import { LifeEditor } from './editors/LifeEditor';
import { PatternEditor } from './editors/PatternEditor';
import { Screens } from './page/Screens';
import { ScratchPanel } from './scratch/ScratchPanel';
import { ScratchStorage } from './scratch/ScratchStorage';
import { LIFE_EDITOR, PANEL_TYPE, PATTERN_EDITOR, type Services } from './services';

export function registerLife(context: vscode.ExtensionContext, platform: Platform): void {
  const services: Services = {
    extensionUri: context.extensionUri,
    platform,
    jobs: new JobRunner(platform.startWorker),
    screens: new Screens(),
    showScratchBoard: () => scratch.show(),
  };
  // Each workspace has its own drawing, so that two windows do not overwrite each other's.
  const scratch: ScratchPanel = new ScratchPanel(
    services,
    new ScratchStorage(context.storageUri ?? context.globalStorageUri, services),
  );
  const patternEditor = new PatternEditor(services);
  context.subscriptions.push(
    patternEditor,
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, scratch),
    vscode.window.registerCustomEditorProvider(LIFE_EDITOR, new LifeEditor(services)),
    vscode.window.registerCustomEditorProvider(PATTERN_EDITOR, patternEditor, {
      supportsMultipleEditorsPerDocument: true,
    }),
    ...registerCommands(services),
    registerDiagnostics(services.jobs),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('gameOfLife')) {
        for (const { session } of services.screens.all) void session.handle({ type: 'settingsChanged' });
      }
    }),
  );
}
