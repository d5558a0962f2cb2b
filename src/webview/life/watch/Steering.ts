import { maxBig, minBig } from '../../../core/common/bigints';
import { containsRect, grownBy, intersectRects, type Point, type Rect } from '../../../core/life/geometry/rect';
import { type Camera, dotsAt, fit, inPixels, magnificationOf, pan, type Pixel, type Stage } from '../canvas/camera';

/** The share of the stage that the subject may take before the camera zooms, and what it takes afterwards. */
const SHARE = { least: 0.2, settled: 0.72, most: 0.92 };
/** Zooming in by less than this many doublings is not worth it. */
const LEAST_ZOOM_IN = 0.3;
/** The camera stays put until the subject comes within so many squares of the stage's edge. */
const EDGE_SQUARES = 2n;
/** The subject's middle may wobble by this share of the stage without moving the camera. */
const SLACK = 0.03;
/** The camera trails a moving subject by this time. If that would be more than this share of the stage, it is carried. */
const LAG_MS = 500;
const MAX_LAG = 0.15;
const ZOOM_MS = 250;
/** A longer pause between two display frames is a stall, and no reason to leap. */
const MAX_TICK_MS = 100;

const STILL: Pixel = { x: 0, y: 0 };

function middleOf(camera: Camera, subject: Rect): Point {
  const { left, top, width, height } = inPixels(camera, subject);
  return { x: left + width / 2n, y: top + height / 2n };
}

/** Puts the subject's middle on a pixel of the stage. */
function placed(camera: Camera, subject: Rect, at: Point): Camera {
  const { x, y } = middleOf(camera, subject);
  return { ...camera, left: camera.left + x - at.x, top: camera.top + y - at.y };
}

function rectOf({ width, height }: Stage): Rect {
  return { left: 0n, top: 0n, width: BigInt(width), height: BigInt(height) };
}

function shareOf(camera: Camera, subject: Rect, stage: Stage): number {
  const { width, height } = inPixels(camera, subject);
  return Math.max(Number(width) / stage.width, Number(height) / stage.height);
}

/** The magnification at which the subject takes a share of the stage. */
function filling(share: number, { hexagonal }: Camera, subject: Rect, stage: Stage): number {
  const part = { ...stage, width: Math.ceil(stage.width * share), height: Math.ceil(stage.height * share) };
  return magnificationOf(fit(subject, part, hexagonal));
}

function centredAt(magnification: number, camera: Camera, subject: Rect, stage: Stage): Camera {
  const middle = { x: BigInt(stage.width >> 1), y: BigInt(stage.height >> 1) };
  return placed({ ...camera, ...dotsAt(magnification, stage) }, subject, middle);
}

/** The least move after which all of the subject is on the stage. One that is far off is put in the middle. */
function caughtUp(camera: Camera, subject: Rect, stage: Stage): Camera {
  const box = inPixels(camera, subject);
  if (containsRect(rectOf(stage), box)) return camera;
  if (shareOf(camera, subject, stage) > 1) return centredAt(filling(1, camera, subject, stage), camera, subject, stage);
  if (!intersectRects(rectOf(stage), box)) return centredAt(magnificationOf(camera), camera, subject, stage);
  const beyond = (start: bigint, length: bigint, room: number): number =>
    Number(minBig(0n, start) + maxBig(0n, start + length - BigInt(room)));
  return pan(camera, { x: -beyond(box.left, box.width, stage.width), y: -beyond(box.top, box.height, stage.height) });
}

/** Moves a camera after a subject: at once as far as it must to keep it in sight, and the rest of the way by gliding. */
export class Steering {
  private seen?: { readonly subject: Rect; readonly at: number };
  /** How far the subject has lately moved on the stage, which is how far a gliding camera would trail it. */
  private lag = STILL;
  /** In pixels a millisecond. */
  private velocity = STILL;
  /** What is left of a glide after whole pixels. */
  private remainder = STILL;
  private zooming?: { readonly now: number; readonly goal: number };

  constructor(
    /** The greatest magnification that it zooms in to. */
    private readonly closest: number,
    /** Until it is engaged, it leaves alone a camera that shows the subject well. */
    private engaged: boolean,
  ) {}

