// Wolfram's one-dimensional rules, such as `W110`. Each row is born from the one above, and nothing dies.
import { bitAt, CENTRE_BIT, tabulate, type WrittenRule } from '../lifeLike';
import type { Refuse } from '../rule';

/** Undefined if the text has another shape. */
export function readWolfram(text: string, refuse: Refuse): WrittenRule | undefined {
  if (!/^w\d+$/i.test(text)) return undefined;
  const number = Number(text.slice(1));
  if (number > 255) refuse('is no Wolfram rule, since their numbers end at 255');
  if (number % 2 === 1) refuse('is a Wolfram rule with an odd number, which would fill all empty space');
  const table = tabulate((configuration) => {
    const above = [-1, 0, 1].reduce((bits, dx) => 2 * bits + (configuration & bitAt(dx, -1) ? 1 : 0), 0);
    return (configuration & CENTRE_BIT) !== 0 || ((number >> above) & 1) === 1;
  });
  return { name: `W${number}`, neighbourhood: 'moore', table };
}
