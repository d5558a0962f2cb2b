import { type Canceller, newCanceller } from '../../../common/cancellation';
import { ORIGIN, type Rect } from '../../geometry/rect';
import type { Viewport } from '../../geometry/viewport';
import { drawMarks } from '../../render/changeMarks';
import type { SideBySideMarks } from '../../worker/compareJobs';
import type { JobRunner } from '../../worker/JobRunner';
import { draftIn, type PatternDocument } from '../documents/PatternDocument';
import type { SideBySideNews, SideBySideUpdate } from './sideBySideMessages';

export interface Side {
  readonly document: Pick<PatternDocument, 'contents' | 'onDidChange'>;
  readonly send: (update: SideBySideUpdate) => void;
}

/** Two boards that show two versions of a pattern. It marks what differs on each, and gives them one camera. */
export class SideBySide {
  private linedUp = true;
  private found?: SideBySideMarks;
  /** What both boards fit. An edit leaves it alone, or the view would move under a drawing. */
  private area?: Rect;
  private working?: Canceller;
  /** For a page that is new. */
  private camera?: SideBySideUpdate;
  private readonly viewports: (Viewport | undefined)[] = [];
  private readonly stopListening: (() => void)[];

  constructor(
    private readonly sides: readonly [before: Side, after: Side],
    private readonly jobs: JobRunner,
  ) {
    this.stopListening = sides.map(({ document }) => document.onDidChange(() => void this.compare()));
    void this.compare();
  }

  /** `side` is 0 for the first version, and 1 for the second. */
  handle(side: number, news: Exclude<SideBySideNews, { type: 'showOnOneBoard' }>): void {
    switch (news.type) {
      case 'ready':
        this.tell(side);
        if (this.camera) this.sides[side].send(this.camera);
        return;
      case 'look':
        this.viewports[side] = news.viewport;
        return this.mark(side);
      case 'lineUp':
        this.linedUp = news.linedUp;
        this.area = undefined;
        return void this.compare();
      case 'fit':
        this.area = this.found?.area;
        return this.sides.forEach((_, each) => this.tell(each));
      case 'camera':
        return this.sides[1 - side].send((this.camera = news));
    }
  }

  dispose(): void {
    for (const stop of this.stopListening) stop();
    this.working?.abort();
    this.show(undefined);
  }

  private async compare(): Promise<void> {
    this.working?.abort();
    const { signal } = (this.working = newCanceller());
    const [before, after] = this.sides.map(({ document }) => draftIn(document.contents));
    const versions = before && after && { before, after, linedUp: this.linedUp };
    // Each board says for itself why it is broken. Marks that are too large to work out are left off.
    const found = versions && (await this.jobs.run('markSideBySide', versions, { signal }).catch(() => undefined));
    if (!signal.aborted) this.show(found);
  }

  private show(found: SideBySideMarks | undefined): void {
    this.found = found;
    this.area ??= found?.area;
    for (const side of this.sides.keys()) {
      this.tell(side);
      this.mark(side);
    }
  }

  private tell(side: number): void {
    const { found, linedUp, area: fitted } = this;
    if (!found || !fitted) return this.sides[side].send({ type: 'state' });
    const { counts, alignment, details } = found;
    const offset = side === 0 ? found.offset : ORIGIN;
    const area = { ...fitted, left: fitted.left - offset.x, top: fitted.top - offset.y };
    this.sides[side].send({ type: 'state', state: { counts, alignment, linedUp, details, offset, area } });
  }

  private mark(side: number): void {
    const viewport = this.viewports[side];
    if (this.found && viewport)
      this.sides[side].send({ type: 'marks', marks: drawMarks(this.found.layers[side], viewport) });
  }
}
