import { Examiner, type Verdict } from '../core/life/analysis/marking/Examiner';
import { summaryOf } from '../core/life/analysis/marking/summary';
import { hasWalls, withoutMarks } from '../core/life/pattern/marks';
import { optionsOf, wholeOf } from './arguments';
import type { Contents } from './contents';
import { guarded } from './LifeError';
import { Pattern } from './Pattern';
import type { Comparison } from './results';
import { Run } from './Run';
import type { RunOptions, Whole } from './types';

export interface CompareOptions extends RunOptions {
  /** How far to advance the expected pattern first. The default is 0. */
  readonly generations?: Whole;
  /** Whether to ignore position. */
  readonly anywhere?: boolean;
}

/** A whole class is compared with one pattern, which is then run only once. */
const examiners = new WeakMap<Contents, { readonly generations: bigint; readonly examiner: Examiner }>();

function liveCellsOf(contents: Contents): Contents {
  return hasWalls(contents) ? contents : withoutMarks(contents);
}

function examinerFor(expected: Contents, options: CompareOptions): Examiner {
  const generations = wholeOf(options.generations ?? 0, 'the generations', 0n);
  const known = examiners.get(expected);
  if (known?.generations === generations) return known.examiner;
  const start = liveCellsOf(expected);
  const run = new Run(start, options);
  run.advance(generations);
  const examiner = new Examiner(start, run.contents());
  run.end();
  examiners.set(expected, { generations, examiner });
  return examiner;
}

/** How the cells differ, and which mistake would give just that. The fields are those of `life compare --json`. */
export function comparePatterns(expected: Pattern, actual: Pattern, options: CompareOptions = {}): Comparison {
  const answer = liveCellsOf(Pattern.contentsOf(actual));
  const examiner = examinerFor(Pattern.contentsOf(expected), optionsOf(options));
  return guarded(() => fieldsOf(examiner.examine(answer, Boolean(options.anywhere))));
}

function fieldsOf(verdict: Verdict): Comparison {
  const { counts, first } = verdict;
  const matches = verdict.matches.map(({ generation, edges, shift }) => ({
    ...(generation !== undefined && { generation: String(generation) }),
    ...(edges && { edges }),
    ...(shift && { shift: { dx: String(shift.x), dy: String(shift.y) } }),
  }));
  return {
    same: !first,
    added: String(counts.added),
    removed: String(counts.removed),
    ...(counts.changed > 0n && { changed: String(counts.changed) }),
    ...(first && { first: { row: String(first.row), column: String(first.column) } }),
    ...(matches.length > 0 && { matches }),
    summary: summaryOf(verdict),
  };
}
