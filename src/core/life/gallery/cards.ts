// An entry as it is searched and shown.
import { counted, grouped, sentence } from '../../common/words';
import type { Searchable } from '../library/query';
import { type Entry, nameInPath } from './entry';
import type { Card } from './listing';

/** All that is told of the selected file. */
export interface Details extends Card {
  readonly author?: string;
  readonly comments?: string;
  readonly population?: string;
  readonly apgcode?: string;
  readonly detail?: string;
}

const MAX_FULL_DIGITS = 7;

function shortNumber(digits: string): string {
  return digits.length <= MAX_FULL_DIGITS ? grouped(BigInt(digits)) : `${digits[0]}.${digits[1]}e${digits.length - 1}`;
}

export function searchableOf({ path, record }: Entry): Searchable {
  const { summary, finding, problem } = record ?? {};
  return {
    names: [nameInPath(path), summary?.name, finding?.name],
    texts: [path, summary?.author, summary?.comments, summary?.ruleTitle],
    rule: summary?.rule,
    behaviour: problem === undefined ? finding : { kind: 'broken' },
  };
}

export function cardOf({ address, revision, path, record }: Entry, isMention = false): Card {
  const { summary, finding, problem } = record ?? {};
  return {
    address,
    revision,
    path,
    isMention,
    title: summary?.name?.trim() || nameInPath(path),
    rule: summary?.rule,
    size: summary && `${shortNumber(summary.width)} \u00d7 ${shortNumber(summary.height)}`,
    label: finding?.label,
    problem: problem && sentence(problem),
  };
}

export function detailsOf(entry: Entry): Details {
  const { summary, finding } = entry.record ?? {};
  return {
    ...cardOf(entry),
    rule: summary?.ruleTitle ? `${summary.rule} (${summary.ruleTitle})` : summary?.rule,
    author: summary?.author,
    comments: summary?.comments,
    population: summary && counted(BigInt(summary.population), 'cell'),
    apgcode: finding?.apgcode,
    detail: finding?.detail,
  };
}
