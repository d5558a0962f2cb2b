import type { Cells } from '../life/cells/tree';
import type { Pattern } from '../life/pattern';
import { ruleNotices, type FileRule } from './fileRule';
import type { Notes } from './text/Notes';

/** What each format's reader returns. */
export interface Reading {
  readonly pattern: Pattern;
  readonly notices: string[];
  /** The lines of the name, author and comments, as typed. */
  readonly noteLines?: readonly string[];
  /** Everything after an RLE's `!`. */
  readonly trailer?: string;
  /** The file has History marks, which the pattern lacks. */
  readonly marked?: boolean;
}

export function makeReading(cells: Cells, fileRule: FileRule, notes: Notes, generation = 0n): Reading {
  const { rule, board, states } = fileRule;
  return {
    pattern: { cells, rule, board, generation, ...notes.about },
    notices: ruleNotices(fileRule),
    noteLines: notes.lines,
    marked: states > 2,
  };
}
