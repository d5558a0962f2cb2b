import * as vscode from 'vscode';
import { BoardScreen } from '../page/BoardScreen';
import { PATTERN_EDITOR, type Services } from '../services';
import { TextPatternDocument } from './TextPatternDocument';

/**
 * A custom text editor on an untitled document gets no unsaved mark, and VS Code 1.114 reverts each edit to it. So a
 * new pattern stays in the byte-based editor until it is first saved.
 */
export function openUntitled(uri: vscode.Uri, column?: vscode.ViewColumn): Thenable<unknown> {
  return vscode.commands.executeCommand('vscode.openWith', uri, PATTERN_EDITOR, column);
}

/** The editor of `.life` files. Two editors on one file share its document, and so its queue of edits. */
export class LifeEditor implements vscode.CustomTextEditorProvider {
  private readonly open = new Map<vscode.TextDocument, { readonly document: TextPatternDocument; editors: number }>();

  constructor(private readonly services: Services) {}

  resolveCustomTextEditor(source: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    if (source.isUntitled && source.getText() === '') {
      return void openUntitled(source.uri, panel.viewColumn).then(() => void panel.dispose());
    }
    const shared = this.open.get(source) ?? {
      document: new TextPatternDocument(source, this.services.jobs),
      editors: 0,
    };
    this.open.set(source, shared);
    shared.editors++;
    new BoardScreen(this.services, panel, shared.document, source.uri);
    panel.onDidDispose(() => {
      if (--shared.editors > 0) return;
      shared.document.dispose();
      this.open.delete(source);
    });
  }
}
