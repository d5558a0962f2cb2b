import type * as vscode from 'vscode';
import { TextPatternDocument } from '../../../core/life/session/documents/TextPatternDocument';
import { openScreen } from '../page/openScreen';
import type { Services } from '../services';
import { filePorts } from './filePorts';
import { openUntitled } from './opening';
import { textPort } from './textPort';

/** The editor of `.life` files. Two editors on one file share its document, and so its queue of edits. */
export class LifeEditor implements vscode.CustomTextEditorProvider {
  private readonly open = new Map<vscode.TextDocument, { readonly document: TextPatternDocument; editors: number }>();

  constructor(private readonly services: Services) {}

  resolveCustomTextEditor(source: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    if (source.isUntitled && source.getText() === '') {
      return void openUntitled(source.uri, panel.viewColumn).then(() => void panel.dispose());
    }
    const shared = this.open.get(source) ?? {
      document: new TextPatternDocument(textPort(source), filePorts(this.services, source.uri)),
      editors: 0,
    };
    this.open.set(source, shared);
    shared.editors++;
    openScreen(this.services, panel, shared.document, source.uri);
    panel.onDidDispose(() => {
      if (--shared.editors > 0) return;
      shared.document.dispose();
      this.open.delete(source);
    });
  }
}
