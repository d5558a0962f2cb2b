import * as vscode from 'vscode';
import { problemOf, UserError } from '../../../core/common/errors';
import { Queue } from '../../../core/common/Queue';
import { differingSpan } from '../../../core/common/textSpan';
import { LOSS_MESSAGES } from '../../../core/life/formats/losses';
import type { Pattern } from '../../../core/life/pattern/pattern';
import { ObservableDocument, type Change, type Contents } from '../../../core/life/session/documents/PatternDocument';
import { readOnlyReasonFor } from '../files/files';
import type { Jobs } from '../Jobs';

/** An edit is worked out again each time that someone else's lands first. */
const MAX_ATTEMPTS = 20;

/** A `.life` file, whose text VS Code owns, together with its undo, saving and hot exit. */
export class TextPatternDocument extends ObservableDocument {
  readonly readOnlyReason: string | undefined;
  private readonly edits = new Queue();
  private readonly subscription: vscode.Disposable;
  /** Our last edit. Its echo is known by its text, so that no one else's change can be mistaken for it. */
  private written?: { readonly text: string; readonly pattern: Pattern };
  private reading: Promise<void>;
  private readingCancellation?: vscode.CancellationTokenSource;
  private shownVersion = -1;

  constructor(
    private readonly source: vscode.TextDocument,
    private readonly jobs: Jobs,
  ) {
    super();
    this.readOnlyReason = readOnlyReasonFor(source.uri);
    this.subscription = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // The event also comes, without changes, when only the unsaved mark flips.
      if (document === source && contentChanges.length > 0) this.reading = this.read();
    });
    this.reading = this.read();
  }

  edit(_label: string, change: Change): Promise<void> {
    return this.edits.add(async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) if (await this.tryEdit(change)) return this.reading;
      throw new UserError('the drawing could not be added, because the file is read-only or keeps changing');
    });
  }

  dispose(): void {
    this.subscription.dispose();
    this.readingCancellation?.cancel();
  }

  private async tryEdit(change: Change): Promise<boolean> {
    await this.reading;
    const { source, pattern: before, shownVersion } = this;
    if (!before) throw new UserError('the drawing could not be added, because the text has an error');
    const pattern = change(before);
    if (pattern === before) return true;

    const oldText = source.getText();
    const { text, losses } = await this.jobs.rewriteText(oldText, pattern);
    if (losses.length > 0) throw new UserError(LOSS_MESSAGES.edit(losses));
    if (source.version !== shownVersion) return false;
    const { start, end, replacement } = differingSpan(oldText, text);
    const edit = new vscode.WorkspaceEdit();
    edit.replace(source.uri, new vscode.Range(source.positionAt(start), source.positionAt(end)), replacement);
    this.written = { text, pattern };
    return vscode.workspace.applyEdit(edit);
  }

  private async read(): Promise<void> {
    this.readingCancellation?.cancel();
    const { token } = (this.readingCancellation = new vscode.CancellationTokenSource());
    const { version } = this.source;
    const text = this.source.getText();
    const contents: Contents =
      this.written?.text === text
        ? { kind: 'ready', pattern: this.written.pattern, notices: [] }
        : await this.jobs.readText(text, { token }).then(
            ({ pattern, notices }) => ({ kind: 'ready', pattern, notices }),
            (error: unknown) => ({ kind: 'broken', problem: problemOf(error) }),
          );
    if (token.isCancellationRequested) return;
    this.shownVersion = version;
    this.show(contents);
  }
}
