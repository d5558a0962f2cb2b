import { allOf, counted, grouped } from '../../../common/words';
import type { CensusEntry } from '../census';
import { emission, titleOf } from '../wording';
import type { Future } from './forecast';

const MAX_LISTED = 4;

/** "1 block", "2 loaves", and "2 x boat tie ship" where a plural would be clumsy. */
function howMany(entry: CensusEntry): string {
  const { name, count } = entry;
  const noun = titleOf(entry);
  // Two numbers in a row, as in "1 period 30 oscillator", are hard to read.
  if (!name && /^period/.test(noun)) return `${counted(count, 'oscillator')} of period ${grouped(entry.period)}`;
  if (count === 1 && !/\d$/.test(noun)) return `1 ${noun}`;
  if (/\d$|[sxyS]$| (with|on|of) /.test(noun)) return `${grouped(count)} \u00d7 ${noun}`;
  return `${grouped(count)} ${noun.replace(/oaf$/, 'oave')}s`;
}

function listed(entries: readonly CensusEntry[]): string {
  const rest = entries.slice(MAX_LISTED).reduce((sum, { count }) => sum + count, 0);
  return allOf([...entries.slice(0, MAX_LISTED).map(howMany), ...(rest > 0 ? [`${grouped(rest)} more`] : [])]);
}

/** What an edge does can pass for a collision, as when it turns a glider into a block. Empty if the end is the same. */
export function wordWithoutEdges(bounded: Future, endless: Future): string {
  const endOf = (future: Future): string | undefined => {
    if (future.kind === 'died') return 'no cells';
    if (future.kind === 'objects') return listed(future.census);
    return future.kind === 'grows' ? `a ${future.growth.type}` : undefined;
  };
  const end = endOf(endless);
  return end && end !== endOf(bounded) ? ` Without edges: ${end}.` : '';
}

/** A clause that follows "the board". `generation` is that of the start position, so that times match the counter. */
export function wordFuture(future: Future, generation: bigint): string {
  const at = (after: number): string => grouped(generation + BigInt(after));
  const settles = (after: number): string => (after === 0 ? 'is settled from the start' : `settles at ${at(after)}`);
  switch (future.kind) {
    case 'died':
      return future.after === 0 ? 'has no live cells' : `dies out at ${at(future.after)}`;
    case 'objects':
      return `${settles(future.after)}: ${listed(future.census)}`;
    case 'repeats': {
      const { after, period, population, moves } = future;
      const doing =
        period === 1 && !moves ? 'standing still' : `${moves ? 'moving' : 'repeating'} with period ${grouped(period)}`;
      return `${settles(after)}: ${counted(population, 'cell')}, ${doing}`;
    }
    case 'grows':
      return `grows for ever: a ${future.growth.type} of period ${grouped(future.growth.period)}, emitting ${emission(future.growth)}`;
    case 'unsettled':
      return future.after ? `is not seen to settle by ${at(future.after)}` : 'is not seen to settle soon';
  }
}
