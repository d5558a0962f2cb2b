// One loop of frames runs all the figures, so that many of them together still leave the page time to scroll.

/** `isLate` says that the frame's time is used up. */
export type Animation = (now: number, isLate: () => boolean) => void;

const FRAME_BUDGET_MS = 8;

const animations = new Set<Animation>();
let isRequested = false;

function runFrame(now: number): void {
  isRequested = false;
  const deadline = performance.now() + FRAME_BUDGET_MS;
  const isLate = (): boolean => performance.now() > deadline;
  for (const animation of [...animations]) {
    if (isLate()) break;
    // Those that this frame does not reach come first in the next.
    if (animations.delete(animation)) animations.add(animation);
    animation(now, isLate);
  }
  requestFrame();
}

function requestFrame(): void {
  if (isRequested || animations.size === 0) return;
  isRequested = true;
  requestAnimationFrame(runFrame);
}

export function setAnimated(animation: Animation, isAnimated: boolean): void {
  if (isAnimated) animations.add(animation);
  else animations.delete(animation);
  requestFrame();
}
