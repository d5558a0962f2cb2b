import { totalBytes, type Draft } from '../../pattern/draft';
import type { Edit } from '../../pattern/edit';
import type { JobRunner } from '../../worker/JobRunner';
import { ObservableDocument, type PatternDocument } from './PatternDocument';

const MAX_UNDO_STEPS = 2000;
const MAX_UNDO_BYTES = 128 * 2 ** 20;

/** `board` is what the open panel shows, for a reload. `unsaved` is the last drawing that is in no file. */
export type ScratchSlot = 'board' | 'unsaved';

export interface ScratchPorts {
  readonly jobs: JobRunner;
  /** Stores a draft for a later window, or empties the slot. */
  keep(slot: ScratchSlot, draft: Draft | undefined): void;
  /** Asks where, and writes a file. False if the user cancelled. */
  saveAs(draft: Draft): Promise<boolean>;
}

/** The start position that belongs to no file. A panel has no undo from VS Code, so this keeps its own. */
export class ScratchDocument extends ObservableDocument implements PatternDocument {
  private readonly past: Draft[] = [];
  private future: Draft[] = [];
  /** Drafts that exist outside the panel too, and so must not take the place of an unsaved drawing. */
  private readonly keptElsewhere = new WeakSet<Draft>();

  constructor(private readonly ports: ScratchPorts) {
    super();
  }

  open(draft: Draft): void {
    this.showDraft(draft);
    this.ports.keep('board', draft);
  }

  async edit(edit: Edit): Promise<void> {
    const before = this.draft;
    const after = before && (await this.ports.jobs.run('edit', { draft: before, edit }));
    if (!before || !after) return;
    if (edit.type === 'import') this.keptElsewhere.add(after);
    const { past } = this;
    past.push(before);
    this.future = [];
    while (past.length > MAX_UNDO_STEPS || (past.length > 1 && totalBytes(past) > MAX_UNDO_BYTES)) past.shift();
    this.change(after);
  }

  undo(): Promise<void> {
    return this.travel(this.past, this.future);
  }

  redo(): Promise<void> {
    return this.travel(this.future, this.past);
  }

  async save(): Promise<void> {
    const { draft } = this;
    if (!draft || !(await this.ports.saveAs(draft))) return;
    if (!this.keptElsewhere.has(draft) && this.draft === draft) this.ports.keep('unsaved', undefined);
    this.keptElsewhere.add(draft);
  }

  private travel(from: Draft[], to: Draft[]): Promise<void> {
    const next = from.pop();
    if (next && this.draft) {
      to.push(this.draft);
      this.change(next);
    }
    return Promise.resolve();
  }

  private change(draft: Draft): void {
    this.open(draft);
    if (!this.keptElsewhere.has(draft)) this.ports.keep('unsaved', draft);
  }
}
