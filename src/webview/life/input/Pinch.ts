import type { Pixel } from '../canvas/camera';
import type { ViewState } from '../canvas/ViewState';

/** Fingers on a touch screen. The board follows their middle, and grows as they part. */
export class Pinch {
  /** Where the board was last put, and the distance between the fingers that its present size stands for. */
  private held: { middle: Pixel; spread: number };

  constructor(
    private readonly view: ViewState,
    private readonly fingers: Map<number, Pixel>,
  ) {
    this.held = this.measure();
  }

  get isOver(): boolean {
    return this.fingers.size === 0;
  }

  add(id: number, pixel: Pixel): void {
    this.fingers.set(id, pixel);
    this.held = this.measure();
  }

  remove(id: number): void {
    if (this.fingers.delete(id) && !this.isOver) this.held = this.measure();
  }

  move(id: number, pixel: Pixel): void {
    if (!this.fingers.has(id)) return;
    this.fingers.set(id, pixel);
    const { view, held } = this;
    const { middle, spread } = this.measure();
    view.pan({ x: middle.x - held.middle.x, y: middle.y - held.middle.y });
    held.middle = middle;

    // Zooming goes in steps, and each is taken once the fingers have covered the whole of it.
    const direction = spread > held.spread ? 'in' : 'out';
    for (;;) {
      const factor = view.zoomFactor(direction);
      const next = held.spread * factor;
      if (factor === 1 || (direction === 'in' ? next > spread : next < spread)) return;
      view.zoom(direction, middle);
      held.spread = next;
    }
  }

  /** Of the first two fingers. One that is left alone still pans. */
  private measure(): { middle: Pixel; spread: number } {
    const [a, b = a] = this.fingers.values();
    return {
      middle: { x: Math.round((a.x + b.x) / 2), y: Math.round((a.y + b.y) / 2) },
      spread: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)),
    };
  }
}
