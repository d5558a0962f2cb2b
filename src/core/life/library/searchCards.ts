// Apart from `cards.ts`, so that the page can search without bundling the library.
import type { LibraryCard } from './cards';
import { parseQuery, search, type Searchable } from './query';

function searchableOf(card: LibraryCard): Searchable {
  const { name, category, heading, rule, summary, description, discoverer, ruleName, behaviour } = card;
  const texts = [`${category}s`, heading, rule, summary, description, discoverer];
  return { names: [name], texts, rule: ruleName, behaviour };
}

export function searchCards(cards: readonly LibraryCard[], query: string): LibraryCard[] {
  return search(cards, parseQuery(query), searchableOf);
}
