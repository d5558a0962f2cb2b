import { byteSize, type Cells } from '../../cells/tree';
import type { Draft } from '../../pattern/draft';

const MAX_UNDO_STEPS = 2000;
const MAX_UNDO_BYTES = 128 * 2 ** 20;

/**
 * The versions of a document, one for each undo step. VS Code counts the steps too and cannot be told to forget one, so
 * a version that is too old to keep gives its place to a later one, and undoing that step then changes nothing.
 */
export class UndoHistory<Version> {
  private versions: Version[];
  private at = 0;

  constructor(
    first: Version,
    private readonly draftIn: (version: Version) => Draft | undefined,
    private readonly maxBytes = MAX_UNDO_BYTES,
  ) {
    this.versions = [first];
  }

  /** How many steps lead to the current version. */
  get position(): number {
    return this.at;
  }

  get current(): Version {
    return this.versions[this.at];
  }

  get all(): readonly Version[] {
    return this.versions;
  }

  /** Drops what could be redone. `pinned` is kept however old it is. */
  push(version: Version, pinned?: Version): void {
    this.resetTo(this.at, this.current);
    this.at = this.versions.push(version) - 1;
    const oldest = this.oldestToKeep();
    this.versions = this.versions.map((old, index) => (index < oldest && old !== pinned ? this.versions[oldest] : old));
  }

  /** Returns whether that is another version. */
  goTo(position: number): boolean {
    const before = this.current;
    this.at = Math.min(Math.max(position, 0), this.versions.length - 1);
    return this.current !== before;
  }

  /** Makes the step at `position` the last one, and `version` its result. */
  resetTo(position: number, version: Version): void {
    this.goTo(position);
    this.versions.splice(this.at, Infinity, version);
  }

  replace(change: (version: Version) => Version): void {
    this.versions = this.versions.map(change);
  }

  /** The last step can always be undone, whatever it takes. */
  private oldestToKeep(): number {
    // Drafts that follow each other by a stroke share their base.
    const counted = new Set<Cells>();
    let bytes = 0;
    for (let index = this.at; index >= 0; index--) {
      const draft = this.draftIn(this.versions[index]);
      for (const cells of draft ? [draft.base, draft.patch] : []) {
        if (!counted.has(cells)) bytes += byteSize(cells);
        counted.add(cells);
      }
      const steps = this.at - index;
      if (steps > MAX_UNDO_STEPS || (steps > 1 && bytes > this.maxBytes)) return index + 1;
    }
    return 0;
  }
}
