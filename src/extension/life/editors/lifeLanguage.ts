import * as vscode from 'vscode';

const JSON_SERVICE = 'vscode.json-language-features';

/**
 * A `.life` text has a language of its own, which wakes the extension and gives the file our icon. package.json asks
 * VS Code's JSON service to serve that language too, with our schema, but the service does not wake for it.
 */
export function showLifeTextsAsJson(): vscode.Disposable {
  const wakeService = (document: vscode.TextDocument): void => {
    if (document.languageId !== 'life-json') return;
    const service = vscode.extensions.getExtension(JSON_SERVICE);
    // In a remote window it runs in another extension host, and only a language of its own can wake it there.
    const waking: Thenable<unknown> =
      service?.activate() ?? vscode.languages.setTextDocumentLanguage(document, 'jsonc');
    // The text may have been closed meanwhile.
    waking.then(undefined, () => undefined);
  };
  vscode.workspace.textDocuments.forEach(wakeService);
  return vscode.workspace.onDidOpenTextDocument(wakeService);
}
