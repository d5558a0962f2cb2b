import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import { boardRect, ENDLESS } from '../../../core/life/geometry/board';
import { type Point, type Rect, unionRect } from '../../../core/life/geometry/rect';
import { areaAround } from '../../../core/life/geometry/areaAround';
import { unpacked } from '../../../core/life/render/frame';
import type {
  ComparedVersions,
  ComparisonState,
  ToComparisonHost,
  ToComparisonPage,
} from '../../../core/life/session/compare/messages';
import { fromWire, toWire } from '../../../core/life/session/protocol/wire';
import type { ComparisonFrame } from '../../../core/life/simulation/compare/messages';
import type { Channel } from '../../channel';
import { ViewState } from '../canvas/ViewState';
import { cameraOn } from './cameraOn';
import { readStoredComparison, type StoredComparison } from './stored';

/** All that the parts of a comparison's page share. */
export class ComparisonPage {
  readonly state = signal<ComparisonState>({ kind: 'loading' });
  readonly summary = computed(() => (this.state.value.kind === 'ready' ? this.state.value : undefined));
  readonly frame = signal<ComparisonFrame>();
  readonly labels = signal<readonly [before: string, after: string]>(['', '']);
  readonly linedUp: Signal<boolean>;
  readonly delayMs: Signal<number>;
  readonly pointedAt = signal<Point>();
  readonly view: ViewState;
  private readonly versions: Signal<ComparedVersions | undefined>;

  constructor(private readonly channel: Channel<unknown, unknown>) {
    const stored = readStoredComparison(channel.stored());
    this.linedUp = signal(stored.linedUp);
    this.delayMs = signal(stored.delayMs);
    this.versions = signal(stored.versions);
    // The first version may have cells beyond the board of the second, so the camera is not kept to that.
    const ready = computed(() => this.summary.value && { board: ENDLESS, lattice: this.summary.value.lattice });
    this.view = new ViewState({ ready }, stored.camera);
    channel.listen((message) => batch(() => this.receive(fromWire(message) as ToComparisonPage)));
    this.send({ type: 'ready', linedUp: stored.linedUp });
    effect(() => {
      const viewport = this.view.viewport.value;
      if (viewport) this.send({ type: 'look', viewport });
    });
    effect(() => this.store());
  }

  send(message: ToComparisonHost): void {
    this.channel.send(toWire(message));
  }

  run(): void {
    this.send({ type: 'run', delayMs: this.delayMs.value });
  }

  setDelay(delayMs: number): void {
    this.delayMs.value = delayMs;
    if (this.frame.value?.isRunning) this.run();
  }

  lineUp(linedUp: boolean): void {
    this.linedUp.value = linedUp;
    this.send({ type: 'lineUp', linedUp });
  }

  private receive(message: ToComparisonPage): void {
    switch (message.type) {
      case 'versions':
        this.versions.value = message.versions;
        this.labels.value = message.labels;
        return;
      case 'state':
        this.state.value = message.state;
        if (message.state.kind === 'ready') this.fit(message.state.area, true);
        else this.frame.value = undefined;
        return;
      case 'frame':
        this.frame.value = { ...message.frame, picture: unpacked(message.frame.picture) };
        return void requestAnimationFrame(() => this.send({ type: 'frameReceived' }));
      case 'show': {
        const { view } = this;
        if (message.what === 'all' || !message.area) return this.fit(message.area, false);
        const camera = cameraOn(message.area, view.camera.value, view.stage.value);
        if (camera !== view.camera.value) view.choose(camera);
      }
    }
  }

  private fit(cells: Rect | undefined, keepChosen: boolean): void {
    const board = this.summary.value && boardRect(this.summary.value.board);
    this.view.fit(board ? unionRect(board, cells ?? board) : areaAround(cells), keepChosen);
  }

  private store(): void {
    const stored: StoredComparison = {
      version: 1,
      versions: this.versions.value,
      linedUp: this.linedUp.value,
      delayMs: this.delayMs.value,
      camera: this.view.chosen.value,
    };
    this.channel.store(toWire(stored));
  }
}
