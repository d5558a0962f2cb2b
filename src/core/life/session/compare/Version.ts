import { type Canceller, type CancelSignal, newCanceller } from '../../../common/cancellation';
import { problemOf, UserError } from '../../../common/errors';
import { draftOf } from '../../pattern/draft';
import { EMPTY_PATTERN } from '../../pattern/pattern';
import { type Contents, ObservableDocument, type PatternDocument } from '../documents/PatternDocument';

/** Stands for a file that did not exist yet. It has no cells, and differs from the other version in nothing else. */
export const NO_VERSION = draftOf(EMPTY_PATTERN);

const refuse = (): Promise<never> => Promise.reject(new UserError('a version in a comparison cannot be changed'));

/** One side of a comparison. It is a document so that its rule file is found and followed as a board's is. */
export class Version extends ObservableDocument implements PatternDocument {
  readonly edit = refuse;
  readonly undo = refuse;
  readonly redo = refuse;
  readonly save = refuse;
  private reading?: Canceller;

  /** `read` gives the same object for as long as nothing has changed. */
  constructor(private readonly read: (signal: CancelSignal) => Promise<Contents>) {
    super();
  }

  /** Gives up a reading that is under way. */
  async refresh(): Promise<void> {
    this.reading?.abort();
    const { signal } = (this.reading = newCanceller());
    const contents = await this.read(signal).catch((error: unknown): Contents => ({
      kind: 'broken',
      problem: problemOf(error),
    }));
    if (!signal.aborted && contents !== this.contents) this.show(contents);
  }

  dispose(): void {
    this.reading?.abort();
  }
}
