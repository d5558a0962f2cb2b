import type { Problem } from '../../../common/errors';
import type { Pattern } from '../../pattern/pattern';

export type Contents =
  | { readonly kind: 'loading' }
  | { readonly kind: 'broken'; readonly problem: Problem }
  | { readonly kind: 'ready'; readonly pattern: Pattern; readonly notices: readonly string[] };

/** May throw a `UserError`. Returning the same pattern makes no edit. */
export type Change = (pattern: Pattern) => Pattern;

/** Owns a start position: a text file, a file of bytes, or the scratch panel's memory. Running never changes it. */
export interface PatternDocument {
  readonly contents: Contents;
  /** Why it cannot be edited, as a sentence, if so. */
  readonly readOnlyReason?: string;
  /** One undo step. `change` sees the pattern as earlier edits left it, and `contents` is current once this settles. */
  edit(label: string, change: Change): Promise<void>;
  /** Returns the function that stops listening. */
  onDidChange(listener: () => void): () => void;
}

/** The part that all documents share: their contents, and who hears of a change. */
export abstract class ObservableDocument implements PatternDocument {
  private current: Contents = { kind: 'loading' };
  private readonly listeners = new Set<() => void>();

  get contents(): Contents {
    return this.current;
  }

  get pattern(): Pattern | undefined {
    return this.current.kind === 'ready' ? this.current.pattern : undefined;
  }

  abstract edit(label: string, change: Change): Promise<void>;

  onDidChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected show(contents: Contents): void {
    this.current = contents;
    for (const listener of this.listeners) listener();
  }
}
