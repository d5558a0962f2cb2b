import * as vscode from 'vscode';
import { formatForName } from '../../../core/life/formats/format';
import { fileName, folderOf, sameFile } from '../files/files';
import { PATTERN_FILTERS } from '../files/importing';

/** A folder may hold thousands, and Browse reaches the rest. */
const MAX_NEIGHBOURS = 500;

type Choice = vscode.QuickPickItem & { readonly uri?: vscode.Uri };

function openFiles(): vscode.Uri[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .flatMap(({ input }) =>
      input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText ? input.uri : [],
    );
}

async function patternsIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return entries
    .filter(([name, type]) => type & vscode.FileType.File && formatForName(name))
    .map(([name]) => name)
    .sort()
    .slice(0, MAX_NEIGHBOURS)
    .map((name) => vscode.Uri.joinPath(folder, name));
}

/** Asks which file to compare a file with, or without one the scratch board. The open patterns come first. */
export async function chooseOther(file: vscode.Uri | undefined): Promise<vscode.Uri | undefined> {
  const folder = file && file.scheme !== 'untitled' ? folderOf(file) : vscode.workspace.workspaceFolders?.at(0)?.uri;
  const near = [...openFiles(), ...(folder ? await patternsIn(folder) : [])].filter(
    (uri) => formatForName(uri.path) && !(file && sameFile(uri, file)),
  );
  const choices = [...new Map(near.map((uri) => [uri.toString(), uri])).values()].map((uri): Choice => {
    const path = vscode.workspace.asRelativePath(uri);
    return { uri, label: fileName(uri), description: path.slice(0, Math.max(0, path.lastIndexOf('/'))) };
  });
  const title = `Compare ${file ? fileName(file) : 'the scratch board'} with`;
  const browse: Choice = { label: '$(folder-opened) Browse…', alwaysShow: true };
  // A board takes the focus back a moment after the palette closes.
  const options = { title, placeHolder: 'The version to count the changes from', ignoreFocusOut: true };
  const choice = choices.length > 0 ? await vscode.window.showQuickPick([...choices, browse], options) : browse;
  if (choice !== browse) return choice?.uri;
  return (
    await vscode.window.showOpenDialog({ title, openLabel: 'Compare', filters: PATTERN_FILTERS, defaultUri: folder })
  )?.[0];
}
