import type { Point, Rect } from '../geometry/rect';
import type { Viewport } from '../geometry/viewport';
import type { Draft } from '../pattern/draft';
import { whyTooLarge } from './Forecaster';
import type { GameOfLife } from './GameOfLife';
import type { SessionPorts } from './ports';
import type { Selection } from './Selection';

/** The paths are found in a window of this side round the floating cells. It moves in steps of a quarter of that. */
const SIDE = 512;
const STEP_BITS = 7n;

interface Subject {
  readonly draft: Draft;
  readonly vacated?: Rect;
  readonly viewport: Viewport;
}

/** Tells the page where the board's own cells will go, for as long as something floats. */
export class PathFinder {
  private wanted?: Subject;
  private isWorking = false;

  constructor(
    private readonly game: GameOfLife,
    private readonly selection: Selection,
    private readonly ports: Pick<SessionPorts, 'page' | 'jobs' | 'settings'>,
  ) {}

  lookRound({ x, y }: Point): void {
    const [draft, { floating }, old] = [this.game.start, this.selection, this.wanted?.viewport];
    if (!draft || !floating || draft.population === 0n || whyTooLarge(draft)) return;
    const edge = (middle: bigint): bigint => ((middle >> STEP_BITS) << STEP_BITS) - BigInt((3 * SIDE) / 8);
    const viewport = { left: edge(x), top: edge(y), columns: SIDE, rows: SIDE, scale: 0 };
    if (old?.left === viewport.left && old.top === viewport.top) return;
    this.wanted = { draft, vacated: floating.source, viewport };
    if (!this.isWorking) void this.find();
  }

  dropIfStale(): void {
    const { wanted, game, selection } = this;
    const { floating } = selection;
    if (!wanted || (floating && wanted.draft === game.start && wanted.vacated === floating.source)) return;
    this.forget();
    this.ports.page.send({ type: 'paths' });
  }

  forget(): void {
    this.wanted = undefined;
  }

  private async find(): Promise<void> {
    const { wanted, ports } = this;
    if (!wanted) return;
    this.isWorking = true;
    // They are only an aid. Whatever fails here fails in the forecast too, which says why.
    const maxMemoryMb = ports.settings.maxMemoryMb();
    const paths = await ports.jobs.run('paths', { ...wanted, maxMemoryMb }).catch(() => undefined);
    this.isWorking = false;
    if (this.wanted === wanted) ports.page.send({ type: 'paths', paths });
    else await this.find();
  }
}
