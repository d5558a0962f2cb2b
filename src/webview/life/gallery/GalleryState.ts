import { batch, computed, effect, signal } from '@preact/signals';
import type { Details } from '../../../core/life/gallery/cards';
import { type Listing, MAX_CARDS, withSketches } from '../../../core/life/gallery/listing';
import type { FromGallery, Place, Preview, ToGallery } from '../../../core/life/gallery/messages';
import { mayFindMore } from '../../../core/life/gallery/wording';
import type { Channel } from '../../channel';
import { readStoredGallery, type StoredGallery } from './stored';

const SPARE_ROWS = 2;

/** The search, the selection and the part of the grid that is in view. It knows nothing of pixels. */
export class GalleryState {
  readonly place = signal<Place>();
  readonly listing = signal<Listing>();
  readonly details = signal<Details>();
  readonly preview = signal<Preview>();
  readonly query = signal('');
  readonly isPaused = signal(false);
  readonly index = signal(0);
  /** `rows` is how many fit the pane. Both it and `topRow` have fractions. */
  readonly size = signal<{ readonly columns: number; readonly rows: number }>();
  readonly topRow = signal(0);
  /** The address of the selected file. Absent while its card is on its way. */
  readonly selected = signal<string>();
  /** Until the user chooses a file, the selection is on the best match, whichever that becomes. */
  private readonly isChosen = signal(false);
  private readonly restoring = signal<StoredGallery>();
  private opensOnArrival = false;

  constructor(private readonly channel: Channel<ToGallery, FromGallery>) {
    const stored = readStoredGallery(channel.stored());
    this.query.value = stored.query;
    this.isPaused.value = stored.isPaused;
    if (stored.selected ?? stored.top > 0) this.restoring.value = stored;
    channel.listen((message) => batch(() => this.receive(message)));
    channel.send({ type: 'ready' });
    this.keepLooking();
    effect(() => channel.send({ type: 'select', address: this.selected.value }));
    effect(() => this.store());
  }

  send(message: ToGallery): void {
    this.channel.send(message);
  }

  search(query: string): void {
    batch(() => {
      this.query.value = query;
      this.index.value = this.topRow.value = 0;
      this.isChosen.value = this.opensOnArrival = false;
      this.restoring.value = undefined;
    });
  }

  /** Selects the nearest card, and brings it into view. */
  select(wanted: number): void {
    const matches = this.listing.value?.matches ?? 0;
    if (matches === 0) return;
    batch(() => {
      this.index.value = Math.max(0, Math.min(wanted, matches - 1));
      this.isChosen.value = true;
      this.opensOnArrival = false;
      this.restoring.value = undefined;
      this.selected.value = this.addressAtIndex();
      this.reveal();
    });
  }

  /** A quick Enter can come before the card that it is meant for. */
  open(): void {
    const address = this.isCurrent ? this.selected.value : undefined;
    this.opensOnArrival = address === undefined && (!this.isCurrent || this.hasMatches);
    if (address) this.send({ type: 'open', address });
  }

  scrollTo(topRow: number): void {
    batch(() => {
      this.topRow.value = topRow;
      this.restoring.value = undefined;
    });
  }

  resize(columns: number, rows: number): void {
    const [before, wasInView] = [this.size.value, this.isSelectionInView];
    batch(() => {
      this.size.value = { columns, rows };
      if (!before || before.columns === columns) return;
      this.topRow.value *= before.columns / columns;
      if (wasInView) this.reveal();
    });
  }

  private get hasMatches(): boolean {
    return (this.listing.value?.matches ?? 0) > 0;
  }

  private get isCurrent(): boolean {
    return this.listing.value?.query === this.query.value;
  }

  private get isSelectionInView(): boolean {
    const { columns = 1, rows = 0 } = this.size.value ?? {};
    const row = Math.floor(this.index.value / columns);
    return row + 1 > this.topRow.value && row < this.topRow.value + rows;
  }

  private reveal(): void {
    const { columns = 1, rows = 1 } = this.size.value ?? {};
    const row = Math.floor(this.index.value / columns);
    this.topRow.value = Math.min(row, Math.max(this.topRow.value, row + 1 - rows));
  }

  private addressAtIndex(): string | undefined {
    const listing = this.listing.value;
    return this.isCurrent ? listing?.cards[this.index.value - listing.first]?.address : undefined;
  }

  private receive(message: FromGallery): void {
    if (message.type === 'place') this.place.value = message.place;
    else if (message.type === 'details') this.details.value = message.details;
    else if (message.type === 'preview') this.preview.value = message.preview;
    else {
      this.listing.value = withSketches(message.listing, this.listing.value);
      if (this.isCurrent) this.keepPlace(message.listing);
    }
  }

  private keepPlace(listing: Listing): void {
    const { matches, followed, first } = listing;
    const { columns = 1, rows = 0 } = this.size.value ?? {};
    if (this.restoring.value && !this.restore(this.restoring.value, listing)) return;
    if (this.isChosen.value && followed && followed.address === this.selected.value) {
      // Files that come in above the selected one must not move it on the screen.
      const index = followed.index ?? this.index.value;
      const moved = Math.floor(index / columns) - Math.floor(this.index.value / columns);
      if (this.isSelectionInView) this.topRow.value += moved;
      this.index.value = index;
      if (followed.index === undefined) this.selected.value = undefined;
    }
    this.index.value = Math.max(0, Math.min(this.index.value, matches - 1));
    this.topRow.value = Math.max(0, Math.min(this.topRow.value, Math.ceil(matches / columns) - rows));
    if (!this.isChosen.value && first === 0) this.selected.value = this.addressAtIndex();
    else this.selected.value ??= this.addressAtIndex();
    if (this.opensOnArrival) this.open();
  }

  /** Whether the stored place has come back, or never will. */
  private restore(stored: StoredGallery, listing: Listing): boolean {
    const found = listing.followed?.index;
    const hasArrived = stored.selected ? found !== undefined : listing.matches > stored.top;
    if (!hasArrived && mayFindMore(listing)) return false;
    const columns = this.size.value?.columns ?? 1;
    const index = found ?? stored.index;
    this.restoring.value = undefined;
    this.index.value = index;
    this.topRow.value = stored.top / columns + Math.floor(index / columns) - Math.floor(stored.index / columns);
    this.isChosen.value = stored.selected !== undefined;
    this.selected.value = found === undefined ? undefined : stored.selected;
    return true;
  }

  private keepLooking(): void {
    const firstRow = computed(() => Math.max(0, Math.floor(this.topRow.value) - SPARE_ROWS));
    effect(() => {
      const size = this.size.value;
      if (!size) return;
      const look = {
        query: this.query.value,
        first: firstRow.value * size.columns,
        count: Math.min(MAX_CARDS, (Math.ceil(size.rows) + 1 + 2 * SPARE_ROWS) * size.columns),
        followed: this.restoring.value?.selected ?? (this.isChosen.value ? this.selected.value : undefined),
        isPaused: this.isPaused.value,
      };
      this.send({ type: 'look', look });
    });
  }

  private store(): void {
    const [place, size] = [this.place.value, this.size.value];
    if (!place || !size) return;
    const stored: StoredGallery = {
      version: 1,
      query: this.query.value,
      selected: this.isChosen.value ? this.selected.value : undefined,
      index: this.index.value,
      top: Math.max(0, this.topRow.value * size.columns),
      ...this.restoring.value,
      folder: place.folder,
      isPaused: this.isPaused.value,
    };
    this.channel.store(stored);
  }
}
