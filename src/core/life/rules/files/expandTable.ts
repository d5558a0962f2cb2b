// Writes out the bound variables and the turns of a table's transitions.
import { grouped } from '../../../common/words';
import { type Clauses, KEEP } from './Clauses';
import { type Effort, MAX_TRANSITIONS } from './limits';
import { faultAt, fillsEmptySpace } from './lines';
import { arrangements, treeLookups } from './neighbourhoods';
import type { Item, Table } from './readTable';

/** For each state of the centre, the clauses that may apply. The first that is met wins. */
export function expandTable(table: Table, clauses: Clauses, effort: Effort): number[][] {
  const places = treeLookups(table.neighbourhood).filter((place) => place >= 0);
  const orders = arrangements(table.neighbourhood, table.symmetry).map((items) => places.map((at) => 1 + items[at]));
  const byCentre = Array.from({ length: table.states }, (): number[] => []);
  const ring = places.map(() => 0);
  let written = 0;
  let emptyStays = false;

  for (const { line, items } of table.transitions) {
    const bound = boundVariables(items);
    const choices = bound.reduce((product, { states }) => product * states.length, 1);
    if ((written += choices * orders.length) > MAX_TRANSITIONS) {
      const reason = `with its bound variables and turns written out, the table passes ${grouped(MAX_TRANSITIONS)} transitions`;
      throw faultAt(line, reason, 'tooLarge');
    }
    const sets = items.map((item) => clauses.setOf(item));
    for (let choice = 0; choice < choices; choice++) {
      if (bound.length > 0) bind(sets, items, bound, choice);
      const next = sets[sets.length - 1];
      const centres = clauses.statesIn(sets[0]);
      if (!emptyStays && sets.every((set, at) => at === sets.length - 1 || clauses.statesIn(set)[0] === 0)) {
        if (next !== 0) throw fillsEmptySpace(line, next);
        emptyStays = true;
      }
      for (const order of orders) {
        for (let at = 0; at < ring.length; at++) ring[at] = sets[order[at]];
        const clause = clauses.clauseOf(ring, sets[0] === next ? KEEP : next);
        effort.hold(2 * centres.length);
        for (let at = 0; at < centres.length; at++) byCentre[centres[at]].push(clause);
      }
    }
  }
  return byCentre;
}

/** Those that a line uses more than once, by name. */
function boundVariables(items: readonly Item[]): Item[] {
  const bound = items.filter(
    (item, at) => item.states.length > 1 && items.indexOf(item) === at && items.includes(item, at + 1),
  );
  return bound.sort((a, b) => ((a.name ?? '') < (b.name ?? '') ? -1 : 1));
}

/** Gives the variables their values in choice number `choice`. The first changes fastest. */
function bind(sets: number[], items: readonly Item[], bound: readonly Item[], choice: number): void {
  for (const variable of bound) {
    const { states } = variable;
    for (let at = 0; at < items.length; at++) if (items[at] === variable) sets[at] = states[choice % states.length];
    choice = Math.floor(choice / states.length);
  }
}
