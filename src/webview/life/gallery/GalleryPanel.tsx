import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { type Listing, MAX_QUERY_LENGTH } from '../../../core/life/gallery/listing';
import { describeGaps, describeMatches, describeWork, mayFindMore } from '../../../core/life/gallery/wording';
import { isEditorCommand } from '../../system';
import { Button } from '../controls/Button';
import { DetailsPane } from './DetailsPane';
import type { GalleryState } from './GalleryState';
import { Grid, GRID_ID } from './Grid';

interface Props {
  readonly gallery: GalleryState;
}

const SEARCH_ID = 'search';

function focus(id: string): void {
  document.getElementById(id)?.focus();
}

function SearchField({ gallery }: Props): JSX.Element {
  return (
    <input
      id={SEARCH_ID}
      type="search"
      aria-label="Search patterns"
      placeholder="Search: name, author, rule, gun, p30, c/3, xq4_153"
      spellcheck={false}
      maxLength={MAX_QUERY_LENGTH}
      value={gallery.query.value}
      onInput={({ currentTarget }) => gallery.search(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.isComposing || isEditorCommand(event)) return;
        if (event.key === 'Enter') gallery.open();
        if (event.key !== 'ArrowDown') return;
        event.preventDefault();
        focus(GRID_ID);
      }}
    />
  );
}

function Status({ gallery, listing }: Props & { readonly listing: Listing }): JSX.Element {
  const isPaused = gallery.isPaused.value;
  const [matches, work] = [describeMatches(listing), describeWork(listing.progress, isPaused)];
  // A count that is still rising is spoken once, and again when it is final.
  const isOpen = mayFindMore(listing);
  const spoken = useMemo(() => matches, [listing.query, listing.matches > 0, isOpen || matches]);
  return (
    <div class="status">
      <p class="matches" aria-hidden={spoken === matches}>
        {matches}
      </p>
      <p class="screen-reader-only" role="status">
        {spoken}
      </p>
      {describeGaps(listing).map((gap) => (
        <p class="aside">{gap}</p>
      ))}
      {work && (
        <div class="work">
          <p class="aside">{work.text}</p>
          <progress aria-label="Progress" value={work.done} />
          <Button
            label={isPaused ? 'Resume identifying' : 'Stop identifying'}
            icon={isPaused ? 'play-circle' : 'stop-circle'}
            compact
            onPress={() => (gallery.isPaused.value = !isPaused)}
          />
        </div>
      )}
    </div>
  );
}

function adviceFor(listing: Listing, isPaused: boolean): string {
  if (mayFindMore(listing)) {
    const isHeldUp = isPaused && listing.asksForBehaviour && listing.progress.unidentified > 0;
    return isHeldUp ? 'Resume identifying to search the other patterns.' : 'Still looking…';
  }
  return listing.progress.files === 0
    ? 'Files that end in .rle, .life, .cells, .lif, .mc or .mcl will appear here.'
    : 'Try fewer words, a kind such as “oscillator”, a period such as “p30” or a speed such as “c/4”.';
}

/** Typing in the grid searches, as it does in a list of files. */
function redirectTyping(event: KeyboardEvent): void {
  const held = event.ctrlKey || event.metaKey;
  const isTyped = !held && !event.altKey && (event.key === 'Backspace' || /^\S$/u.test(event.key));
  const isFind = held && event.key === 'f';
  if (isFind) event.preventDefault();
  if (isFind || (isTyped && document.activeElement?.id === GRID_ID)) focus(SEARCH_ID);
}

export function GalleryPanel({ gallery }: Props): JSX.Element {
  const listing = gallery.listing.value;
  useEffect(() => {
    // A page that loads beside the editor in use must not take the focus from it.
    const takeFocus = (): void => void (document.activeElement === document.body && focus(GRID_ID));
    if (document.hasFocus()) takeFocus();
    addEventListener('focus', takeFocus);
    return () => removeEventListener('focus', takeFocus);
  }, []);
  return (
    <main class="gallery" onKeyDown={redirectTyping}>
      <header>
        <h1 class="screen-reader-only">Patterns in {gallery.place.value?.title}</h1>
        <SearchField gallery={gallery} />
        <Button label="Refresh" icon="refresh" compact onPress={() => gallery.send({ type: 'refresh' })} />
        {listing ? <Status gallery={gallery} listing={listing} /> : <div class="status" />}
      </header>
      <Grid gallery={gallery} />
      {listing?.matches === 0 && <p class="advice aside">{adviceFor(listing, gallery.isPaused.value)}</p>}
      <DetailsPane gallery={gallery} />
    </main>
  );
}
