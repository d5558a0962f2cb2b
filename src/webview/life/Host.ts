import { batch, computed, signal } from '@preact/signals';
import { type Listing, withSketches } from '../../core/life/gallery/listing';
import type { LibraryCard } from '../../core/life/library/cards';
import { NO_NOTES } from '../../core/life/pattern/notes';
import { type Frame, unpacked } from '../../core/life/render/frame';
import type { Paths } from '../../core/life/render/paths';
import type { Thumbnail } from '../../core/life/render/thumbnail';
import type {
  Ability,
  AnalysisState,
  Forecast,
  PageRequest,
  ScreenState,
  ShownNotes,
  ToHost,
  ToPage,
} from '../../core/life/session/protocol/messages';
import { fromWire, toWire } from '../../core/life/session/protocol/wire';
import type { Channel } from '../channel';

/** The extension host as the page sees it: its latest word on everything, and a way to send it intents. */
export class Host {
  readonly state = signal<ScreenState>({ kind: 'loading' });
  readonly ready = computed(() => (this.state.value.kind === 'ready' ? this.state.value : undefined));
  readonly frame = signal<Frame>();
  readonly strokesDone = signal(0);
  readonly analysis = signal<AnalysisState>({ kind: 'idle' });
  readonly library = signal<readonly LibraryCard[]>();
  readonly notes = signal<ShownNotes>({ ...NO_NOTES, cut: [] });
  readonly paths = signal<Paths>();
  /** The picture of the floating cells. */
  readonly stamp = signal<Thumbnail>();
  /** The latest, which may be of a place that the pointer has left. */
  readonly forecast = signal<Forecast>();
  readonly workspacePatterns = signal<Listing>();
  private framesUnpainted = 0;

  constructor(
    private readonly channel: Channel<unknown, unknown>,
    private readonly onRequest: (request: PageRequest) => void,
  ) {
    channel.listen((message) => batch(() => this.receive(fromWire(message) as ToPage)));
  }

  send(message: ToHost): void {
    this.channel.send(toWire(message));
  }

  allows(ability: Ability): boolean {
    return this.ready.value?.allowed.includes(ability) ?? false;
  }

  private receive(message: ToPage): void {
    switch (message.type) {
      case 'state':
        this.state.value = message.state;
        if (message.stamp) this.stamp.value = message.stamp;
        break;
      case 'paths':
        this.paths.value = message.paths;
        break;
      case 'forecast':
        this.forecast.value = message.forecast;
        break;
      case 'frame':
        this.frame.value = { ...message.frame, picture: unpacked(message.frame.picture) };
        this.strokesDone.value = message.strokesDone;
        this.askForNextFrame();
        break;
      case 'analysis':
        this.analysis.value = message.analysis;
        break;
      case 'workspacePatterns':
        this.workspacePatterns.value = withSketches(message.listing, this.workspacePatterns.value);
        break;
      case 'notes':
        this.notes.value = message.notes;
        break;
      case 'library':
        this.library.value = message.cards;
        break;
      default:
        this.onRequest(message);
    }
  }

  /** Asks at once, so that the next frame travels while this one is painted, but never gets further ahead than that. */
  private askForNextFrame(): void {
    if (++this.framesUnpainted > 1) return;
    this.send({ type: 'frameReceived' });
    requestAnimationFrame(() => {
      if (this.framesUnpainted > 1) this.send({ type: 'frameReceived' });
      this.framesUnpainted = 0;
    });
  }
}
