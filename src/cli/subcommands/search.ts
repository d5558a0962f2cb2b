import { availableParallelism } from 'node:os';
import { messageOf, UserError } from '../../core/common/errors';
import { anyOf, counted, grouped } from '../../core/common/words';
import { writePattern } from '../../core/life/formats/write';
import { isBounded } from '../../core/life/geometry/board';
import { parseGenerationNumber } from '../../core/life/pattern/generationNumber';
import { LIFE } from '../../core/life/rules/lifeLike';
import { checkSoupsSettle, continueSearch, ExplosiveRuleError } from '../../core/life/search/continueSearch';
import { DEFAULT_SEED, searchableRule, type SearchPlan, type SoupSearch } from '../../core/life/search/plan';
import { SOUP_LIMIT, type SoupRange, soupsIn } from '../../core/life/search/ranges';
import { gapsOf, recordOf } from '../../core/life/search/record';
import { soupPattern, SYMMETRIES } from '../../core/life/search/soups';
import { EMPTY_TALLY } from '../../core/life/search/tally';
import { type Call, UsageError } from '../call';
import { tidyIfInterrupted } from '../interruption';
import { ruleOf, threadsOf } from '../options';
import { Checkpoints } from '../soups/Checkpoints';
import { earlierSearch, saveSearch } from '../soups/searchFile';
import { SearchThreads } from '../soups/SearchThreads';
import { tableOf } from '../soups/table';
import type { Subcommand } from '../subcommand';
import type { Terminal } from '../terminal';

type Name = 'soups' | 'seed' | 'first' | 'rule' | 'symmetry' | 'threads' | 'out' | 'json' | 'anyway' | 'show';

/** A thread takes about as long to start as this many soups of Life take to search. */
const SOUPS_A_THREAD = 200;

export const search: Subcommand<Name> = {
  operands: '--soups N',
  summary: 'Runs random soups to their ends, and counts the objects that they leave.',
  options: {
    soups: { takes: 'N', isRequired: true, help: 'How many soups to search.' },
    seed: { takes: 'TEXT', help: `Decides the soups, as on Catagolue. The default is "${DEFAULT_SEED}".` },
    first: { takes: 'I', help: 'The number of the first soup. The default is 0.' },
    rule: { takes: 'RULE', help: 'A rule of two states without B0. The default is B3/S23.' },
    symmetry: { takes: 'NAME', help: `${anyOf(SYMMETRIES)}. The default is C1, which is none.` },
    threads: { takes: 'N', help: 'The default is one for each core. The result is the same for any number.' },
    out: { takes: 'FILE', help: 'Saves the result as it grows. The same call carries on from there.' },
    json: { help: 'Prints the result as one line of JSON.' },
    anyway: { help: 'Searches even if nearly all soups explode.' },
    show: { takes: 'I', help: 'Prints that soup as RLE, and searches nothing.' },
  },
  examples: ['life search --soups 100000 --seed mine --out mine.json'],

  async carryOut(call, terminal) {
    if (call.operands.length > 0) throw new UsageError(`search takes only options, not "${call.operands[0]}"`);
    const plan = planOf(call);
    const shown = soupNumberOf(call, 'show', 0);
    if (shown !== undefined) return terminal.output(writePattern(soupPattern(plan, plan.rule, shown), 'rle').bytes);

    const [wanted, threads] = [rangeOf(call), threadsOf(call) ?? availableParallelism()];
    const out = call.text('out') === '-' ? undefined : call.text('out');
    const earlier = out === undefined ? undefined : await earlierSearch(out, { plan, ranges: [wanted] });
    const start = { plan, wanted, tally: earlier?.tally ?? EMPTY_TALLY };
    if (earlier) terminal.warn(`${out} holds ${counted(soupsIn(start.tally.ranges), 'soup')} of this search already.`);

    await tidyIfInterrupted(async (signal) => {
      const found = await runSearch(start, {
        threads,
        out,
        isTried: !earlier && !call.has('anyway'),
        signal,
        terminal,
      });
      const asJson = call.has('json') || call.text('out') === '-';
      terminal.print(...(asJson ? [JSON.stringify(recordOf(found))] : tableOf(found)));
      if (gapsOf(found).length > 0)
        terminal.warn(
          `The search was stopped early. ${out ? 'The same call carries on' : 'With --out it could carry on'}.`,
        );
    });
  },
};

function planOf(call: Call<Name>): SearchPlan {
  const { rule = LIFE, board } = ruleOf(call) ?? {};
  if (board && isBounded(board))
    throw new UsageError('soups run on an endless board, so the rule can have no board after a colon');
  const symmetry = call.value('symmetry', anyOf(SYMMETRIES), (text) =>
    SYMMETRIES.find((name) => name === text.toUpperCase()),
  );
  try {
    return { rule: searchableRule(rule), seed: call.text('seed') ?? DEFAULT_SEED, symmetry: symmetry ?? 'C1' };
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function soupNumberOf(call: Call<Name>, name: Name, least: number): number | undefined {
  return call.value(name, `a whole number from ${least} to 1e15`, (text) => {
    const value = parseGenerationNumber(text) ?? -1;
    return value >= least && value <= SOUP_LIMIT ? Number(value) : undefined;
  });
}

function rangeOf(call: Call<Name>): SoupRange {
  const [first = 0, soups] = [soupNumberOf(call, 'first', 0), soupNumberOf(call, 'soups', 1)];
  if (soups === undefined) throw new UsageError('search needs --soups, such as --soups 10000');
  if (first + soups > SOUP_LIMIT) throw new UsageError('--first and --soups together may not pass 1e15');
  return { first, end: first + soups };
}

interface RunOptions {
  readonly threads: number;
  readonly out?: string;
  /** Whether a few soups are first tried, to see that they settle. */
  readonly isTried: boolean;
  readonly signal: AbortSignal;
  readonly terminal: Terminal;
}

async function runSearch(
  start: SoupSearch,
  { threads, out, isTried, signal, terminal }: RunOptions,
): Promise<SoupSearch> {
  const pool = new SearchThreads(Math.min(threads, Math.ceil(soupsIn(gapsOf(start)) / SOUPS_A_THREAD)));
  const checkpoints = out === undefined ? undefined : new Checkpoints((search) => saveSearch(out, search));
  const began = Date.now();
  const onProgress = (search: SoupSearch): void => {
    checkpoints?.offer(search);
    terminal.progress(() => progressOf(search, start, (Date.now() - began) / 1000));
  };
  try {
    const options = { searchers: pool.searchers, signal, onProgress };
    if (isTried) await checkSoupsSettle(start, options);
    const found = await continueSearch(start, options);
    await checkpoints?.saveLast(found);
    return found;
  } catch (error) {
    if (error instanceof ExplosiveRuleError) throw new UserError(`${error.message}. --anyway searches all the same`);
    throw out ? new UserError(`${messageOf(error)}. The same call carries on from what was saved last`) : error;
  } finally {
    pool.end();
  }
}

function progressOf({ wanted, tally }: SoupSearch, start: SoupSearch, seconds: number): string {
  const [done, all] = [soupsIn(tally.ranges), soupsIn([wanted])];
  const rate = (done - soupsIn(start.tally.ranges)) / seconds;
  const left = Math.ceil((all - done) / rate);
  const time =
    left < 120 ? `${left} s` : left < 7200 ? `${Math.round(left / 60)} min` : `${grouped(Math.round(left / 3600))} h`;
  const kinds = counted(tally.objects.size, 'kind');
  return `${grouped(done)} of ${grouped(all)} soups, ${grouped(Math.round(rate))} a second, ${kinds}, ${time} left`;
}
