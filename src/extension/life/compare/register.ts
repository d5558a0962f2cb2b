import * as vscode from 'vscode';
import { UserError } from '../../../core/common/errors';
import type { VersionAddress } from '../../../core/life/session/compare/messages';
import { showFailure } from '../dialogs';
import { isPatternText } from '../editors/textPort';
import { sameFile } from '../files/files';
import { workspaceRoots } from '../rules/ruleFolders';
import type { Services } from '../services';
import { chooseOther } from './chooseOther';
import { COMPARISON_PANEL, ComparisonPanels } from './ComparisonPanels';
import { joinBoardsSideBySide } from './sideBySide';
import { fileOf } from './versions';

/** The Explorer and a title bar give a file, and Source Control an object that has one. */
function fileIn(argument: unknown): vscode.Uri | undefined {
  const file = (argument as { resourceUri?: unknown } | null | undefined)?.resourceUri ?? argument;
  return file instanceof vscode.Uri ? file : undefined;
}

/** A version that git shows stands for the file itself. */
function workingFile(file: vscode.Uri): vscode.Uri {
  if (file.scheme !== 'git') return file;
  return (workspaceRoots().at(0) ?? vscode.Uri.file('/')).with({ path: file.path });
}

const current = (file: vscode.Uri | undefined): VersionAddress =>
  file ? { kind: 'current', file: file.toString() } : { kind: 'scratch' };

export function registerComparisons(services: Services): vscode.Disposable {
  const panels = new ComparisonPanels(services);
  // A menu of Source Control cannot ask for a file's name. This keeps ours out of projects that have no patterns.
  void vscode.commands.executeCommand('setContext', 'gameOfLife.isInUse', true);

  /** The file that the user is looking at. Nothing stands for the scratch board. */
  const activeFile = (): vscode.Uri | undefined => {
    const [screen, text] = [services.screens.active, vscode.window.activeTextEditor?.document];
    if (panels.active) return fileOf(panels.active.after);
    if (text && isPatternText(text) && !screen?.panel.active) return text.uri;
    if (!screen) throw new UserError('open a pattern file first');
    return screen.uri;
  };
  /** The scratch board's title bar gives an address of VS Code's own, which is no file. */
  const fileMeantBy = (from: unknown): vscode.Uri | undefined => {
    const given = fileIn(from);
    return given?.scheme === 'webview-panel' ? undefined : (given ?? activeFile());
  };
  const withEarlier = (kind: 'saved' | 'committed') => (from: unknown) => {
    const given = fileMeantBy(from);
    if (!given) throw new UserError('the scratch board belongs to no file, so it has no earlier version');
    const file = workingFile(given);
    panels.show({ before: { kind, file: file.toString() }, after: current(file) });
  };
  /** If two files are selected in the Explorer, there is no need to ask. */
  const withOther = async (from: unknown, selection: unknown): Promise<void> => {
    const file = fileMeantBy(from);
    const selected = Array.isArray(selection) ? selection.flatMap((each) => fileIn(each) ?? []) : [];
    const other =
      (file && selected.length === 2 && selected.find((each) => !sameFile(each, file))) || (await chooseOther(file));
    if (other) panels.show({ before: current(other), after: current(file) });
  };

  const commands = {
    compareWithLastCommit: withEarlier('committed'),
    compareWithSaved: withEarlier('saved'),
    compareWith: withOther,
  };
  return vscode.Disposable.from(
    vscode.window.registerWebviewPanelSerializer(COMPARISON_PANEL, panels),
    joinBoardsSideBySide(services, (before, after) => panels.show({ before: current(before), after: current(after) })),
    ...Object.entries(commands).map(([name, command]) =>
      vscode.commands.registerCommand(`gameOfLife.${name}`, async (from: unknown, selection: unknown) => {
        try {
          await command(from, selection);
        } catch (error) {
          showFailure(error);
        }
      }),
    ),
  );
}
