import * as v from 'valibot';
import * as vscode from 'vscode';
import { RULE_ENDINGS, type RulePlace } from '../../../core/life/rules/files/findRuleFiles';
import type { RuleFilePorts } from '../../../core/life/session/ports';
import { showAsText } from '../editors/opening';
import { fileName, folderOf } from '../files/files';
import type { Services } from '../services';
import { folderPlace, workspacePlace } from './places';
import { configuredFolders, workspaceRoots } from './ruleFolders';

const RULE_FILES = `*{${RULE_ENDINGS.join()}}`;
const IMPORTS_KEY = 'gameOfLife.importedRules';
const MAX_IMPORTS = 20;

/** Each is a rule's name, and the address of the folder that its pattern was imported from. */
const storedImports = v.fallback(v.array(v.tuple([v.string(), v.string()])), []);

/** For the board of a file, or without one for the scratch board, which remembers its imports over a reload. */
export function ruleFilePorts({ platform, workspaceState }: Services, file?: vscode.Uri): RuleFilePorts {
  let imports = file ? [] : v.parse(storedImports, workspaceState.get(IMPORTS_KEY));
  // An older version of a file, as git shows it, goes by the rule that lies beside the file.
  const onDisk = file?.scheme === 'git' || file?.scheme === 'untitled' ? besideWorkspace(file) : file;
  const beside = onDisk?.path.startsWith('/') ? [folderOf(onDisk)] : [];
  const importedFrom = (name: string): vscode.Uri[] =>
    imports.filter(([rule]) => rule === name).map(([, folder]) => vscode.Uri.parse(folder));
  const gollys = (): vscode.Uri[] => platform.gollyRuleFolders?.() ?? [];

  return {
    placesFor: (name): RulePlace[] => {
      const roots = workspaceRoots();
      return [
        ...beside.map((folder) => folderPlace(folder, "the pattern's folder")),
        ...importedFrom(name).map((folder) => folderPlace(folder)),
        ...(roots.length > 0 ? [workspacePlace(roots)] : []),
        ...configuredFolders(platform).map((folder) => folderPlace(folder)),
        ...gollys().map((folder) => ({ ...folderPlace(folder), isGollys: true })),
      ];
    },
    watch: (name, changed) =>
      watchRuleFiles(() => [...beside, ...importedFrom(name), ...configuredFolders(platform), ...gollys()], changed),
    noteImport: (name, folder) => {
      const others = imports.filter(([rule]) => rule !== name).slice(1 - MAX_IMPORTS);
      imports = folder ? [...others, [name, folder]] : others;
      if (!file) void workspaceState.update(IMPORTS_KEY, imports);
    },
    open: (address, problem) => showAsText(vscode.Uri.parse(address), { ...problem, code: 'badRule' }),
    openSetting: async () =>
      void (await vscode.commands.executeCommand('workbench.action.openSettings', 'gameOfLife.ruleFolders')),
  };
}

function besideWorkspace({ path }: vscode.Uri): vscode.Uri | undefined {
  return workspaceRoots().at(0)?.with({ path });
}

function watchRuleFiles(folders: () => vscode.Uri[], changed: (fileName?: string) => void): () => void {
  const { workspace } = vscode;
  const fileChanged = (uri: vscode.Uri): void => changed(fileName(uri));
  const watch = (pattern: vscode.GlobPattern): vscode.Disposable => {
    const watcher = workspace.createFileSystemWatcher(pattern);
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) event(fileChanged);
    return watcher;
  };
  const watchFolders = (): vscode.Disposable =>
    vscode.Disposable.from(...folders().map((folder) => watch(new vscode.RelativePattern(folder, RULE_FILES))));
  let wasFocused = vscode.window.state.focused;
  let folderWatchers = watchFolders();
  const placesChanged = (): void => {
    folderWatchers.dispose();
    folderWatchers = watchFolders();
    changed();
  };
  const subscriptions = vscode.Disposable.from(
    watch(`**/${RULE_FILES}`),
    // Not every file system can be watched, and a watcher tells nothing of the files in a folder that is moved.
    workspace.onDidSaveTextDocument(({ uri }) => fileChanged(uri)),
    workspace.onDidCreateFiles(() => changed()),
    workspace.onDidRenameFiles(() => changed()),
    workspace.onDidDeleteFiles(() => changed()),
    vscode.window.onDidChangeWindowState(({ focused }) => {
      if (focused && !wasFocused) changed();
      wasFocused = focused;
    }),
    workspace.onDidChangeWorkspaceFolders(placesChanged),
    workspace.onDidGrantWorkspaceTrust(placesChanged),
    workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('gameOfLife.ruleFolders') && placesChanged(),
    ),
  );
  return () => {
    subscriptions.dispose();
    folderWatchers.dispose();
  };
}
