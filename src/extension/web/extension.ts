import * as vscode from 'vscode';
import { activateWith } from '../entry/activate';
import type { ExtensionExports } from '../entry/exports';

interface Module {
  exports: unknown;
}
type ModuleBody = (module: Module, hostModule: Module, exports: unknown, require: () => unknown) => void;

/** The web host's `require` knows only `vscode`. This runs a second file in the way that the host runs the first. */
async function loadModule(file: vscode.Uri): Promise<unknown> {
  const source = new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
  const names = ['module', 'hostModule', 'exports', 'require'];
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- The source is our own bundle.
  const body = new Function(...names, `${source}\n//# sourceURL=${file.toString(true)}`);
  const module = { exports: {} };
  (body as ModuleBody)(module, module, module.exports, () => vscode);
  return module.exports;
}

export function activate(context: vscode.ExtensionContext): ExtensionExports {
  return activateWith(context, (name) =>
    loadModule(vscode.Uri.joinPath(context.extensionUri, 'dist', 'web', `${name}.js`)),
  );
}
