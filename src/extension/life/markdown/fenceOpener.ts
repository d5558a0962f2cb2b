// A preview cannot run a command or send us a message, and `vscode:` links do not work in every browser. But it can link
// to a file, and an editor of ours is asked even about a file that does not exist. So a fence's link names such a file.
import * as vscode from 'vscode';
import { showFailure } from '../dialogs';
import { fileName, sameFile } from '../files/files';
import type { Services } from '../services';
import { type PatternText, putOnBoard } from './running';

/** Both are in package.json too. */
const FENCE_OPENER = 'gameOfLife.fenceOpener';
const ENDING = '.life-fence';

export function fenceLink(id: string): string {
  return id + ENDING;
}

export function registerFenceOpener(
  services: Services,
  find: (id: string) => PatternText | undefined,
): vscode.Disposable {
  const { tabGroups } = vscode.window;
  const open = async (uri: vscode.Uri): Promise<void> => {
    const fence = find(fileName(uri).slice(0, -ENDING.length));
    if (!fence) return showFailure('this preview is out of date. Reopen it, and try again');
    const column = tabGroups.all.length === 1 ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    await putOnBoard(services, fence, column, false);
  };
  const close = (uri: vscode.Uri): void => {
    const isOurs = ({ input }: vscode.Tab): boolean =>
      input instanceof vscode.TabInputCustom && sameFile(input.uri, uri);
    tabGroups.close(tabGroups.all.flatMap(({ tabs }) => tabs).filter(isOurs), true).then(undefined, showFailure);
  };
  return vscode.window.registerCustomEditorProvider(FENCE_OPENER, {
    openCustomDocument: (uri: vscode.Uri) => ({ uri, dispose: () => undefined }),
    // Closing this tab loads the preview again. In code-server, a page that loads together with another can stay blank.
    resolveCustomEditor: async ({ uri }: vscode.CustomDocument) => {
      await open(uri);
      // VS Code reports an error if the tab closes before this has returned.
      setTimeout(() => close(uri));
    },
  });
}
