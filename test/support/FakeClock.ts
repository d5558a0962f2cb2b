import type { Clock } from '../../src/core/common/Clock';

/** Time that passes only when a test says so. */
export class FakeClock implements Clock {
  /** How much later than asked each timer fires. */
  lateness = 0;
  /** How long each look at the clock takes, which stands in for the time that work takes. */
  tick = 0;
  private time = 0;
  private timers: { at: number; callback: () => void }[] = [];

  get idle(): boolean {
    return this.timers.length === 0;
  }

  now(): number {
    return (this.time += this.tick);
  }

  after(ms: number, callback: () => void): () => void {
    const timer = { at: this.time + ms + (ms > 0 ? this.lateness : 0), callback };
    this.timers = [...this.timers, timer].sort((a, b) => a.at - b.at);
    return () => (this.timers = this.timers.filter((other) => other !== timer));
  }

  pass(ms: number): void {
    const end = this.time + ms;
    while (this.timers.length > 0 && this.timers[0].at <= end && this.time <= end) this.fireNext();
    this.time = Math.max(this.time, end);
  }

  settle(): void {
    while (!this.idle) this.fireNext();
  }

  private fireNext(): void {
    const [{ at, callback }, ...rest] = this.timers;
    this.timers = rest;
    this.time = Math.max(this.time, at);
    callback();
  }
}
