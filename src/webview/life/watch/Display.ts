import { effect, signal, type Signal } from '@preact/signals';
import type { Host } from '../Host';
import type { DisplayOptions } from '../stored';
import { Afterglow } from './Afterglow';

/** How cells are coloured, beyond their states. */
export class Display {
  readonly options: Signal<DisplayOptions>;
  /** The `Afterglow` of the latest frame of a run, while ages or trails are shown. */
  readonly glow = signal<Uint8Array>();

  constructor(host: Host, stored: DisplayOptions = { shaded: true, ages: false, trails: false }) {
    this.options = signal(stored);
    const afterglow = new Afterglow();
    effect(() => {
      const [frame, { ages, trails }] = [host.frame.value, this.options.value];
      const isStart = frame?.startKey === undefined;
      if (isStart || !(ages || trails)) afterglow.forget();
      const glow = frame && (ages || trails) ? afterglow.see(frame.picture, frame.generation) : undefined;
      this.glow.value = isStart ? undefined : glow;
    });
  }

  change(options: Partial<DisplayOptions>): void {
    this.options.value = { ...this.options.value, ...options };
  }
}
