import type { Entry, Sketch } from './entry';
import { type Lane, laneAfter, LANES, type Reader } from './Reader';
import { OutOfTime } from './TaskWorker';

/** Beyond those in view. Each is at most about 30 KB, and most are under 1 KB. */
const SPARE_SKETCHES = 200;

/** Draws the thumbnails that are in view, and keeps the last few that were. */
export class Sketchbook {
  /** By revision, with the least recently seen first. Undefined for one that could not be drawn. */
  private readonly kept = new Map<number, Sketch | undefined>();
  private readonly drawing = LANES.map(() => new Set<number>());
  private readonly slowerLanes = new WeakMap<Entry, Lane>();

  constructor(
    private readonly reader: Reader,
    private readonly done: () => void,
  ) {}

  /** Large and slow files do not count. */
  get isBusy(): boolean {
    return this.drawing[0].size > 0;
  }

  of({ revision }: Entry): Sketch | undefined {
    return this.kept.get(revision);
  }

  proceed(inView: readonly Entry[]): void {
    const { kept, drawing } = this;
    for (const entry of inView) {
      const { revision, record, isChecked } = entry;
      const sketch = kept.get(revision);
      if (kept.delete(revision)) kept.set(revision, sketch);
      else if (isChecked && record?.summary) {
        const lane = this.slowerLanes.get(entry) ?? record.lane ?? 0;
        const hasRoom = drawing[lane].size < LANES[lane].filesAtOnce;
        if (hasRoom && !drawing[lane].has(revision)) void this.draw(entry, lane);
      }
    }
    for (const revision of kept.keys()) {
      if (kept.size <= inView.length + SPARE_SKETCHES) break;
      kept.delete(revision);
    }
  }

  private async draw(entry: Entry, lane: Lane): Promise<void> {
    const { revision } = entry;
    this.drawing[lane].add(revision);
    try {
      this.kept.set(revision, await this.reader.run(lane, 'draw', await this.reader.inputOf(entry), true));
    } catch (error) {
      const next = error instanceof OutOfTime && laneAfter(lane);
      if (next) this.slowerLanes.set(entry, next);
      else this.kept.set(revision, undefined);
    }
    this.drawing[lane].delete(revision);
    this.done();
  }
}
