// What answers VS Code until the games are loaded. All but the custom editors follows from package.json.
import * as vscode from 'vscode';
import { LIFE_EDITOR, PATTERN_EDITOR, ZIP_EDITOR } from '../life/services';
import type { Games } from './games';

interface Manifest {
  readonly activationEvents: readonly string[];
  readonly contributes: { readonly commands: readonly { readonly command: string }[] };
}

type Load = () => Promise<Games>;

function namesAfter(prefix: string, { activationEvents }: Manifest): string[] {
  return activationEvents.filter((event) => event.startsWith(prefix)).map((event) => event.slice(prefix.length));
}

/** Each loads the games, which put the real command in its place, and then runs that. */
function standInCommands({ contributes }: Manifest, load: Load): vscode.Disposable[] {
  return contributes.commands.map(({ command }) =>
    vscode.commands.registerCommand(command, async (...args: unknown[]) => {
      await load();
      return vscode.commands.executeCommand(command, ...args);
    }),
  );
}

/** VS Code keeps a restored panel waiting until its serializer is registered, so seeing its tab is enough. */
function watchForOurOwn(manifest: Manifest, wake: () => void): vscode.Disposable[] {
  const languages = namesAfter('onLanguage:', manifest);
  const panels = namesAfter('onWebviewPanel:', manifest);
  const checkText = ({ languageId }: vscode.TextDocument): void =>
    languages.includes(languageId) ? wake() : undefined;
  const checkTab = ({ input }: vscode.Tab): void => {
    if (input instanceof vscode.TabInputWebview && panels.some((type) => input.viewType.endsWith(type))) wake();
    // Not every editor of ours has a forwarder.
    if (input instanceof vscode.TabInputCustom && input.viewType.startsWith('gameOfLife.')) wake();
  };
  const checkTabs = (): void => vscode.window.tabGroups.all.forEach(({ tabs }) => tabs.forEach(checkTab));
  queueMicrotask(() => {
    vscode.workspace.textDocuments.forEach(checkText);
    checkTabs();
  });
  return [
    vscode.workspace.onDidOpenTextDocument(checkText),
    vscode.window.tabGroups.onDidChangeTabs(({ opened }) => opened.forEach(checkTab)),
    // The tabs of a group that is new come with no event of their own.
    vscode.window.tabGroups.onDidChangeTabGroups(checkTabs),
  ];
}

/** Dispose of these just before the games register their own. */
export function registerStandIns(context: vscode.ExtensionContext, load: Load): vscode.Disposable {
  const manifest = context.extension.packageJSON as Manifest;
  const wake = (): void => void load().catch(console.error);
  return vscode.Disposable.from(...standInCommands(manifest, load), ...watchForOurOwn(manifest, wake));
}

function forwardPatternEditor(viewType: typeof PATTERN_EDITOR | typeof ZIP_EDITOR, load: Load): vscode.Disposable {
  const changes = new vscode.EventEmitter<vscode.CustomDocumentContentChangeEvent>();
  let real: vscode.CustomEditorProvider;
  const forwarder: vscode.CustomEditorProvider = {
    onDidChangeCustomDocument: changes.event,
    // All the other calls are about a document that this one has opened.
    openCustomDocument: async (...args) => {
      const provider = (await load()).editors[viewType];
      if (provider !== real) provider.onDidChangeCustomDocument((event) => changes.fire(event));
      return (real = provider).openCustomDocument(...args);
    },
    resolveCustomEditor: (...args) => real.resolveCustomEditor(...args),
    saveCustomDocument: (...args) => real.saveCustomDocument(...args),
    saveCustomDocumentAs: (...args) => real.saveCustomDocumentAs(...args),
    revertCustomDocument: (...args) => real.revertCustomDocument(...args),
    backupCustomDocument: (...args) => real.backupCustomDocument(...args),
  };
  const options = { supportsMultipleEditorsPerDocument: true };
  return vscode.Disposable.from(changes, vscode.window.registerCustomEditorProvider(viewType, forwarder, options));
}

/** These stay, and pass each call on. The tab of a diff does not tell which editors it is waiting for. */
export function forwardEditors(load: Load): vscode.Disposable[] {
  const lifeEditor: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor: async (...args) => (await load()).editors[LIFE_EDITOR].resolveCustomTextEditor(...args),
  };
  return [
    vscode.window.registerCustomEditorProvider(LIFE_EDITOR, lifeEditor),
    forwardPatternEditor(PATTERN_EDITOR, load),
    forwardPatternEditor(ZIP_EDITOR, load),
  ];
}
