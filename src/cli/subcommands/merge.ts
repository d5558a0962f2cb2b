import { mergeSearches } from '../../core/life/search/merge';
import { describeRange } from '../../core/life/search/ranges';
import { gapsOf, recordOf } from '../../core/life/search/record';
import { UsageError } from '../call';
import { earlierSearch, readSearch, saveSearch } from '../soups/searchFile';
import { tableOf } from '../soups/table';
import type { Subcommand } from '../subcommand';
import { expandWildcards } from '../wildcards';

export const merge: Subcommand<'out' | 'json'> = {
  operands: 'FILE...',
  summary: 'Adds up the files that search saved for the parts of one range, and names any gaps.',
  options: {
    out: { takes: 'FILE', help: 'Saves the sum, as search would have saved it.' },
    json: { help: 'Prints the sum as one line of JSON.' },
  },
  examples: ['life merge part*.json --out all.json'],

  async carryOut(call, terminal) {
    const files = call.operands.flatMap((name) => expandWildcards(name));
    if (files.length === 0) throw new UsageError('merge needs at least one file');
    const sum = mergeSearches(files.map((title) => ({ ...readSearch(title), title })));
    const out = call.text('out');
    if (out !== undefined && out !== '-') {
      await earlierSearch(out, { plan: sum.plan, ranges: sum.tally.ranges });
      await saveSearch(out, sum);
    }
    terminal.print(...(call.has('json') || out === '-' ? [JSON.stringify(recordOf(sum))] : tableOf(sum)));
    // The parts cannot tell whether a search began at 0, but nearly all do.
    const before = sum.wanted.first > 0 ? [{ first: 0, end: sum.wanted.first }] : [];
    for (const gap of [...before, ...gapsOf(sum)])
      terminal.warn(`gap: no part holds ${describeRange(gap)} (--first ${gap.first} --soups ${gap.end - gap.first})`);
  },
};
