import { batch, effect, signal } from '@preact/signals';
import type { LongLived } from '../../../core/life/search/tally';
import {
  type Finds,
  type FoundObject,
  type FromSoups,
  type ListName,
  readStoredSoupPage,
  type SearchStatus,
  type StoredSoupPage,
  type ToSoups,
} from '../../../core/life/session/soups/messages';
import { rarestFirst } from '../../../core/life/session/soups/rowOrder';
import type { Channel } from '../../channel';

type ObjectRow = FoundObject & { readonly key: string };

const NONE_UNSOLVED: NonNullable<Finds['unsolved']> = { count: 0, first: [] };

/** What the page has been told of the search. */
export class SoupsState {
  readonly status = signal<SearchStatus | undefined>(undefined);
  readonly searchNumber = signal(0);
  readonly objects = signal<readonly ObjectRow[]>([]);
  readonly longestLived = signal<readonly LongLived[]>([]);
  readonly unsolved = signal(NONE_UNSOLVED);
  /** The one that is shown where there is no room for all. */
  readonly list = signal<ListName>('objects');
  readonly send: (message: ToSoups) => void;
  private readonly byCode = new Map<string, ObjectRow>();

  constructor(channel: Channel<ToSoups, FromSoups>) {
    this.send = channel.send;
    this.list.value = readStoredSoupPage(channel.stored())?.list ?? 'objects';
    channel.listen((message) => batch(() => this.receive(message)));
    let stored = '';
    effect(() => {
      const [status, list] = [this.status.value, this.list.value];
      if (!status) return;
      const page: StoredSoupPage = { version: 1, choice: status.choice, isPaused: status.phase === 'paused', list };
      if (stored !== (stored = JSON.stringify(page))) channel.store(page);
    });
    this.send({ type: 'ready' });
  }

  private receive({ searchNumber, status, finds }: FromSoups): void {
    const isAnother = searchNumber !== this.searchNumber.value;
    if (isAnother) this.byCode.clear();
    for (const object of finds.objects) this.byCode.set(object.apgcode, { ...object, key: object.apgcode });
    if (isAnother || finds.objects.length > 0) this.objects.value = [...this.byCode.values()].sort(rarestFirst);
    this.unsolved.value = finds.unsolved ?? (isAnother ? NONE_UNSOLVED : this.unsolved.value);
    this.longestLived.value = finds.longestLived;
    this.searchNumber.value = searchNumber;
    this.status.value = status;
  }
}
