import type * as vscode from 'vscode';
import { activateWith } from '../entry/activate';
import type { ExtensionExports } from '../entry/exports';

export function activate(context: vscode.ExtensionContext): ExtensionExports {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` would not give the code at once.
  return activateWith(context, (name) => require(context.asAbsolutePath(`dist/${name}.js`)));
}
