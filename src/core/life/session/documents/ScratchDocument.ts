import { type Draft, draftOf, sameDraftPosition } from '../../pattern/draft';
import type { Edit } from '../../pattern/edit';
import { NO_NOTES, withNotes } from '../../pattern/notes';
import { EMPTY_PATTERN } from '../../pattern/pattern';
import type { JobRunner } from '../../worker/JobRunner';
import { ObservableDocument, type PatternDocument } from './PatternDocument';
import type { ScratchStorage } from './ScratchStorage';
import { UndoHistory } from './UndoHistory';

export interface ScratchPorts {
  /** Names this panel's board in the storage. */
  readonly id: string;
  readonly jobs: JobRunner;
  readonly storage: ScratchStorage;
  /** Asks where, and writes a file. False if the user cancelled. */
  saveAs(draft: Draft): Promise<boolean>;
}

interface Version {
  readonly draft: Draft;
  /** The same object for all the versions of one drawing. Import and Clear start another. */
  readonly drawing: object;
  /** It exists outside the panel too, and so must not take the place of an unsaved drawing. */
  keptElsewhere: boolean;
}

/** The start position that belongs to no file. A panel has no undo from VS Code, so this keeps its own. */
export class ScratchDocument extends ObservableDocument implements PatternDocument {
  private history?: UndoHistory<Version>;
  private lastKept?: Version;

  constructor(private readonly ports: ScratchPorts) {
    super();
  }

  get id(): string {
    return this.ports.id;
  }

  /** For a new panel. */
  async openLastUnsaved(): Promise<void> {
    const draft = await this.ports.storage.readUnsaved();
    this.open(draft ?? draftOf(EMPTY_PATTERN), draft);
  }

  /** For a panel that has outlived its window or its host. */
  async restore(storedId: string | undefined): Promise<void> {
    const { storage } = this.ports;
    const [board, unsaved] = [await storage.readBoard(storedId), await storage.readUnsaved()];
    this.open(board ?? unsaved ?? draftOf(EMPTY_PATTERN), unsaved);
  }

  open(draft: Draft, lastUnsaved?: Draft): void {
    const first = { draft, drawing: {}, keptElsewhere: false };
    this.history = new UndoHistory(first, (version) => version.draft);
    if (lastUnsaved && sameDraftPosition(draft, lastUnsaved)) this.lastKept = first;
    this.showDraft(draft);
    this.ports.storage.keepBoard(this.id, draft);
    this.ports.storage.dropOldBoards();
  }

  async edit(edit: Edit): Promise<void> {
    const { history } = this;
    if (!history) return;
    const isImport = edit.type === 'import';
    const empties = edit.type === 'clear' || (edit.type === 'classic' && !edit.keepsCells);
    const before = history.current.draft;
    const edited = await this.ports.jobs.run('edit', { draft: before, edit });
    // The name of the last drawing does not belong to the next.
    const draft = empties ? withNotes(edited ?? before, NO_NOTES) : edited;
    if (!draft || (empties && draft === before)) return;
    const drawing = isImport || empties ? {} : history.current.drawing;
    history.push({ draft, drawing, keptElsewhere: isImport });
    this.change(history.current);
  }

  undo(): Promise<void> {
    return this.travel(-1);
  }

  redo(): Promise<void> {
    return this.travel(1);
  }

  async save(): Promise<void> {
    const version = this.history?.current;
    if (!version || !(await this.ports.saveAs(version.draft))) return;
    if (version === this.lastKept) this.ports.storage.forgetUnsaved();
    version.keptElsewhere = true;
  }

  private travel(steps: number): Promise<void> {
    const { history } = this;
    if (history?.goTo(history.position + steps)) this.change(history.current);
    // Steps that were too old to keep must not take presses of Redo.
    else history?.goTo(history.all.lastIndexOf(history.current));
    return Promise.resolve();
  }

  private change(version: Version): void {
    this.showDraft(version.draft);
    this.ports.storage.keepBoard(this.id, version.draft);
    if (version.keptElsewhere) return;
    this.ports.storage.keepUnsaved(version.draft, version.drawing === this.lastKept?.drawing);
    this.lastKept = version;
  }
}
