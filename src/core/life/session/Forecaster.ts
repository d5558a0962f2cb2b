import { type Canceller, newCanceller } from '../../common/cancellation';
import { isCancellation, messageOf } from '../../common/errors';
import { grouped } from '../../common/words';
import { byteSize } from '../cells/tree';
import type { Point } from '../geometry/rect';
import type { Draft } from '../pattern/draft';
import type { Clip } from '../render/clip';
import type { ForecastResult } from '../worker/forecastJob';
import type { GameOfLife } from './GameOfLife';
import type { SessionPorts } from './ports';
import type { Selection } from './Selection';

/** Where the floating cells would land. The revision says which cells, on which board. */
export interface Aim {
  readonly revision: number;
  readonly corner: Point;
}

/** Shares of Identify's budget: for every place that the pointer crosses, and for one where it rests. */
const GLANCE = 0.02;
const LONG_LOOK = 0.3;
const REST_MS = 400;
/** Work that nobody wants any more may take this long to finish, which saves starting another worker. */
const GRACE_MS = 500;

/** The board is copied to the worker for each forecast, in the host's thread. */
const MAX_CELLS = 100_000;
const MAX_BYTES = 2 ** 20;

export function whyTooLarge({ population, base, patch }: Draft, clip?: Clip): string | undefined {
  if (population + (clip?.population ?? 0n) > MAX_CELLS) return `there are more than ${grouped(MAX_CELLS)} cells`;
  const bytes = byteSize(base) + byteSize(patch) + (clip ? byteSize(clip.cells) : 0);
  return bytes > MAX_BYTES ? 'the cells are spread too widely' : undefined;
}

/** Tells the page what the board would become. It works on one place at a time, and skips those that were passed. */
export class Forecaster {
  private wanted?: Aim;
  private working?: Canceller;
  private cancelTimer?: () => void;

  constructor(
    private readonly game: GameOfLife,
    private readonly selection: Selection,
    private readonly ports: Pick<SessionPorts, 'page' | 'jobs' | 'settings' | 'clock'>,
  ) {}

  /** An aim that was taken before a change is dropped, since the page sends another when it hears of that. */
  aim(aim: Aim): void {
    if (aim.revision !== this.selection.revision) return;
    this.want(aim);
    if (!this.working) void this.look(GLANCE);
  }

  /** Gives up a forecast that no longer fits the board or the floating cells. */
  dropIfStale(): void {
    if (this.wanted && this.wanted.revision !== this.selection.revision) this.want(undefined);
  }

  dispose(): void {
    this.want(undefined);
    this.working?.abort();
  }

  private want(aim: Aim | undefined): void {
    const { working } = this;
    this.wanted = aim;
    if (!working) this.setTimer();
    else if (!this.cancelTimer) this.setTimer(GRACE_MS, () => working.abort());
  }

  private setTimer(ms = 0, callback?: () => void): void {
    this.cancelTimer?.();
    this.cancelTimer = callback && this.ports.clock.after(ms, callback);
  }

  private async look(share: number): Promise<void> {
    const aim = this.wanted;
    this.setTimer();
    if (!aim) return;
    const result = await this.compute(aim, share, (this.working = newCanceller()));
    this.working = undefined;
    this.setTimer();
    if (this.wanted !== aim) return this.look(GLANCE);
    if (!result) return;
    const isWorking = result.isOpen && share < LONG_LOOK;
    this.ports.page.send({
      type: 'forecast',
      forecast: { revision: aim.revision, corner: aim.corner, text: result.text, isWorking },
    });
    if (isWorking) this.setTimer(REST_MS, () => void this.look(LONG_LOOK));
  }

  private async compute({ corner }: Aim, share: number, { signal }: Canceller): Promise<ForecastResult | undefined> {
    const [draft, placement] = [this.game.start, this.selection.placementAt(corner)];
    if (!draft || !placement) return undefined;
    const none = (reason: string): ForecastResult => ({ text: `No forecast: ${reason}.`, isOpen: false });
    if (draft.rule.family === 'missing') return none('the board does not have its rule');
    const tooLarge = whyTooLarge(draft, this.selection.floating?.clip);
    if (tooLarge) return none(tooLarge);
    try {
      const maxMemoryMb = this.ports.settings.maxMemoryMb();
      return await this.ports.jobs.run('forecast', { draft, placement, share, maxMemoryMb }, { signal });
    } catch (error) {
      return isCancellation(error) ? undefined : none(messageOf(error));
    }
  }
}
