import type { Clock } from '../../../common/Clock';

export interface PreviewPorts {
  readonly clock: Pick<Clock, 'after'>;
  /** Whether any figure is still being made. */
  readonly isWorking: () => boolean;
  /** Asks for every preview to be loaded again. */
  readonly refresh: () => void;
}

const CHECK_MS = 50;
const MAX_WAIT_MS = 2000;
const RETRY_MS = 1500;

/** Gets the previews to show figures that were made after their rendering. Each refresh resets all their pictures. */
export class Refresher {
  /** By file: whether to ask again. A closed preview never renders, so that is done only once. */
  private readonly unrendered = new Map<string, boolean>();
  private cancelWait?: () => void;
  private cancelRetry?: () => void;

  constructor(private readonly ports: PreviewPorts) {}

  outdate(file: string): void {
    if (!this.unrendered.has(file)) this.unrendered.set(file, true);
    if (!this.cancelWait) this.waitForOthers(MAX_WAIT_MS);
  }

  /** The file has been rendered, or is no longer followed. */
  settle(file: string): void {
    this.unrendered.delete(file);
  }

  dispose(): void {
    this.cancelWait?.();
    this.cancelRetry?.();
  }

  private waitForOthers(leftMs: number): void {
    const { clock, isWorking, refresh } = this.ports;
    this.cancelRetry?.();
    this.cancelWait = clock.after(CHECK_MS, () => {
      if (leftMs > CHECK_MS && isWorking()) return this.waitForOthers(leftMs - CHECK_MS);
      this.cancelWait = undefined;
      this.cancelRetry = clock.after(RETRY_MS, () => this.retry());
      refresh();
    });
  }

  /** A preview ignores a refresh while it has an update pending, and skips that too if only a save caused it. */
  private retry(): void {
    if (![...this.unrendered.values()].includes(true)) return;
    for (const file of this.unrendered.keys()) this.unrendered.set(file, false);
    this.ports.refresh();
  }
}
