// One file in a stand-in for VS Code, with real documents and a real session. The rules of the unsaved mark, the undo
// stack that a file's editors share, and what a revert does are those of VS Code 1.100.
import assert from 'node:assert/strict';
import { differingSpan, type Replacement } from '../../src/core/common/textSpan';
import type { UndoStep } from '../../src/core/life/session/documents/BytesDocument';
import { PatternFile, type PatternFilePorts } from '../../src/core/life/session/documents/PatternFile';
import { TextPatternDocument, type TextPort } from '../../src/core/life/session/documents/TextPatternDocument';
import { FakeOutside, TestSession } from './TestSession';

type Step = { undo(): unknown; redo(): unknown };

class FakeText implements TextPort {
  version = 0;
  private current: { text: string };
  private saved?: { text: string };
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly editor: FakeEditor,
    backup?: string,
  ) {
    this.current = { text: backup ?? editor.disk };
    if (backup === undefined) this.saved = this.current;
  }

  get isUnsaved(): boolean {
    return this.current !== this.saved;
  }

  text = () => this.current.text;

  async replace({ start, end, replacement }: Replacement): Promise<boolean> {
    const before = this.current;
    const after = { text: before.text.slice(0, start) + replacement + before.text.slice(end) };
    this.editor.push({ undo: () => this.become(before), redo: () => this.become(after) });
    this.become(after);
    return true;
  }

  async save(): Promise<boolean> {
    this.editor.disk = (this.saved = this.current).text;
    return true;
  }

  async revert(): Promise<void> {
    if (this.text() !== this.editor.disk) await this.replace(differingSpan(this.text(), this.editor.disk));
    this.saved = this.current;
  }

  onDidChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private become(next: { text: string }): void {
    this.current = next;
    this.version++;
    this.listeners.forEach((listener) => listener());
  }
}

/** What VS Code keeps of a document in the editor of bytes. */
class CustomModel {
  steps: UndoStep[] = [];
  index = -1;
  savePoint = -1;
  contentChanged = false;

  constructor(public fromBackup: boolean) {}

  get isDirty(): boolean {
    return this.contentChanged || (this.steps.length > 0 ? this.index !== this.savePoint : this.fromBackup);
  }

  push(step: UndoStep): Step {
    this.steps.splice(this.index + 1, Infinity, step);
    this.index = this.steps.length - 1;
    return {
      undo: () => this.index >= 0 && this.steps[this.index--]?.undo(),
      redo: () => this.index < this.steps.length - 1 && this.steps[++this.index].redo(),
    };
  }

  saved(): void {
    this.savePoint = this.index;
    this.contentChanged = this.fromBackup = false;
  }

  reverted(): void {
    this.index = this.savePoint;
    this.steps.splice(this.index + 1);
    this.contentChanged = this.fromBackup = false;
  }
}

export class FakeEditor {
  readonly outside = new FakeOutside();
  readonly warnings: string[] = [];
  board!: TestSession;
  /** Absent in the editor of `.life` texts. */
  file?: PatternFile;
  text?: FakeText;
  private model = new CustomModel(false);
  private past: Step[] = [];
  private future: Step[] = [];

  private constructor(
    public name: string,
    public disk: string,
  ) {}

  static async open(name: string, disk: string): Promise<FakeEditor> {
    const editor = new FakeEditor(name, disk);
    await editor.reopen();
    return editor;
  }

  get isMarked(): boolean {
    return this.text ? this.text.isUnsaved : this.model.isDirty;
  }

  push(step: Step): void {
    this.past.push(step);
    this.future = [];
  }

  /** Carries the intents out to the end. */
  async do(...intents: Parameters<TestSession['do']>): Promise<void> {
    for (const intent of intents)
      await this.board.session.handle(typeof intent === 'string' ? ({ type: intent } as never) : intent);
    await this.file?.bytes.followDisk();
    await this.board.do();
  }

  async changeOnDisk(text: string): Promise<void> {
    this.disk = text;
    if (this.text && !this.text.isUnsaved) await this.text.revert();
    await this.file?.bytes.followDisk();
    await this.board.do();
  }

  async revert(): Promise<void> {
    if (!this.isMarked) return;
    this.model.reverted();
    await (this.file ?? this.text)?.revert();
    await this.board.do();
  }

  async showText(shown: boolean): Promise<void> {
    this.text = shown ? new FakeText(this) : undefined;
    await this.file?.followTabs();
    // Closing a text ends its undo steps, and the extension then takes off a mark that was only the text's.
    if (!shown) [this.past, this.future] = [[], []];
    if (!shown && this.model.isDirty) await this.command('save');
    await this.board.do();
  }

  /** As after a rename, or with `fromBackup` a reload. */
  async reopen(fromBackup = false): Promise<void> {
    const drawing = this.model.isDirty ? this.file?.bytes.unsaved : undefined;
    const unsavedText = this.text?.isUnsaved ? this.text.text() : undefined;
    const isLife = this.name.endsWith('.life');
    this.board?.session.dispose();
    [this.past, this.future, this.model] = [[], [], new CustomModel(fromBackup && drawing !== undefined)];
    const text = (this.text = this.text || isLife ? new FakeText(this, unsavedText) : undefined);
    this.file = isLife ? undefined : new PatternFile(this.ports());
    await this.file?.revert();
    if (drawing) await this.file?.restore(drawing);
    await this.file?.followTabs();
    const document = this.file ?? new TextPatternDocument(text ?? assert.fail(), this.ports());
    this.board = await new TestSession(this.outside, document).withPage();
  }

  private ports(): PatternFilePorts {
    const { jobs, dialogs } = this.outside.ports({ send: () => {}, request: () => {} });
    return {
      jobs,
      confirm: dialogs.confirm,
      fileName: this.name,
      readOnlyReason: () => undefined,
      command: (name) => this.command(name),
      read: async () => Buffer.from(this.disk),
      write: async (bytes) => void (this.disk = Buffer.from(bytes).toString()),
      warn: (message) => this.warnings.push(message),
      addUndoStep: (step) => this.push(this.model.push(step)),
      markUnsaved: () => (this.model.contentChanged = true),
      openText: () => this.text,
    };
  }

  private async command(name: 'undo' | 'redo' | 'save'): Promise<void> {
    if (name === 'save') {
      await (this.file ? this.file.saveToFile() : this.text?.save());
      return this.model.saved();
    }
    const [from, to] = name === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const step = from.pop();
    if (!step) return;
    to.push(step);
    await step[name]();
    // The extension reverts a text that an undo has left unmarked and out of date.
    if (this.text && !this.text.isUnsaved) await this.text.revert();
  }
}
