import * as vscode from 'vscode';
import { differingSpan, type Replacement } from '../../../core/common/textSpan';
import { formatForName } from '../../../core/life/formats/format';
import type { TextPort } from '../../../core/life/session/documents/TextPatternDocument';
import { readPatternFile } from '../files/files';

const ports = new WeakMap<vscode.TextDocument, TextPort>();

/** What the file on disk would read as, in the document's encoding. */
export async function textOnDisk({ uri, encoding }: vscode.TextDocument): Promise<string> {
  return vscode.workspace.decode(await readPatternFile(uri), { encoding });
}

async function replaceSpan(document: vscode.TextDocument, { start, end, replacement }: Replacement): Promise<boolean> {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(document.positionAt(start), document.positionAt(end)), replacement);
  return vscode.workspace.applyEdit(edit);
}

/** The same object each time for one document. */
export function textPort(document: vscode.TextDocument): TextPort {
  const port = ports.get(document) ?? {
    get version(): number {
      return document.version;
    },
    get isUnsaved(): boolean {
      return document.isDirty;
    },
    text: () => document.getText(),
    replace: (span) => replaceSpan(document, span),
    save: async () => document.save(),
    // VS Code can revert only the active editor, so the file's text is put back as an edit, and saved.
    revert: async () => {
      if (!document.isDirty) return;
      const saved = await textOnDisk(document);
      if (await replaceSpan(document, differingSpan(document.getText(), saved))) await document.save();
    },
    onDidChange: (listener) => {
      const subscription = vscode.workspace.onDidChangeTextDocument((event) => {
        // The event also comes, without changes, when only the unsaved mark flips.
        if (event.document === document && event.contentChanges.length > 0) listener();
      });
      return () => void subscription.dispose();
    },
  };
  ports.set(document, port);
  return port;
}

export function isPatternText({ languageId, uri }: vscode.TextDocument): boolean {
  return languageId === 'life-pattern' || formatForName(uri.path)?.gzip === false;
}
