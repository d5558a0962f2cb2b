import { batch, computed, effect, signal } from '@preact/signals';
import { maxBig, minBig } from '../../../core/common/bigints';
import { lastSquare, type Point, type Rect, rectBetween } from '../../../core/life/geometry/rect';
import { dotAt } from '../../../core/life/geometry/viewport';
import { Square } from '../../../core/life/render/Square';
import type { ViewState } from '../canvas/ViewState';
import type { Host } from '../Host';
import type { PickedState } from '../stored';
import { type Preview, previewOf } from './preview';
import { extendStroke, placeIn, type Stroke, withStrokes } from './strokes';

export const TOOLS = ['Draw', 'Select', 'Pan'] as const;
export type Tool = (typeof TOOLS)[number];

/** Two presses this close together are one double press, as Windows and macOS have it by default. */
export const DOUBLE_PRESS_MS = 500;

/** The size of floating cells, and the rectangle by which they are held if it is not their own. */
type Held = Pick<Rect, 'width' | 'height'> & { readonly frame?: Rect };

/** What the user is doing on the board, by pointer or by keyboard, before the host has heard of it. */
export class InputState {
  readonly tool = signal<Tool>('Draw');
  /** Which device has put the cursor on the board, if either has. */
  readonly device = signal<'pointer' | 'keyboard'>();
  /** The square of the floating cells that is under the cursor, if not their middle. */
  readonly grip = signal<Point>();
  /** A corner that has been typed for the floating cells. It holds until the cursor moves. */
  readonly typedCorner = signal<Point>();
  /** The fixed corner of a selection that Shift and the arrows are making. */
  anchor?: Point;
  /** Whether putting down floating cells was the last thing done on the board. */
  justPlaced = false;
  /** The state that was last picked. It holds only under the rule that it was picked for. */
  readonly picked = signal<PickedState>();
  private readonly pointedAt = signal<Point>();
  private readonly strokes = signal<readonly Stroke[]>([]);
  private readonly draftSelection = signal<Rect>();
  private strokeCount = 0;

  /** It may lie off a bounded board, where the pointer does. */
  readonly cursor = computed(() => this.pointedAt.value ?? this.view.squareAt(this.view.middle));
  readonly selection = computed(() => this.draftSelection.value ?? this.host.ready.value?.selection);

  /** The state that a stroke gives its squares. */
  readonly pen = computed(() => {
    const [picked, ready] = [this.picked.value, this.host.ready.value];
    return picked && picked.rule === ready?.rule && ready.states?.[picked.state] ? picked.state : 1;
  });

  readonly picture = computed(() => {
    const pending = this.strokes.value.filter(({ id }) => id > this.host.strokesDone.value);
    return this.host.frame.value && withStrokes(this.host.frame.value.picture, pending);
  });

  /** Where the floating cells would land. They stay on a bounded board if they fit it. */
  readonly landing = computed((): Rect | undefined => {
    const floating = this.host.ready.value?.floating;
    return floating && this.landingOf(floating);
  });

  /** The board and the floating cells, without what would be lost where they land. */
  readonly preview = computed((): Preview => {
    const [picture, area, state] = [this.picture.value, this.landing.value, this.host.ready.value];
    const stamp = area && this.host.stamp.value;
    if (!picture || !area || !stamp || !state?.floating) return { picture, stamp };
    return previewOf(picture, stamp, { ...state.floating, area, mode: state.pasteMode });
  });

  /** Only one that is of the floating cells as they are now, where they are now. */
  readonly forecast = computed(() => {
    const [forecast, landing] = [this.host.forecast.value, this.landing.value];
    const isHere = forecast && forecast.corner.x === landing?.left && forecast.corner.y === landing.top;
    return isHere && forecast.revision === this.host.ready.value?.floating?.revision ? forecast : undefined;
  });

  constructor(
    private readonly host: Host,
    private readonly view: ViewState,
  ) {
    let phase = host.ready.value?.phase;
    effect(() => {
      const state = host.ready.value;
      // A stroke that a run or a broken file interrupts is never sent.
      if (state?.phase !== phase) this.strokes.value = [];
      phase = state?.phase;
      this.draftSelection.value = undefined;
      if (!state?.floating) this.typedCorner.value = undefined;
    });
  }

