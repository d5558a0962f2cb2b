import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { LibraryCard } from '../../../core/life/library/cards';
import { Button } from '../controls/Button';
import type { PageProps } from '../page';
import { anySeed, DEFAULT_PERCENT, fillAtRandom } from './randomFill';
import { ThumbnailImage } from './ThumbnailImage';

/** Cards that hold every word of the query. Those whose names do come first. */
function search(cards: readonly LibraryCard[], query: string): LibraryCard[] {
  const words = query.toLowerCase().split(/[\s-]+/);
  const holdsAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return cards
    .filter(({ name, category, heading, rule, summary, description, discoverer }) =>
      holdsAll([name, `${category}s`, heading, rule, summary, description, discoverer].join(' ')),
    )
    .sort((a, b) => Number(holdsAll(b.name)) - Number(holdsAll(a.name)));
}

function Card({
  card,
  enabled,
  onPick,
}: {
  readonly card: LibraryCard;
  readonly enabled: boolean;
  readonly onPick: () => void;
}): JSX.Element {
  return (
    <li class="card">
      <ThumbnailImage thumbnail={card.thumbnail} styles={card.styles} />
      <span>
        <button type="button" aria-describedby={`about-${card.id}`} aria-disabled={!enabled} onClick={onPick}>
          {card.name}
        </button>
        <span id={`about-${card.id}`} class="aside">
          {card.summary}. {card.description} {card.discoverer && `Found by ${card.discoverer}.`}
          {card.rule && `Rule: ${card.rule}.`}
        </span>
      </span>
    </li>
  );
}

export function PatternsTab({ page, state }: PageProps): JSX.Element {
  const { host } = page;
  const [query, setQuery] = useState('');
  const cards = host.library.value;
  useEffect(() => (cards ? undefined : host.send({ type: 'listLibrary' })), []);

  const enabled = host.allows('editCells');
  const found = search(cards ?? [], query);
  return (
    <>
      <div class="group search">
        <div class="with-button">
          <input
            id="search"
            type="search"
            aria-label="Search patterns"
            placeholder="Search patterns"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
          <Button
            label="Random fill"
            enabled={enabled}
            onPress={() => fillAtRandom(page, DEFAULT_PERCENT, anySeed())}
          />
        </div>
        {state.phase !== 'editing' && !state.readOnlyReason && (
          <div class="with-button">
            <p class="aside">
              {state.phase === 'running' ? 'Stop first, to build on this generation.' : 'To build on this generation:'}
            </p>
            <Button
              label="Continue from here"
              enabled={host.allows('continue')}
              onPress={() => host.send({ type: 'continue' })}
            />
          </div>
        )}
      </div>

      {state.rule !== 'B3/S23' && (
        <p class="aside">These patterns are for Life, B3/S23, unless they name a rule. This board runs {state.rule}.</p>
      )}
      <p class={found.length === 0 ? 'aside' : 'screen-reader-only'} role="status">
        {cards && query && (found.length === 0 ? 'No pattern matches.' : counted(found.length, 'pattern'))}
      </p>
      {[...new Set(found.map(({ heading }) => heading))].map((heading) => (
        <div key={heading} class="group">
          <h2>{heading}</h2>
          <ul>
            {found
              .filter((card) => card.heading === heading)
              .map((card) => (
                <Card
                  key={card.id}
                  card={card}
                  enabled={enabled}
                  onPick={() => host.send({ type: 'pick', id: card.id })}
                />
              ))}
          </ul>
        </div>
      ))}
    </>
  );
}
