import { batch, computed, effect, signal, type Signal, untracked } from '@preact/signals';
import { areaAround } from '../../../core/life/geometry/areaAround';
import type { Rect } from '../../../core/life/geometry/rect';
import type { Target } from '../../../core/life/render/following';
import type { Frame } from '../../../core/life/render/frame';
import { FRAME_MS } from '../../../core/life/simulation/pace';
import { prefersStillness } from '../../system';
import { type Camera, fit, magnificationOf } from '../canvas/camera';
import { SHAPES_FROM_SIZE } from '../canvas/detail';
import type { ViewState } from '../canvas/ViewState';
import type { Host } from '../Host';
import type { StoredFollow } from '../stored';
import { Steering } from './Steering';

/** Keeps the pattern, or one object, in sight during a run. It never moves the view of a start position by itself. */
export class Follow {
  /** It is tracked while Follow is off too, so that the toggle goes back to it. */
  readonly target: Signal<Target | undefined>;
  /** Whether the next click points out an object. */
  readonly picking = signal(false);
  /** Why there is no target any more, until the user does something else. */
  readonly lost = signal<'gone' | 'notFound'>();
  /** The view waits while a pointer is pressed on it. */
  readonly held = signal(false);

  readonly isOffered = computed(() => this.host.ready.value !== undefined && !this.view.whole.value);
  readonly isOn = computed(() => this.isOffered.value && this.view.following.value);
  readonly isSteering = computed(() => this.isOn.value && !this.held.value);

  readonly targetBox = computed(() => {
    const [target, followed] = [this.target.value, this.host.frame.value?.followed];
    return target && followed?.target === target.id ? followed.box : undefined;
  });

  /** Fit turns Follow on again after a pan, but not after the toggle has turned it off. */
  private readonly declined: Signal<boolean>;
  private steering?: Steering;
  /** The camera that the user had chosen for the start position. */
  private home?: Camera;
  /** Whether the camera has been steered in this run. */
  private hasTravelled = false;
  private lastFrame?: Frame;
  private isGliding = false;
  private glidedAt = 0;

  constructor(
    private readonly host: Host,
    private readonly view: ViewState,
    stored: StoredFollow | undefined,
  ) {
    this.target = signal(stored?.target);
    this.declined = signal(stored?.declined ?? false);
    if (stored) view.following.value = stored.on;
    view.steered.value = stored?.camera;
    if (stored?.camera) this.steering = new Steering(magnificationOf(stored.camera), true);
    // The host answers every intent with its state.
    host.state.subscribe(() => (this.lost.value = undefined));
    effect(() => {
      const [frame, stage] = [host.frame.value, view.stage.value];
      if (frame && stage.width > 1) untracked(() => this.see(frame));
    });
  }

  /** A target that was chosen during a run is stored where it is now, since a reload returns to this generation. */
  get stored(): StoredFollow {
    const [target, area, frame] = [this.target.value, this.targetBox.value, this.host.frame.value];
    const hasMoved = target && area && frame && target.generation !== this.host.ready.value?.startGeneration;
    return {
      on: this.view.following.value,
      declined: this.declined.value,
      camera: this.view.steered.value,
      target: hasMoved ? { ...target, area, generation: frame.generation } : target,
    };
  }

  toggle(): void {
    if (!this.isOffered.value) return;
    batch(() => {
      this.declined.value = this.isOn.value;
      if (this.isOn.value) this.view.choose(this.view.camera.value);
      else this.turnOn(magnificationOf(this.view.camera.value));
    });
  }

  /** Follows the cells in an area, or else the object that is nearest to it. */
  followObject(area: Rect): void {
    const generation = this.host.frame.value?.generation;
    if (!this.isOffered.value || generation === undefined) return;
    const { camera, stage } = this.view;
    batch(() => {
      this.target.value = { id: Date.now(), area, generation };
      this.declined.value = false;
      this.turnOn(Math.max(magnificationOf(camera.value), Math.log2(SHAPES_FROM_SIZE * stage.value.ratio)));
    });
  }

