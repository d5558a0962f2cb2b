import type { Frame, View } from '../render/frame';

/** Keeps one frame in flight, so that a slow or hidden page is never flooded and an idle one is sent nothing. */
export class FrameGate {
  private view?: View;
  private inFlight = false;
  private stale = true;

  constructor(
    /** Asks for a frame to `offer`: at once if the page's is stale, and otherwise when there is a new generation. */
    private readonly request: (view: View, stale: boolean) => void,
    private readonly show: (frame: Frame) => void,
  ) {}

  look(view: View): void {
    this.view = view;
    this.invalidate();
  }

  invalidate(): void {
    this.stale = true;
    this.requestIfReady();
  }

  /** The page has the last frame, or is new, and will take another. */
  received(): void {
    this.inFlight = false;
    this.requestIfReady();
  }

  offer(frame: Frame): void {
    // Two requests can both be answered, when one crosses the answer to the other.
    if (this.inFlight) this.stale = true;
    else {
      this.inFlight = true;
      this.show(frame);
    }
  }

  private requestIfReady(): void {
    const { view, stale } = this;
    if (!view || this.inFlight) return;
    this.stale = false;
    this.request(view, stale);
  }
}
