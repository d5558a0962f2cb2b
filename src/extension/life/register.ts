import * as vscode from 'vscode';
import type { Platform } from '../platform';
import { registerCommands } from './commands/commands';
import { registerDiagnostics } from './editors/diagnostics';
import { LifeEditor } from './editors/LifeEditor';
import { PatternEditor } from './editors/PatternEditor';
import { Jobs } from './Jobs';
import { Screens } from './page/Screens';
import { ScratchPanel } from './scratch/ScratchPanel';
import { ScratchStorage } from './scratch/ScratchStorage';
import { LIFE_EDITOR, PANEL_TYPE, PATTERN_EDITOR, type Services } from './services';

export function registerLife(context: vscode.ExtensionContext, platform: Platform): void {
  const services: Services = {
    extensionUri: context.extensionUri,
    platform,
    jobs: new Jobs(platform),
    screens: new Screens(),
  };
  // Each workspace has its own drawing, so that two windows do not overwrite each other's.
  const scratch = new ScratchPanel(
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
    ...registerCommands(services, scratch),
    registerDiagnostics(services.jobs),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('gameOfLife')) for (const screen of services.screens.all) screen.sendState();
    }),
  );
}