  /** Whoever picks a state means to draw with it. */
  pick(state: number): void {
    const ready = this.host.ready.value;
    if (!ready?.states?.[state]) return;
    this.picked.value = { rule: ready.rule, state };
    this.tool.value = 'Draw';
  }

  /** Without a square, the cursor goes to the middle of the view. */
  pointAt(square: Point | undefined): void {
    const old = this.pointedAt.value;
    if (old?.x === square?.x && old?.y === square?.y) return;
    batch(() => {
      this.pointedAt.value = square;
      this.typedCorner.value = undefined;
    });
  }

  nearestOnBoard({ x, y }: Point): Point {
    const bounds = this.view.bounds.value;
    if (!bounds) return { x, y };
    const last = lastSquare(bounds);
    return { x: maxBig(bounds.left, minBig(x, last.x)), y: maxBig(bounds.top, minBig(y, last.y)) };
  }

  /** Absent for a square that is off the board, or too small to tell. */
  squareAt(point: Point): Square | undefined {
    const picture = this.picture.value;
    const place = picture && placeIn(picture.viewport, point);
    if (!place) return undefined;
    const { alive, previous = alive, states, viewport } = picture;
    const [isAlive, styles] = [dotAt(alive, viewport.columns, ...place), this.host.ready.value?.states];
    if (styles) return Square.inState(states?.[place[1] * viewport.columns + place[0]] ?? Number(isAlive), styles);
    return Square.of(isAlive, dotAt(previous, viewport.columns, ...place));
  }

  /** Starts at the cursor, and does to every square what a click does to that one. */
  beginStroke(): { extend(): void; end(): void; abandon(): void } {
    const origin = this.cursor.value;
    const stroke: Stroke = {
      id: ++this.strokeCount,
      state: this.squareAt(origin)?.state === this.pen.value ? 0 : this.pen.value,
      origin,
      squares: [[0, 0]],
    };
    const show = (...own: Stroke[]): void => {
      const others = this.strokes.value.filter(({ id }) => id !== stroke.id && id > this.host.strokesDone.value);
      this.strokes.value = [...others, ...(this.host.allows('editCells') ? own : [])];
    };
    show(stroke);
    this.justPlaced = false;
    let joined = true;
    return {
      extend: () => {
        // The wheel can zoom out during a drag. The pen is lifted for as long as single squares cannot be seen.
        const canDraw = this.view.squareSize.value > 0;
        if (canDraw) extendStroke(stroke, this.cursor.value, joined, this.view.camera.value.hexagonal);
        joined = canDraw;
        show(stroke);
      },
      end: () =>
        this.host.send({ type: 'stroke', stroke: stroke.id, state: stroke.state, origin, squares: stroke.squares }),
      abandon: () => show(),
    };
  }

  /** Shows the selection from `anchor` to the cursor, and returns it. */
  stretchSelection(anchor: Point): Rect {
    const area = rectBetween(this.nearestOnBoard(anchor), this.nearestOnBoard(this.cursor.value));
    return (this.draftSelection.value = area);
  }

  /** Shows the host's selection again. */
  dropStretch(): void {
    this.draftSelection.value = undefined;
  }

  /** Puts down the floating cells. The size is given for those that the host has not yet reported. */
  place(size: Held | undefined = this.host.ready.value?.floating): void {
    const landing = size && this.landingOf(size);
    if (!landing) return;
    this.justPlaced = true;
    this.host.send({ type: 'place', corner: { x: landing.left, y: landing.top } });
  }

  private landingOf({ width, height, frame = { left: 0n, top: 0n, width, height } }: Held): Rect {
    const [cursor, bounds, typed] = [this.cursor.value, this.view.bounds.value, this.typedCorner.value];
    if (typed) return { left: typed.x, top: typed.y, width, height };
    const grip = this.grip.value ?? { x: frame.width / 2n, y: frame.height / 2n };
    const along = (start: bigint, length: bigint, first = start, room = length): bigint =>
      maxBig(first + minBig(0n, room - length), minBig(start, first + maxBig(0n, room - length)));
    return {
      left: along(cursor.x - grip.x - frame.left, width, bounds?.left, bounds?.width),
      top: along(cursor.y - grip.y - frame.top, height, bounds?.top, bounds?.height),
      width,
      height,
    };
  }
}
