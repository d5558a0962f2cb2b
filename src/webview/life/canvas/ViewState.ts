import { batch, computed, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import { boardAlong, boardRect, isBounded } from '../../../core/life/geometry/board';
import { type Point, type Rect, rectBetween, squareRect } from '../../../core/life/geometry/rect';
import type { ReadyState } from '../../../core/life/session/protocol/messages';
import {
  boxOf,
  type Camera,
  fit,
  keepInView,
  onLattice,
  pan,
  type Pixel,
  squareAt,
  type Stage,
  viewportOf,
  zoom,
} from './camera';

/** Zooming out stops when a bounded board is this many CSS pixels long. */
const LEAST_BOARD_LENGTH = 100;

/** In CSS pixels. */
const COMFORTABLE_SIZE = 10;

/** Further than the camera can reach. */
const EVERYWHERE = rectBetween({ x: -1n << 4096n, y: -1n << 4096n }, { x: 1n << 4096n, y: 1n << 4096n });

/** What part of the board is in view. It follows the page's size, and the pattern, until the user pans or zooms. */
export class ViewState {
  readonly stage = signal<Stage>({ width: 1, height: 1, ratio: 1 });
  /** Where the user has put the camera. Absent while it is fitted. */
  readonly chosen: Signal<Camera | undefined>;
  /** Where Follow has taken the camera since. */
  readonly steered = signal<Camera>();
  /** Whether Follow may take it. */
  readonly following: Signal<boolean>;
  /** What is fitted in a diff, where two boards have one camera. */
  readonly sharedArea = signal<Rect>();
  private readonly fitted = signal<Rect>();

  /** Absent on a board that is endless in either direction. */
  readonly whole = computed(() => this.host.ready.value && boardRect(this.host.ready.value.board));

  /** The squares that there are. Absent on a board without edges. */
  readonly bounds = computed(() => {
    const board = this.host.ready.value?.board;
    return board && isBounded(board) ? boardAlong(board, EVERYWHERE) : undefined;
  });

  readonly camera = computed((): Camera => {
    const [bounds, stage] = [this.bounds.value, this.stage.value];
    const hexagonal = this.host.ready.value?.lattice === 'hexagonal';
    const placed = this.steered.value ?? this.chosen.value;
    const camera = placed && onLattice(placed, hexagonal);
    if (camera) return bounds ? keepInView(camera, bounds, stage) : camera;
    const area = this.sharedArea.value ?? this.whole.value ?? this.fitted.value ?? squareRect({ x: 0n, y: 0n });
    return fit(area, stage, hexagonal);
  });

  readonly viewport = computed(() =>
    this.stage.value.width > 1 && this.fitted.value
      ? viewportOf(this.camera.value, this.stage.value, this.bounds.value)
      : undefined,
  );

  /** In CSS pixels, or 0 if a dot holds several squares. */
  readonly squareSize = computed(() =>
    this.camera.value.scale > 0 ? 0 : this.camera.value.size / this.stage.value.ratio,
  );

  /** Whether this is the plain game, where the whole board is in view at a comfortable size. */
  readonly isPlain = computed(
    () => this.whole.value !== undefined && !this.chosen.value && this.squareSize.value >= COMFORTABLE_SIZE,
  );

  readonly showsWholeBoard = computed(() => {
    const box = this.bounds.value && boxOf(this.camera.value, this.bounds.value);
    const { width, height } = this.stage.value;
    return box !== undefined && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
  });

  constructor(
    private readonly host: { readonly ready: ReadonlySignal<Pick<ReadyState, 'board' | 'lattice'> | undefined> },
    stored: Camera | undefined,
  ) {
    this.chosen = signal(stored);
    this.following = signal(!stored);
  }

  get middle(): Pixel {
    return { x: this.stage.value.width / 2, y: this.stage.value.height / 2 };
  }

  squareAt(pixel: Pixel): Point {
    return squareAt(this.camera.value, pixel);
  }

  fit(area: Rect, keepChosen: boolean): void {
    this.fitted.value = area;
    if (!keepChosen) this.chosen.value = this.steered.value = undefined;
  }

  /** Puts the camera where the user wants it, which ends Follow. */
  choose(camera: Camera): void {
    batch(() => {
      this.chosen.value = camera;
      this.steered.value = undefined;
      this.following.value = false;
    });
  }

  zoom(direction: 'in' | 'out', about: Pixel = this.middle): void {
    const [camera, bounds, stage] = [this.camera.value, this.bounds.value, this.stage.value];
    const box = bounds && boxOf(camera, bounds);
    if (direction === 'out' && box && Math.max(box.width, box.height) <= LEAST_BOARD_LENGTH * stage.ratio) return;
    this.choose(zoom(camera, direction, about, stage));
  }

  /** How many times larger the next step would make a square. */
  zoomFactor(direction: 'in' | 'out'): number {
    const before = this.camera.value;
    const after = zoom(before, direction, this.middle, this.stage.value);
    return (after.size / before.size) * 2 ** (before.scale - after.scale);
  }

  pan(by: Pixel): void {
    this.choose(pan(this.camera.value, by));
  }

  bringIntoView(square: Point): void {
    const moved = keepInView(this.camera.value, squareRect(square), this.stage.value);
    if (moved !== this.camera.value) this.choose(moved);
  }
}
