import { type Canceller, newCanceller } from '../../../common/cancellation';
import { CancelledError, problemOf, UserError } from '../../../common/errors';
import { Queue } from '../../../common/Queue';
import type { Replacement } from '../../../common/textSpan';
import { LOSS_MESSAGES } from '../../formats/losses';
import type { Draft } from '../../pattern/draft';
import type { Edit } from '../../pattern/edit';
import { FileDocument, type FilePorts } from './FileDocument';
import type { Contents } from './PatternDocument';

/** A text that the editor owns. */
export interface TextPort {
  /** Grows with each change. */
  readonly version: number;
  readonly isUnsaved: boolean;
  text(): string;
  /** One undo step. False if the editor refuses it. */
  replace(span: Replacement): Promise<boolean>;
  /** False if it was not saved. The editor has then said why. */
  save(): Promise<boolean>;
  revert(): Promise<void>;
  /** Returns the function that stops listening. */
  onDidChange(listener: () => void): () => void;
}

/** The editor shows this for bytes that its encoding does not have, and would save it in their place. */
export const UNDECODED = '\ufffd';
/** An edit is worked out again each time that someone else's lands first. */
const MAX_ATTEMPTS = 20;

/** A pattern whose text VS Code owns, together with its undo, saving and hot exit. */
export class TextPatternDocument extends FileDocument<FilePorts> {
  private readonly edits = new Queue();
  private readonly stopListening: () => void;
  /** Our last edit. Its echo is known by its text, so that no one else's change can be mistaken for it. */
  private written?: { readonly text: string; readonly draft: Draft };
  private reading: Promise<void>;
  private readingCancellation?: Canceller;
  private shownVersion = -1;
  private mayKeepUndecoded = false;

  constructor(
    readonly source: TextPort,
    ports: FilePorts,
  ) {
    super(ports);
    this.stopListening = source.onDidChange(() => void (this.reading = this.read()));
    this.reading = this.read();
  }

  /** Settles once `contents` is that of the latest text. */
  async caughtUp(): Promise<void> {
    for (let awaited: Promise<void> | undefined; awaited !== this.reading;) await (awaited = this.reading);
  }

  edit(edit: Edit): Promise<void> {
    return this.edits.add(async () => {
      await this.checkEncoding();
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) if (await this.tryEdit(edit)) return this.caughtUp();
      throw new UserError('the drawing could not be added, because the file is read-only or keeps changing');
    });
  }

  dispose(): void {
    this.stopListening();
    this.readingCancellation?.abort();
  }

  private async checkEncoding(): Promise<void> {
    if (this.mayKeepUndecoded || !this.source.text().includes(UNDECODED)) return;
    const question = `Some letters in ${this.fileName} could not be read, and saving would lose them. Draw anyway?`;
    const detail = 'To keep them, show the text and run "Change File Encoding".';
    this.mayKeepUndecoded = (await this.ports.confirm(question, detail, 'Draw Anyway')) !== undefined;
    if (!this.mayKeepUndecoded) throw new CancelledError();
  }

  private async tryEdit(edit: Edit): Promise<boolean> {
    await this.caughtUp();
    const { source, draft, shownVersion, namedFormat: formatIfBlank } = this;
    if (!draft) throw new UserError('the drawing could not be added, because the text has an error');
    const edited = await this.ports.jobs.run('editText', { text: source.text(), draft, edit, formatIfBlank });
    if (!edited) return true;
    if (edited.losses.length > 0) throw new UserError(LOSS_MESSAGES.edit(this.fileName, edited.losses));
    if (source.version !== shownVersion) return false;
    this.written = edited;
    return source.replace(edited.span);
  }

  private async read(): Promise<void> {
    this.readingCancellation?.abort();
    const { signal } = (this.readingCancellation = newCanceller());
    const { version } = this.source;
    const text = this.source.text();
    const contents: Contents =
      this.written?.text === text
        ? { kind: 'ready', draft: this.written.draft, notices: [] }
        : await this.ports.jobs.run('readText', text, { signal }).then(
            (opened) => this.contentsOf(opened),
            (error: unknown) => ({ kind: 'broken', problem: problemOf(error) }),
          );
    if (signal.aborted) return;
    this.shownVersion = version;
    this.show(contents);
  }
}
