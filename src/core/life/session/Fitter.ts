import { areaAround, closeUpOf } from '../geometry/areaAround';
import { boardAlong, boardRect } from '../geometry/board';
import type { GameOfLife, StartChange } from './GameOfLife';
import type { PagePort } from './ports';

/** Tells the page what to fit into its view. */
export class Fitter {
  private fittedToRun = false;

  constructor(
    private readonly game: GameOfLife,
    private readonly page: PagePort,
  ) {}

  /** `initial` leaves alone a camera that the user has chosen. */
  async fit(initial: boolean): Promise<void> {
    const { start, phase } = this.game;
    this.fittedToRun = phase !== 'editing';
    if (!start) return;
    const whole = boardRect(start.board);
    if (whole) return this.page.request({ type: 'fit', initial, area: whole });
    const box = await this.game.liveBounds();
    const closeUp = box && boardAlong(start.board, closeUpOf(box));
    this.page.request({ type: 'fit', initial, area: boardAlong(start.board, areaAround(box)), closeUp });
  }

  /** Fits again if the change calls for it. */
  async gameChanged(start: StartChange | undefined): Promise<void> {
    if (start?.boardChanged) return this.fit(start.isFirst);
    // A view that was fitted to a late generation may not hold the start position.
    if (this.game.phase === 'editing' && this.fittedToRun) return this.fit(true);
  }
}
