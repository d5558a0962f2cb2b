import { lastMeetingOfPair, type Path } from '../meeting';

/** Keeps rounding from putting an object outside a zone that was stretched to hold it. */
const SLACK = 1e-6;

/** A box that moves with the engine. Places and paths are as the engine sees them. */
export class Zone {
  private readonly low = [Infinity, Infinity];
  private readonly high = [-Infinity, -Infinity];

  include(x: number, y: number): void {
    const { low, high } = this;
    low[0] = Math.min(low[0], x);
    low[1] = Math.min(low[1], y);
    high[0] = Math.max(high[0], x);
    high[1] = Math.max(high[1], y);
  }

  includePath([across, down]: Path, time: number): void {
    this.include(across.low + across.speed * time, down.low + down.speed * time);
    this.include(across.high + across.speed * time, down.high + down.speed * time);
  }

  holds(path: Path, time: number): boolean {
    return this.low.every((edge, axis) => {
      const { low, high, speed } = path[axis];
      return low + speed * time >= edge - SLACK && high + speed * time <= this.high[axis] + SLACK;
    });
  }

  /** Whether a path comes within `margin` of the zone at `time` or later. */
  isAheadOf(path: Path, time: number, margin: number): boolean {
    // An odd fraction, so that no path lies just on the edge, where rounding could tell it from its twin.
    const reach = margin + Math.PI / 100;
    const around = this.low.map((edge, axis) => ({ low: edge - reach, high: this.high[axis] + reach, speed: 0 }));
    return lastMeetingOfPair(around, path) >= time;
  }
}
