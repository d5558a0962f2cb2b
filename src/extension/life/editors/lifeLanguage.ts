import * as vscode from 'vscode';

/**
 * A `.life` text starts in a language of its own, which wakes the extension, and then becomes JSON with Comments, which
 * brings colours and the schema. Waking on that language would start the extension in every window.
 */
export function showLifeTextsAsJson(): vscode.Disposable {
  const switchLanguage = (document: vscode.TextDocument): void => {
    // It fails only if the document has been closed meanwhile.
    if (document.languageId === 'life-json')
      vscode.languages.setTextDocumentLanguage(document, 'jsonc').then(undefined, () => undefined);
  };
  vscode.workspace.textDocuments.forEach(switchLanguage);
  return vscode.workspace.onDidOpenTextDocument(switchLanguage);
}
