import * as vscode from 'vscode';
import { problemOf, UserError } from '../../../core/common/errors';
import { Queue } from '../../../core/common/Queue';
import { LOSS_MESSAGES } from '../../../core/life/formats/losses';
import type { Draft } from '../../../core/life/pattern/draft';
import type { Edit } from '../../../core/life/pattern/edit';
import type { Contents } from '../../../core/life/session/documents/PatternDocument';
import type { JobRunner } from '../../../core/life/worker/JobRunner';
import { FileDocument } from './FileDocument';

/** An edit is worked out again each time that someone else's lands first. */
const MAX_ATTEMPTS = 20;

/** A `.life` file, whose text VS Code owns, together with its undo, saving and hot exit. */
export class TextPatternDocument extends FileDocument {
  private readonly edits = new Queue();
  private readonly subscription: vscode.Disposable;
  /** Our last edit. Its echo is known by its text, so that no one else's change can be mistaken for it. */
  private written?: { readonly text: string; readonly draft: Draft };
  private reading: Promise<void>;
  private readingCancellation?: AbortController;
  private shownVersion = -1;

  constructor(
    private readonly source: vscode.TextDocument,
    private readonly jobs: JobRunner,
  ) {
    super(source.uri);
    this.subscription = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // The event also comes, without changes, when only the unsaved mark flips.
      if (document === source && contentChanges.length > 0) this.reading = this.read();
    });
    this.reading = this.read();
  }

  edit(edit: Edit): Promise<void> {
    return this.edits.add(async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) if (await this.tryEdit(edit)) return this.reading;
      throw new UserError('the drawing could not be added, because the file is read-only or keeps changing');
    });
  }

  dispose(): void {
    this.subscription.dispose();
    this.readingCancellation?.abort();
  }

  private async tryEdit(edit: Edit): Promise<boolean> {
    await this.reading;
    const { source, draft, shownVersion } = this;
    if (!draft) throw new UserError('the drawing could not be added, because the text has an error');
    const edited = await this.jobs.run('editText', { text: source.getText(), draft, edit });
    if (!edited) return true;
    if (edited.losses.length > 0) throw new UserError(LOSS_MESSAGES.edit(edited.losses));
    if (source.version !== shownVersion) return false;

    const { start, end, replacement } = edited.span;
    const change = new vscode.WorkspaceEdit();
    change.replace(source.uri, new vscode.Range(source.positionAt(start), source.positionAt(end)), replacement);
    this.written = edited;
    return vscode.workspace.applyEdit(change);
  }

  private async read(): Promise<void> {
    this.readingCancellation?.abort();
    const { signal } = (this.readingCancellation = new AbortController());
    const { version } = this.source;
    const text = this.source.getText();
    const contents: Contents =
      this.written?.text === text
        ? { kind: 'ready', draft: this.written.draft, notices: [] }
        : await this.jobs.run('readText', text, { signal }).then(
            ({ draft, notices }) => ({ kind: 'ready', draft, notices }),
            (error: unknown) => ({ kind: 'broken', problem: problemOf(error) }),
          );
    if (signal.aborted) return;
    this.shownVersion = version;
    this.show(contents);
  }
}
