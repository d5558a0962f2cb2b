// Shares a search between searchers, such as threads, in batches of a few hundredths of a second.
import { UserError } from '../../common/errors';
import type { SearchPlan, SoupSearch } from './plan';
import { rangeWithout, type SoupRange, soupsIn } from './ranges';
import type { Batch } from './searchBatch';
import { addTallies, LONG_LIVED_KEPT, type Tally } from './tally';

/** Searches the first soup of a batch, and as many of the others as it has time for. It is given one batch at a time. */
export type Searcher = (batch: Batch) => Promise<Tally>;

export interface SearchOptions {
  readonly searchers: readonly Searcher[];
  /** Once it is aborted, no new batch is begun. */
  readonly signal?: { readonly aborted: boolean };
  /** About how long a batch takes. Longer ones leave less to add up. */
  readonly batchMs?: number;
  /** Hears of each batch. What it throws ends the search. */
  readonly onProgress?: (search: SoupSearch) => void;
}

const BATCH_MS = 30;
const FIRST_BATCH = 8;

/** A rule is searched only if, of the first soups of its seed, this many are solved. */
const [TRIAL_SOUPS, ENOUGH_SOLVED] = [12, 2];

export class ExplosiveRuleError extends UserError {}

/**
 * Throws `ExplosiveRuleError` if a search would find next to nothing, unless it is too short for that to matter. The
 * trial's soups are the same for every range, so all the parts of one search get the same answer.
 */
export async function checkSoupsSettle(
  { plan, wanted }: SoupSearch,
  { searchers, signal }: SearchOptions,
): Promise<void> {
  if (soupsIn([wanted]) <= TRIAL_SOUPS) return;
  let [solved, exploded] = [0, 0];
  for (let soup = 0; soup < TRIAL_SOUPS; soup++) {
    const { unsolved } = await searchers[0]({ ...plan, first: soup, end: soup + 1, leastLifespan: Infinity });
    if (signal?.aborted || (unsolved.length === 0 && ++solved === ENOUGH_SOLVED)) return;
    if (unsolved.at(0)?.why === 'explodes') exploded++;
  }
  throw explosiveRule(plan, solved, exploded);
}

function explosiveRule({ rule }: SearchPlan, solved: number, exploded: number): ExplosiveRuleError {
  const fate = 2 * exploded >= TRIAL_SOUPS ? 'explode' : 'explode or never settle';
  const share = solved === 0 ? 'none' : `only ${solved}`;
  return new ExplosiveRuleError(
    `nearly all soups ${fate} under ${rule.name}: ${share} of the first ${TRIAL_SOUPS} settled`,
  );
}

/** Searches what is wanted and not yet in the tally. It ends, also after a failure, only once no batch is under way. */
export async function continueSearch(start: SoupSearch, options: SearchOptions): Promise<SoupSearch> {
  const { searchers, signal, onProgress, batchMs = BATCH_MS } = options;
  const { plan, wanted } = start;
  const waiting = rangeWithout(wanted, start.tally.ranges);
  const failures: unknown[] = [];
  let { tally } = start;

  const take = (size: number): SoupRange => {
    const { first, end } = waiting[0];
    // The last batches shrink, so that the searchers finish together.
    const cut = Math.min(end, first + Math.min(size, Math.ceil(soupsIn(waiting) / searchers.length)));
    waiting.splice(0, 1, ...(cut < end ? [{ first: cut, end }] : []));
    return { first, end: cut };
  };
  const work = async (searcher: Searcher): Promise<void> => {
    for (let size = FIRST_BATCH; waiting.length > 0 && failures.length === 0 && !signal?.aborted;) {
      const [range, began] = [take(size), Date.now()];
      const leastLifespan = tally.longestLived.at(LONG_LIVED_KEPT - 1)?.lifespan ?? 0;
      const part = await searcher({ ...plan, ...range, leastLifespan });
      waiting.unshift(...rangeWithout(range, part.ranges));
      const fitting = Math.ceil((soupsIn(part.ranges) * batchMs) / Math.max(1, Date.now() - began));
      size = Math.min(2 * size, Math.max(fitting, size >> 1, 1));
      tally = addTallies(tally, part);
      onProgress?.({ plan, wanted, tally });
    }
  };
  await Promise.all(searchers.map((searcher) => work(searcher).catch((error: unknown) => void failures.push(error))));
  if (failures.length > 0) throw failures[0];
  return { plan, wanted, tally };
}
