import { byteSize } from '../../cells/tree';
import type { Pattern } from '../../pattern/pattern';
import { ObservableDocument, type Change } from './PatternDocument';

const MAX_UNDO_STEPS = 2000;
const MAX_UNDO_BYTES = 128 * 2 ** 20;

/** The scratch panel's start position. A panel has no undo from VS Code, so this keeps its own. */
export class ScratchDocument extends ObservableDocument {
  private readonly past: Pattern[] = [];
  private future: Pattern[] = [];

  open(pattern: Pattern): void {
    this.show({ kind: 'ready', pattern, notices: [] });
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- so that a change that throws rejects
  async edit(_label: string, change: Change): Promise<void> {
    const before = this.pattern;
    const after = before && change(before);
    if (!before || !after || after === before) return;
    this.past.push(before);
    this.future = [];
    let bytes = this.past.reduce((sum, { cells }) => sum + byteSize(cells), 0);
    while (this.past.length > MAX_UNDO_STEPS || (bytes > MAX_UNDO_BYTES && this.past.length > 1)) {
      bytes -= byteSize(this.past[0].cells);
      this.past.shift();
    }
    this.open(after);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Pattern[], to: Pattern[]): void {
    const next = from.pop();
    if (!next || !this.pattern) return;
    to.push(this.pattern);
    this.open(next);
  }
}
