import { maxBig, minBig } from '../../common/bigints';
import type { Near } from '../analysis/objectAt';
import type { Rect } from '../geometry/rect';
import type { Thumbnail } from '../render/thumbnail';
import { alternates } from '../rules/rule';
import type { Parts } from '../worker/buildingJobs';
import type { JobRunner } from '../worker/JobRunner';
import type { WorkerPool } from '../worker/WorkerPool';
import { type Aim, Forecaster } from './Forecaster';
import type { GameOfLife } from './GameOfLife';
import { PathFinder } from './PathFinder';
import type { SessionPorts } from './ports';
import type { Notice } from './protocol/messages';
import { Selection } from './Selection';

function remark(text: string): Notice {
  return { kind: 'remark', text };
}

/** `area`, moved no further and made no larger than it must be to hold `box`. */
function holding(area: Rect, box: Rect): Rect {
  const [width, height] = [maxBig(area.width, box.width), maxBig(area.height, box.height)];
  const left = minBig(box.left, maxBig(area.left, box.left + box.width - width));
  const top = minBig(box.top, maxBig(area.top, box.top + box.height - height));
  return { left, top, width, height };
}

/** The parts of editing that need the rule to be run: phases, forecasts, objects, and advancing part of a board. */
export class Builder {
  readonly selection: Selection;
  private readonly forecaster: Forecaster;
  private readonly pathFinder: PathFinder;
  private readonly pool: WorkerPool;
  private readonly jobs: JobRunner;
  /** Advances that follow each other keep to the same cells, whichever others have come to lie among them. */
  private advancing?: { readonly key: string; readonly parts: Parts };
  private stampSent?: Thumbnail;

  constructor(
    private readonly game: GameOfLife,
    private readonly ports: SessionPorts,
  ) {
    ({ pool: this.pool, jobs: this.jobs } = ports.jobs.withPool(ports.clock));
    const pooled = { ...ports, jobs: this.jobs };
    this.selection = new Selection(game, pooled);
    this.forecaster = new Forecaster(game, this.selection, pooled);
    this.pathFinder = new PathFinder(game, this.selection, pooled);
  }

  aim(aim: Aim): void {
    this.forecaster.aim(aim);
    this.pathFinder.lookRound(aim.corner);
  }

  /** Call before each state is sent. */
  dropWhatIsStale(): void {
    this.forecaster.dropIfStale();
    this.pathFinder.dropIfStale();
  }

  /** The picture of the floating cells, if the page does not have it yet. It can be far larger than the state. */
  takeNewStamp(): Thumbnail | undefined {
    const [stamp, sent] = [this.selection.floating?.clip.thumbnail, this.stampSent];
    this.stampSent = stamp;
    return stamp === sent ? undefined : stamp;
  }

  meetPage(): void {
    this.stampSent = undefined;
    this.pathFinder.forget();
  }

  /** Moves the floating cells alone through their phases. */
  async stepFloating(direction: 1 | -1): Promise<Notice | undefined> {
    const { selection } = this;
    const before = selection.floating?.phases?.phase ?? 0;
    await selection.step(direction);
    const phases = selection.floating?.phases;
    if (phases?.phase !== before) return undefined;
    return remark(phases.period ? 'It has only this one phase.' : 'It does not repeat, so it has no earlier phase.');
  }

  async advance(part: 'selection' | 'outside'): Promise<Notice | undefined> {
    const { game, selection, advancing } = this;
    const [draft, { area }] = [game.start, selection];
    if (selection.floating) return remark('Step moves what floats. Place it, or press Escape, to advance the board.');
    if (!draft || !area) return remark('Select the cells to advance, or those to hold still.');
    const key = (): string => `${part} ${selection.stateKey}`;
    // Where empty space blinks, cells of odd and even generations cannot share a board.
    const generations = alternates(draft.rule) ? 2n : 1n;
    const parts = advancing?.key === key() ? advancing.parts : undefined;
    const maxMemoryMb = this.ports.settings.maxMemoryMb();
    const after = await this.jobs.run('advancePart', { draft, area, part, parts, generations, maxMemoryMb });
    if (game.start !== draft) return undefined;
    await game.edit({ type: 'advance', draft: after.draft });
    if (part === 'selection' && after.box) selection.select(holding(area, after.box));
    this.advancing = { key: key(), parts: after.parts };
    const where = part === 'selection' ? 'in' : 'outside';
    if (game.start === draft) return remark(`Nothing ${where} the selection changes.`);
    return generations === 1n ? undefined : remark('Empty space blinks under this rule, so that was two generations.');
  }

  async shrink(): Promise<Notice | undefined> {
    const { area, floating } = this.selection;
    if (floating) return remark('Place what floats, or press Escape, before you shrink the selection.');
    if (!area) return remark('Select some cells first.');
    const box = await this.jobs.run('boundsIn', { draft: await this.game.onScreen(), area });
    if (!box) return remark('The selection holds no cells.');
    this.selection.select(box);
    return undefined;
  }

  /** Without a place, the page is asked where it is pointing. Pointing at nothing selects nothing. */
  async selectObject(near: Near | undefined): Promise<Notice | undefined> {
    if (this.selection.floating) return remark('Place what floats, or press Escape, before you select.');
    if (!near) return void this.ports.page.request({ type: 'pointAtObject' });
    const draft = await this.game.onScreen();
    const box = await this.jobs.run('objectAt', { draft, near });
    const wasSelected = this.selection.area;
    this.selection.select(box);
    return (box ?? wasSelected) ? undefined : remark('Point at a live cell to select its object.');
  }

  dispose(): void {
    this.forecaster.dispose();
    this.pathFinder.forget();
    this.pool.dispose();
  }
}
