import { LIFE } from '../core/life/rules/lifeLike';
import {
  checkSoupsSettle,
  continueSearch,
  ExplosiveRuleError,
  type SearchOptions as Sharing,
} from '../core/life/search/continueSearch';
import { DEFAULT_SEED, searchableRule, type SearchPlan } from '../core/life/search/plan';
import { SOUP_LIMIT, soupsIn } from '../core/life/search/ranges';
import { recordOf } from '../core/life/search/record';
import { searchBatch } from '../core/life/search/searchBatch';
import * as soups from '../core/life/search/soups';
import { EMPTY_TALLY } from '../core/life/search/tally';
import { badArgument, oneOf, optionsOf, textOf, wholeOf } from './arguments';
import { ruleAndBoard } from './contents';
import { guarded, LifeError } from './LifeError';
import { Pattern } from './Pattern';
import type { SearchResult } from './results';
import { cancelledBy, nextTurn, turnTimer } from './turns';
import type { SearchOptions, SoupOptions, Whole } from './types';

function planOf(options: SoupOptions): SearchPlan {
  const { rule: written = LIFE.name, seed = DEFAULT_SEED, symmetry = 'C1' } = optionsOf(options);
  const { rule, board } = ruleAndBoard(written);
  if (board.edges !== 'none')
    throw new LifeError('badRule', 'soups run on an endless board, so the rule can have no board after a colon');
  return {
    rule: guarded(() => searchableRule(rule)),
    seed: textOf(seed, 'the seed'),
    symmetry: oneOf(symmetry, 'the symmetry', soups.SYMMETRIES),
  };
}

function soupNumberOf(value: unknown, name: string, least: bigint, most = SOUP_LIMIT): number {
  const whole = wholeOf(value, name, least);
  if (whole > most) throw badArgument(name, `at most ${most}`, value);
  return Number(whole);
}

/** The soup that has this number in a search. The number may be a string, as a search's `samples` give it. */
export function soupPattern(soup: Whole | string, options: SoupOptions = {}): Pattern {
  const plan = planOf(options);
  const number = soupNumberOf(typeof soup === 'string' && /^\d+$/.test(soup) ? BigInt(soup) : soup, 'the soup', 0n);
  return Pattern.of(soups.soupPattern(plan, plan.rule, number));
}

/** Runs random soups to their ends, and counts what they leave. The fields are those of `life search --json`. */
export async function searchSoups(options: SearchOptions): Promise<SearchResult> {
  const plan = planOf(options);
  const first = soupNumberOf(options.first ?? 0, 'first', 0n);
  const count = soupNumberOf(options.soups, 'soups', 1n, SOUP_LIMIT - first);
  const { signal, onProgress } = options;
  const start = { plan, wanted: { first, end: first + count }, tally: EMPTY_TALLY };
  const sharing: Sharing = {
    searchers: [(batch) => nextTurn().then(() => searchBatch(batch, turnTimer()))],
    signal,
    onProgress: ({ tally }) => onProgress?.(soupsIn(tally.ranges) / count),
  };
  try {
    if (!options.anyway) await checkSoupsSettle(start, sharing);
  } catch (error) {
    throw error instanceof ExplosiveRuleError ? LifeError.of(error) : error;
  }
  const found = await continueSearch(start, sharing);
  if (signal?.aborted) throw cancelledBy(signal, 'search');
  return recordOf(found);
}
