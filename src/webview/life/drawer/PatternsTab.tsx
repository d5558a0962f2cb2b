import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { isBounded } from '../../../core/life/geometry/board';
import type { LibraryCard } from '../../../core/life/library/cards';
import { searchCards } from '../../../core/life/library/searchCards';
import { isRepeatedClick } from '../../system';
import { Button } from '../controls/Button';
import type { Host } from '../Host';
import type { PageProps } from '../page';
import { anySeed, DEFAULT_PERCENT, fillAtRandom } from './randomFill';
import { ThumbnailImage } from './ThumbnailImage';
import { goToWorkspaceCards, WorkspaceCards } from './WorkspaceCards';

function Card({ card, host }: { readonly card: LibraryCard; readonly host: Host }): JSX.Element {
  const { id } = card;
  return (
    <li class="card">
      <ThumbnailImage thumbnail={card.thumbnail} styles={card.styles} />
      <span>
        <button
          id={`name-${id}`}
          type="button"
          aria-describedby={`about-${id}`}
          aria-disabled={!host.allows('editCells')}
          onClick={() => host.send({ type: 'pick', id })}
        >
          {card.name}
        </button>
        <span id={`about-${id}`} class="aside">
          {card.summary}. {card.description} {card.discoverer && `Found by ${card.discoverer}.`}
          {card.rule && `Rule: ${card.rule}.`}
        </span>
        <button
          type="button"
          class="link"
          title="Alone on an endless board, under its own rule. No file is changed."
          aria-describedby={`name-${id}`}
          onClick={(event) => isRepeatedClick(event) || host.send({ type: 'openOnOwnBoard', id })}
        >
          Open on its own board
        </button>
      </span>
    </li>
  );
}

export function PatternsTab({ page, state }: PageProps): JSX.Element {
  const { host } = page;
  const query = page.patternQuery.value;
  const cards = host.library.value;
  useEffect(() => (cards ? undefined : host.send({ type: 'listLibrary' })), []);

  const enabled = host.allows('editCells');
  const found = searchCards(cards ?? [], query);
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
            onInput={({ currentTarget }) => (page.patternQuery.value = currentTarget.value)}
          />
          <Button
            label="Random fill"
            enabled={enabled}
            onPress={() => fillAtRandom(page, DEFAULT_PERCENT, anySeed())}
          />
          <Button label="Go to the workspace's patterns" icon="folder" compact onPress={goToWorkspaceCards} />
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
      {isBounded(state.board) && (
        <p class="aside">Each card tells what happens on an endless board. Edges can change that.</p>
      )}
      <p class={found.length === 0 ? 'aside' : 'screen-reader-only'} role="status">
        {cards &&
          query &&
          (found.length === 0 ? 'No pattern in the library matches.' : counted(found.length, 'pattern'))}
      </p>
      {[...new Set(found.map(({ heading }) => heading))].map((heading) => (
        <div key={heading} class="group">
          <h2>{heading}</h2>
          <ul>
            {found
              .filter((card) => card.heading === heading)
              .map((card) => (
                <Card key={card.id} card={card} host={host} />
              ))}
          </ul>
        </div>
      ))}
      {cards && <WorkspaceCards host={host} query={query} />}
    </>
  );
}
