import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nameInPath } from '../../../core/life/gallery/entry';
import { type Card, MAX_QUERY_LENGTH } from '../../../core/life/gallery/listing';
import { describeGaps, describeMatches, describeWork, mayFindMore } from '../../../core/life/gallery/wording';
import { Icon } from '../../Icon';
import { Button } from '../controls/Button';
import { SketchCanvas } from '../gallery/SketchCanvas';
import type { Host } from '../Host';

const CARDS_AT_FIRST = 12;
const MAX_CARDS = 192;
const HEADING_ID = 'workspace-patterns';

export function goToWorkspaceCards(): void {
  const heading = document.getElementById(HEADING_ID);
  heading?.scrollIntoView();
  heading?.focus();
}

function FileCard({ card, host }: { readonly card: Card; readonly host: Host }): JSX.Element {
  const { address, revision, path, title, rule, size, label, problem, sketch } = card;
  const name = nameInPath(path);
  const facts = [title !== name && title, label, size, rule, path !== name && `in ${path.slice(0, -name.length - 1)}`];
  return (
    <li class="card file">
      <span class="thumbnail">{problem ? <Icon name="warning" /> : <SketchCanvas sketch={sketch} side={46} />}</span>
      <span>
        <button
          type="button"
          aria-describedby={`about-file-${revision}`}
          aria-disabled={!host.allows('editCells') || problem !== undefined}
          onClick={() => host.send({ type: 'pick', id: address, isFile: true })}
        >
          {name}
        </button>
        <span id={`about-file-${revision}`} class="aside">
          {problem ?? facts.filter(Boolean).join(' · ')}
        </span>
      </span>
    </li>
  );
}

/** The workspace's pattern files, under the library's cards and the same search. */
export function WorkspaceCards({ host, query }: { readonly host: Host; readonly query: string }): JSX.Element {
  const [more, setMore] = useState({ query, count: CARDS_AT_FIRST });
  const [isPaused, setPaused] = useState(false);
  const count = more.query === query ? more.count : CARDS_AT_FIRST;
  useEffect(() => {
    host.send({
      type: 'lookInWorkspace',
      look: { query: query.slice(0, MAX_QUERY_LENGTH), first: 0, count, isPaused },
    });
  }, [query, count, isPaused]);
  useEffect(() => () => host.send({ type: 'lookInWorkspace' }), []);

  const listing = host.workspacePatterns.value;
  const work = listing && mayFindMore(listing) ? describeWork(listing.progress, isPaused) : undefined;
  return (
    <div class="group">
      <h2 id={HEADING_ID} tabIndex={-1}>
        In this workspace
      </h2>
      {listing && (
        <>
          <p class="aside">{describeMatches(listing)}</p>
          {work && (
            <div class="with-button">
              <p class="aside">{work.text}</p>
              {listing.asksForBehaviour && (
                <Button
                  label={isPaused ? 'Resume identifying' : 'Stop identifying'}
                  icon={isPaused ? 'play' : 'debug-stop'}
                  compact
                  onPress={() => setPaused(!isPaused)}
                />
              )}
            </div>
          )}
          <ul>
            {listing.cards.map((card) => (
              <FileCard key={card.address} card={card} host={host} />
            ))}
          </ul>
          {listing.matches > count &&
            (count < MAX_CARDS ? (
              <Button label="Show more" onPress={() => setMore({ query, count: count * 2 })} />
            ) : (
              <p class="aside">Search to find the rest, or run “Game of Life: Browse Patterns”.</p>
            ))}
          {describeGaps(listing).map((gap) => (
            <p class="aside">{gap}</p>
          ))}
        </>
      )}
    </div>
  );
}
