import type { Rect } from '../geometry/rect';
import { type Draft, isSmallDraft, patternOf } from '../pattern/draft';
import { positionKey } from '../pattern/pattern';

const MAX_STEPS = 4000;

const largeKeys = new WeakMap<Draft, string>();
let largeDrafts = 0;

/** Equal keys mean equal positions. Undoing a text makes a new draft, so a small one is known by its contents. */
export function keyOf(draft: Draft | undefined): string {
  if (!draft) return '';
  if (isSmallDraft(draft)) return positionKey(patternOf(draft));
  const key = largeKeys.get(draft) ?? `large ${++largeDrafts}`;
  largeKeys.set(draft, key);
  return key;
}

/** A position's key, and what was selected on it. */
export interface Selected {
  readonly key: string;
  readonly area?: Rect;
}

/** What was selected before and after each edit. VS Code undoes a file without telling which step that is. */
export class SelectionMemory {
  private readonly steps = new Map<string, { readonly before?: Rect; readonly after?: Rect }>();

  record(before: Selected, after: Selected): void {
    const { steps } = this;
    const step = `${before.key} to ${after.key}`;
    steps.delete(step);
    if (before.area ?? after.area) steps.set(step, { before: before.area, after: after.area });
    for (const oldest of steps.keys()) {
      if (steps.size <= MAX_STEPS) break;
      steps.delete(oldest);
    }
  }

  /** The selection that goes with an undo or a redo. Any other change has none, since other cells lie there now. */
  recall(from: string, to: string): Rect | undefined {
    const undone = this.steps.get(`${to} to ${from}`);
    return undone ? undone.before : this.steps.get(`${from} to ${to}`)?.after;
  }
}