  /** Unless it must keep the user's camera, Fit also goes back to following the whole pattern. */
  fit(area: Rect, keepChosen: boolean): void {
    this.view.fit(area, keepChosen);
    if (keepChosen) return;
    this.target.value = this.steering = this.home = undefined;
    this.picking.value = false;
    this.lost.value = undefined;
    this.view.following.value = !this.declined.value;
  }

  private turnOn(closest: number): void {
    const { view } = this;
    if (this.lastFrame?.startKey !== undefined) {
      view.steered.value = view.camera.value;
      view.chosen.value = this.home;
    }
    view.following.value = true;
    this.picking.value = false;
    this.lost.value = undefined;
    this.steering = new Steering(closest, true);
  }

  private see(frame: Frame): void {
    const { view } = this;
    const before = this.lastFrame;
    this.lastFrame = frame;
    const [isRun, wasRun] = [frame.startKey !== undefined, before?.startKey !== undefined];
    if (isRun && !wasRun) this.home = view.chosen.value;
    if (before && wasRun && !isRun) this.endRun(before.generation, frame.generation);
    const { followed } = frame;
    if (!followed || followed.target !== this.target.value?.id) return;
    if (!followed.box) return this.loseTarget(isRun, before?.followed?.target === followed.target);
    if (!isRun || !this.isSteering.value) return;
    const [camera, stage] = [view.camera.value, view.stage.value];
    const closest = (): number => magnificationOf(view.chosen.value ?? fit(areaAround(), stage, camera.hexagonal));
    this.steering ??= new Steering(closest(), false);
    this.steer(this.steering.see(camera, stage, followed.box, performance.now(), prefersStillness()));
    if (this.glidesByFrame()) this.glide();
    else if (!this.isGliding) this.keepGliding();
  }

  /** The view goes back to the start position with the cells, unless the generation on screen has become that. */
  private endRun(last: bigint, start: bigint): void {
    const staysOnScreen = last === start;
    const { steered, chosen, following } = this.view;
    if (staysOnScreen && steered.value) chosen.value = steered.value;
    if (!staysOnScreen && this.hasTravelled) {
      chosen.value = this.home;
      following.value ||= !this.home && !this.declined.value;
    }
    // An object that was chosen later on is not there at the start.
    if (this.target.value?.generation !== start) this.target.value = undefined;
    steered.value = this.steering = undefined;
    this.hasTravelled = false;
  }

  private loseTarget(isRun: boolean, wasFound: boolean): void {
    if (isRun && this.isOn.value) this.view.choose(this.view.camera.value);
    this.target.value = undefined;
    this.lost.value = wasFound ? 'gone' : 'notFound';
  }

  private steer(camera: Camera): void {
    const { size, scale, left, top } = this.view.camera.value;
    if (camera.size === size && camera.scale === scale && camera.left === left && camera.top === top) return;
    this.view.steered.value = camera;
    this.hasTravelled = true;
  }

  /** Zoomed out, a painting is dear. Where frames come as fast as they can, more of them in between would slow those. */
  private glidesByFrame(): boolean {
    const state = this.host.ready.value;
    return state?.phase === 'running' && state.pace.delayMs <= FRAME_MS && this.view.camera.value.scale > 0;
  }

  /** Returns whether there is further to go. */
  private glide(): boolean {
    const [{ camera, stage }, now] = [this.view, performance.now()];
    const mayMove = this.isSteering.value && this.lastFrame?.startKey !== undefined;
    const next = mayMove ? this.steering?.glide(camera.value, stage.value, now - this.glidedAt) : undefined;
    this.glidedAt = now;
    if (next) this.steer(next);
    return next !== undefined;
  }

  private keepGliding(): void {
    this.isGliding = true;
    this.glidedAt = performance.now();
    requestAnimationFrame(() => {
      this.isGliding = false;
      if (!this.glidesByFrame() && this.glide()) this.keepGliding();
    });
  }
}
