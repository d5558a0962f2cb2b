import * as vscode from 'vscode';
import { sameFile } from '../files/files';
import { LIFE_EDITOR } from '../services';

/** Long enough for the unsaved marks to have caught up with an edit or a save. */
export const MARK_DELAY_MS = 300;

/** The tabs that show a file in one of these editors. `default` is the text editor. */
export function tabsOf(uri: vscode.Uri, ...editors: string[]): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => {
      if (input instanceof vscode.TabInputCustom) return editors.includes(input.viewType) && sameFile(input.uri, uri);
      return input instanceof vscode.TabInputText && editors.includes('default') && sameFile(input.uri, uri);
    });
}

/** A `.life` board is a view of the text too. */
export function textTabsOf(uri: vscode.Uri): vscode.Tab[] {
  return tabsOf(uri, 'default', LIFE_EDITOR);
}

const TAB_WAIT_MS = 2000;

/** As `tabsOf`, for a tab that VS Code is about to open. Empty if it does not. */
export function tabsOnceThere(uri: vscode.Uri, ...editors: string[]): Promise<vscode.Tab[]> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      subscription.dispose();
      resolve(tabsOf(uri, ...editors));
    };
    const check = (): unknown => tabsOf(uri, ...editors).length > 0 && finish();
    const timer = setTimeout(finish, TAB_WAIT_MS);
    const subscription = vscode.window.tabGroups.onDidChangeTabs(check);
    check();
  });
}
