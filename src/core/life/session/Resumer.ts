import type { JobRunner } from '../worker/JobRunner';
import type { GameOfLife } from './GameOfLife';
import type { SavedProgress } from './protocol/messages';

/** Carries on from before a reload of the window. */
export class Resumer {
  private hasMetPage = false;
  private saved?: SavedProgress;

  constructor(
    private readonly game: GameOfLife,
    private readonly jobs: JobRunner,
  ) {}

  /** After the first page, the models here are more recent than anything that a page has stored. */
  meetPage(saved: SavedProgress | undefined): void {
    if (!this.hasMetPage) this.saved = saved;
    this.hasMetPage = true;
  }

  /** Does nothing until both the page and the document are there. */
  async resume(): Promise<void> {
    const { saved, game } = this;
    const { start } = game;
    if (!saved || !start) return;
    this.saved = undefined;
    game.setPace(saved.pace);
    if (saved.generation <= start.generation) return;
    const isSameStart = saved.start === (await this.jobs.run('positionKey', start));
    if (isSameStart && game.start === start && game.phase === 'editing') game.goTo(saved.generation);
  }
}