  /** The camera for a new frame. With `cutsOnly` it never glides, but stays put for as long as it can. */
  see(camera: Camera, stage: Stage, subject: Rect, now: number, cutsOnly: boolean): Camera {
    const before = this.seen;
    this.seen = { subject, at: now };
    const isAtEdge = !containsRect(rectOf(stage), inPixels(camera, grownBy(subject, EDGE_SQUARES)));
    this.engaged ||= isAtEdge || this.zoomGoal(camera, subject, stage, false) !== undefined;
    if (!this.engaged) return camera;
    if (cutsOnly) {
      this.engaged = false;
      return centredAt(this.zoomGoal(camera, subject, stage, true) ?? magnificationOf(camera), camera, subject, stage);
    }
    const carried = before ? this.carried(camera, stage, before.subject, subject, now - before.at) : camera;
    const caught = caughtUp(carried, subject, stage);
    if (caught.size !== camera.size || caught.scale !== camera.scale) this.zooming = undefined;
    const goal = this.zoomGoal(caught, subject, stage, true);
    if (goal !== undefined) this.zooming = { now: this.zooming?.now ?? magnificationOf(caught), goal };
    return caught;
  }

  /** The camera `ms` later, or nothing once it has come to rest. */
  glide(camera: Camera, stage: Stage, ms: number): Camera | undefined {
    if (!this.engaged || !this.seen) return undefined;
    const { subject } = this.seen;
    const tick = Math.min(ms, MAX_TICK_MS);
    const middle = middleOf(camera, subject);
    const slack = SLACK * Math.min(stage.width, stage.height);
    const excess = (offset: number): number => Math.sign(offset) * Math.max(0, Math.abs(offset) - slack);
    const away = { x: excess(stage.width / 2 - Number(middle.x)), y: excess(stage.height / 2 - Number(middle.y)) };
    if (!this.zooming && Math.hypot(away.x, away.y) < 2) {
      this.velocity = STILL;
      return undefined;
    }
    const zoomed = this.zooming
      ? placed({ ...camera, ...dotsAt(this.zoomOn(this.zooming, tick), stage) }, subject, middle)
      : camera;
    return caughtUp(pan(zoomed, this.springTowards(away, tick)), subject, stage);
  }

  /** A critically damped spring, whose speed stays even while the subject moves a square at a time. */
  private springTowards(away: Pixel, ms: number): Pixel {
    const rate = 2 / LAG_MS;
    const speedUp = (speed: number, distance: number): number => speed + (rate * distance - 2 * speed) * rate * ms;
    this.velocity = { x: speedUp(this.velocity.x, away.x), y: speedUp(this.velocity.y, away.y) };
    const [x, y] = [this.remainder.x + this.velocity.x * ms, this.remainder.y + this.velocity.y * ms];
    this.remainder = { x: x - Math.round(x), y: y - Math.round(y) };
    return { x, y };
  }

  private zoomOn({ now, goal }: { now: number; goal: number }, ms: number): number {
    const next = goal + (now - goal) * Math.exp(-ms / ZOOM_MS);
    this.zooming = Math.abs(next - goal) < 0.01 ? undefined : { now: next, goal };
    return this.zooming?.now ?? goal;
  }

  private zoomGoal(camera: Camera, subject: Rect, stage: Stage, mayZoomOut: boolean): number | undefined {
    const [share, now] = [shareOf(camera, subject, stage), magnificationOf(camera)];
    if (share > SHARE.most && mayZoomOut) return Math.min(now, filling(SHARE.settled, camera, subject, stage));
    if (share >= SHARE.least || now > this.closest - LEAST_ZOOM_IN) return undefined;
    return Math.min(this.closest, filling(SHARE.settled, camera, subject, stage));
  }

  /** A subject that travels fast keeps its place on the stage. One that mostly grows or shrinks does not travel. */
  private carried(camera: Camera, stage: Stage, before: Rect, subject: Rect, ms: number): Camera {
    const [from, to] = [middleOf(camera, before), middleOf(camera, subject)];
    const [was, is] = [inPixels(camera, before), inPixels(camera, subject)];
    const bounded = (pixels: bigint): number => Math.max(-stage.width, Math.min(Number(pixels), stage.width));
    const [x, y] = [bounded(to.x - from.x), bounded(to.y - from.y)];
    const kept = Math.exp(-ms / LAG_MS);
    this.lag = { x: this.lag.x * kept + x, y: this.lag.y * kept + y };
    const isFast = Math.hypot(this.lag.x, this.lag.y) > MAX_LAG * Math.min(stage.width, stage.height);
    const growth = Math.max(Math.abs(Number(is.width - was.width)), Math.abs(Number(is.height - was.height)));
    return isFast && Math.hypot(x, y) > growth ? placed(camera, subject, from) : camera;
  }
}
