import { batch, computed, signal } from '@preact/signals';
import type { LibraryCard } from '../../core/life/library/cards';
import type { Frame } from '../../core/life/render/frame';
import type {
  Ability,
  AnalysisState,
  PageRequest,
  ScreenState,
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
        break;
      case 'frame':
        this.frame.value = message.frame;
        this.strokesDone.value = message.strokesDone;
        this.askForNextFrame();
        break;
      case 'analysis':
        this.analysis.value = message.analysis;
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
