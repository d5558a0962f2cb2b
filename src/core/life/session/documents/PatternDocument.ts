import type { Problem } from '../../../common/errors';
import type { Draft } from '../../pattern/draft';
import type { Edit } from '../../pattern/edit';

export type Contents =
  | { readonly kind: 'loading' }
  | { readonly kind: 'broken'; readonly problem: Problem }
  | { readonly kind: 'ready'; readonly draft: Draft; readonly notices: readonly string[] };

export function draftIn(contents: Contents): Draft | undefined {
  return contents.kind === 'ready' ? contents.draft : undefined;
}

/** Owns a start position: a text file, a file of bytes, or the scratch board's memory. Running never changes it. */
export interface PatternDocument {
  readonly contents: Contents;
  /** Absent for the scratch board. */
  readonly fileName?: string;
  /** Present only for the scratch board. */
  readonly id?: string;
  /** Why it cannot be edited, as a sentence, if so. */
  readonly readOnlyReason?: string;
  /** One undo step, made on the pattern as earlier edits left it. `contents` is current once this settles. */
  edit(edit: Edit): Promise<void>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  /** It may wait for the user. */
  save(): Promise<void>;
  /** Returns the function that stops listening. */
  onDidChange(listener: () => void): () => void;
}

/** The part that all documents share: their contents, and who hears of a change. */
export abstract class ObservableDocument {
  private current: Contents = { kind: 'loading' };
  private readonly listeners = new Set<() => void>();

  get contents(): Contents {
    return this.current;
  }

  get draft(): Draft | undefined {
    return draftIn(this.current);
  }

  onDidChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected show(contents: Contents): void {
    this.current = contents;
    for (const listener of this.listeners) listener();
  }

  protected showDraft(draft: Draft): void {
    this.show({ kind: 'ready', draft, notices: [] });
  }
}
