import type { Cells } from '../../src/core/life/cells/tree';
import type { Pattern } from '../../src/core/life/pattern/pattern';

export interface Expectation {
  readonly generations: bigint;
  /** How the cells after that many differ from the right ones. */
  differences(cells: Cells): string[];
}

export interface Check {
  /** The file's path in Golly's collection. */
  readonly name: string;
  /** Undefined if there is no answer to compare with. Throws if the pattern was misread. */
  readonly expect: (pattern: Pattern) => Expectation | undefined;
}
