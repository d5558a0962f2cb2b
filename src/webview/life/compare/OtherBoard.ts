import { batch, computed, effect, signal } from '@preact/signals';
import { ORIGIN, type Point, squareRect } from '../../../core/life/geometry/rect';
import type { ChangeMarks } from '../../../core/life/render/changeMarks';
import type {
  SharedCamera,
  SideBySideNews,
  SideBySideState,
  SideBySideUpdate,
} from '../../../core/life/session/compare/sideBySideMessages';
import { fromWire, toWire } from '../../../core/life/session/protocol/wire';
import type { Channel } from '../../channel';
import { type Camera, inPixels, onLattice } from '../canvas/camera';
import type { ViewState } from '../canvas/ViewState';
import type { Host } from '../Host';

/** The camera that shows the same picture of a pattern which lies `by` squares further on, or with -1 further back. */
function carried(camera: Camera, by: Point, direction: 1n | -1n): Camera {
  const [from, to] = [ORIGIN, by].map((square) => inPixels(camera, squareRect(square)));
  return {
    ...camera,
    left: camera.left + direction * (to.left - from.left),
    top: camera.top + direction * (to.top - from.top),
  };
}

/** What a board knows of the other version that it stands beside in a diff. Most boards have none. */
export class OtherBoard {
  readonly state = signal<SideBySideState>();
  /** They are those of the start position, so a later generation has none. */
  readonly marks = computed(() => (this.isAtStart.value ? this.drawn.value : undefined));
  private readonly drawn = signal<ChangeMarks>();
  private readonly isAtStart = computed(
    () => this.state.value !== undefined && this.host.ready.value?.phase === 'editing',
  );
  /** Where the user or Follow has put this board's camera. Absent while it is fitted to both versions. */
  private readonly ownCamera = computed(() => {
    const { view, state } = this;
    const isFittedAlone = state.value && !this.isAtStart.value && !view.sharedArea.value;
    return view.steered.value ?? view.chosen.value ?? (isFittedAlone ? view.camera.value : undefined);
  });
  /** The other board has it too. */
  private agreed?: Camera;
  /** It is that of the second board, and so still holds when the offset changes. */
  private shared?: SharedCamera;

  constructor(
    private readonly channel: Channel<unknown, unknown>,
    private readonly host: Host,
    private readonly view: ViewState,
  ) {
    this.agreed = view.chosen.value;
    channel.listen((message) => {
      const { type, update } = message as { type?: string; update?: unknown };
      if (type === 'sideBySide') batch(() => this.receive(fromWire(update) as SideBySideUpdate));
      if (type === 'fit' && this.isAtStart.value) this.send({ type: 'fit' });
      // A board that has run fits its own generation, and the other one follows.
      if (type === 'fit' && !this.isAtStart.value) view.sharedArea.value = undefined;
    });
    this.send({ type: 'ready' });
    effect(() => {
      if (this.isAtStart.value || !this.state.value) view.sharedArea.value = this.state.value?.area;
    });
    effect(
      () =>
        this.state.value &&
        this.send({ type: 'look', viewport: this.isAtStart.value ? view.viewport.value : undefined }),
    );
    effect(() => this.shareCamera());
  }

  send(news: SideBySideNews): void {
    this.channel.send(toWire({ type: 'sideBySide', news }));
  }

  private shareCamera(): void {
    const [camera, state] = [this.ownCamera.value, this.state.value];
    if (!state || camera === this.agreed) return;
    this.agreed = camera;
    this.shared = camera && carried(this.view.camera.peek(), state.offset, 1n);
    this.send({ type: 'camera', camera: this.shared });
  }

  private receive(update: SideBySideUpdate): void {
    if (update.type === 'marks') return void (this.drawn.value = update.marks);
    if (update.type === 'camera') return this.adopt(update.camera);
    const [was, now] = [this.state.value?.offset, update.state?.offset];
    this.state.value = update.state;
    if (!now) this.drawn.value = undefined;
    else if (this.shared && (was?.x !== now.x || was.y !== now.y)) this.adopt(this.shared);
  }

  private adopt(shared: SharedCamera | undefined): void {
    const { view, host } = this;
    const hexagonal = host.ready.value?.lattice === 'hexagonal';
    this.shared = shared;
    if (shared) view.choose(carried(onLattice(shared, hexagonal), this.state.value?.offset ?? ORIGIN, -1n));
    else view.chosen.value = view.steered.value = undefined;
    this.agreed = this.ownCamera.value;
  }
}
