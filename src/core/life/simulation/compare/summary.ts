import { changedDetails } from '../../analysis/compare/details';
import type { Overlay } from '../../analysis/compare/JointRun';
import { bounds } from '../../cells/measure';
import { type Rect, unionRect } from '../../geometry/rect';
import type { Pattern } from '../../pattern/pattern';
import { shortened } from '../../render/figure/describe';
import { stateStyles } from '../../render/stateStyles';
import { latticeOf } from '../../rules/rule';
import type { ComparisonSummary } from './messages';

// A file may have a million comments, each of any length.
const MAX_DETAILS = 100;
const MAX_TEXT_LENGTH = 1000;

const brief = (text: string | undefined): string | undefined => text && shortened(text, MAX_TEXT_LENGTH);

export function areaOfBoth({ before, after }: Pick<Overlay, 'before' | 'after'>): Rect | undefined {
  const [first, second] = [bounds(before), bounds(after)];
  return first && second ? unionRect(first, second) : (first ?? second);
}

export function summaryOf(before: Pattern, after: Pattern, start: Overlay, alignment?: string): ComparisonSummary {
  const details = changedDetails(before, after);
  return {
    board: after.board,
    lattice: latticeOf(after.rule),
    states: stateStyles(after.rule),
    details: details
      .slice(0, MAX_DETAILS)
      .map((detail) => ({ what: detail.what, before: brief(detail.before), after: brief(detail.after) })),
    moreDetails: Math.max(0, details.length - MAX_DETAILS),
    alignment,
    startGeneration: start.generation,
    area: areaOfBoth(start),
  };
}
