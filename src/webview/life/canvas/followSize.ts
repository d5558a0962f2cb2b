import type { ViewState } from './ViewState';

/** Keeps the view told of the stage's size in device pixels. */
export function followSize(stage: HTMLElement, { view }: { readonly view: ViewState }, signal: AbortSignal): void {
  const measure = (): void => {
    const { width, height } = stage.getBoundingClientRect();
    const pixels = (length: number): number => Math.max(1, Math.floor(length * devicePixelRatio));
    view.stage.value = { width: pixels(width), height: pixels(height), ratio: devicePixelRatio };
  };
  // Moving the window to another screen changes the pixel ratio alone.
  const followRatio = (): void => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followRatio, { once: true, signal });
  };
  followRatio();
  const observer = new ResizeObserver(measure);
  observer.observe(stage);
  signal.addEventListener('abort', () => observer.disconnect());
}
