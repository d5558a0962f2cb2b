import { QuickProver } from '../analysis/quick/QuickProver';
import { proveDoubtfulSoup, whyHopeless } from './doubtfulSoup';
import type { SearchPlan } from './plan';
import type { SoupRange } from './ranges';
import { soupCells } from './soups';
import { LONG_LIVED_KEPT, longestOf, type LongLived, SAMPLES_KEPT, type Tally, type Unsolved } from './tally';

/** A thousand times the work that the average soup of Life takes. */
export const STAGES = 24;
/** A batch of soups that are slower than expected ends after this, so that progress is seen and a pause is prompt. */
const LONGEST_BATCH_MS = 200;

export interface Batch extends SearchPlan, SoupRange {
  /** The search has enough soups that live at least this long, so shorter lives need not be measured. */
  readonly leastLifespan: number;
}

/** A soup that had settled by this generation. */
interface Candidate {
  readonly soup: number;
  readonly generation: number;
}

/** Measuring a lifespan takes more runs, so only those soups that could be among the longest get them. */
function longestLived(batch: Batch, candidates: Candidate[], known: readonly LongLived[]): LongLived[] {
  const prover = QuickProver.under(batch.rule);
  let longest = longestOf(known);
  for (const { soup, generation } of candidates.sort((a, b) => b.generation - a.generation)) {
    if (generation < (longest.at(LONG_LIVED_KEPT - 1)?.lifespan ?? 0)) break;
    const settled = prover.settle(soupCells(batch, soup), STAGES);
    if (!('pieces' in settled)) throw new Error(`soup ${soup} did not settle a second time`);
    longest = longestOf([...longest, { soup, lifespan: prover.lifespanOf(settled) }]);
  }
  return longest;
}

/**
 * Runs the soups of a range to their ends. After each, `shouldStop` may end the batch early, and the tally's range then
 * says how far it came. What a soup counts as depends on nothing but its cells and the rule.
 */
export function searchBatch(batch: Batch, shouldStop: () => boolean = () => false): Tally {
  const { rule, first, leastLifespan } = batch;
  const prover = QuickProver.under(rule);
  const objects = new Map<string, { count: number; samples: number[] }>();
  const candidates: Candidate[] = [];
  const measured: LongLived[] = [];
  const unsolved: Unsolved[] = [];
  let soup = first;
  const add = (apgcode: string, count: number): void => {
    let found = objects.get(apgcode);
    if (!found) objects.set(apgcode, (found = { count: 0, samples: [] }));
    found.count += count;
    if (found.samples.length < SAMPLES_KEPT && found.samples.at(-1) !== soup) found.samples.push(soup);
  };

  for (; soup < batch.end && (soup === first || !shouldStop()); soup++) {
    const cells = soupCells(batch, soup);
    const settled = prover.settle(cells, STAGES);
    if ('pieces' in settled) {
      for (const piece of settled.pieces) for (const apgcode of prover.apgcodesOf(piece)) add(apgcode, 1);
      if (settled.generation >= leastLifespan) candidates.push({ soup, generation: settled.generation });
    } else {
      const hopeless = whyHopeless(settled, prover);
      const end = hopeless ? undefined : proveDoubtfulSoup(cells, rule);
      if (!end) unsolved.push({ soup, why: hopeless ?? 'unproven' });
      for (const { apgcode, count } of end?.census ?? []) add(apgcode, count);
      if (end?.lifespan !== undefined) measured.push({ soup, lifespan: end.lifespan });
    }
  }
  const ranges = soup > first ? [{ first, end: soup }] : [];
  return { ranges, objects, longestLived: longestLived(batch, candidates, measured), unsolved };
}

export function searchBriefly(batch: Batch): Tally {
  const end = Date.now() + LONGEST_BATCH_MS;
  return searchBatch(batch, () => Date.now() >= end);
}
