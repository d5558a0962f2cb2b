import type { Clock } from '../../../common/Clock';
import { messageOf, problemOf } from '../../../common/errors';
import { describeAlignment, IN_PLACE } from '../../analysis/compare/alignment';
import { type ChangeCounts, countChanges } from '../../analysis/compare/difference';
import { findAlignment } from '../../analysis/compare/findAlignment';
import { groupChanges } from '../../analysis/compare/groups';
import { JointRun, type Overlay } from '../../analysis/compare/JointRun';
import { crop } from '../../cells/combine';
import { drawTreeStates } from '../../cells/drawStates';
import { bounds } from '../../cells/measure';
import { quadtreeOf } from '../../cells/tree';
import { snapshotOf } from '../../engines/snapshot';
import { type Rect, squareRect } from '../../geometry/rect';
import type { Viewport } from '../../geometry/viewport';
import { patternOf } from '../../pattern/draft';
import { type ChangeLayers, drawMarks, layersOf } from '../../render/changeMarks';
import { drawPicture, packed } from '../../render/frame';
import type { ComparisonCommand, ComparisonFrame, FromComparison, ToComparison, Versions } from './messages';
import { areaOfBoth, summaryOf } from './summary';

/** With no delay, this long is spent on steps between two looks at the messages. */
const SLICE_MS = 12;

/** What has been worked out about the generation in view. */
interface Shown {
  readonly overlay: Overlay;
  readonly counts: ChangeCounts;
  readonly layers: ChangeLayers;
  groups?: readonly Rect[];
  change?: ComparisonFrame['change'];
}

/** The worker's side of a comparison: it holds both versions, runs them and draws them. */
export class Comparison {
  private run?: JointRun;
  private shown?: Shown;
  private viewport?: Viewport;
  private halted?: string;
  private stopTimer?: () => void;
  /** One frame is in flight at a time, so a slow or hidden page is never flooded. */
  private pageIsReady = true;
  private isStale = false;

  constructor(
    private readonly clock: Clock,
    private readonly send: (event: FromComparison) => void,
  ) {}

  handle({ command }: ToComparison): void {
    try {
      if (command.type === 'load') this.load(command, command.maxMemoryMb);
      else if (command.type === 'look') this.viewport = command.viewport;
      else if (command.type === 'frameReceived') this.pageIsReady = true;
      else if (this.run) this.obey(command, this.run);
      this.isStale ||= command.type !== 'frameReceived';
      this.sendFrame();
    } catch (error) {
      this.stop();
      this.run = undefined;
      this.send({ type: 'failure', problem: problemOf(error) });
    }
  }

  private load(versions: Versions, maxMemoryMb: number): void {
    this.stop();
    this.run = this.shown = this.halted = undefined;
    const [before, after] = [patternOf(versions.before), patternOf(versions.after)];
    const alignment = findAlignment(before, after);
    this.run = new JointRun(before, after, (versions.linedUp && alignment) || IN_PLACE, maxMemoryMb);
    const words = alignment && describeAlignment(alignment, after.rule);
    this.send({ type: 'summary', summary: summaryOf(before, after, this.run.start, words) });
  }

  private obey(command: ComparisonCommand, run: JointRun): void {
    if (command.type === 'fit') return this.send({ type: 'show', what: 'all', area: areaOfBoth(run.now) });
    this.stop();
    const { now, start, parting } = run;
    switch (command.type) {
      case 'run':
        return this.keepRunning(run, command.delayMs);
      case 'step':
        return void this.attempt(() => run.step());
      case 'back':
        return void (now.generation > start.generation && this.attempt(() => run.goTo(now.generation - 1n)));
      case 'reset':
        return void this.attempt(() => run.goTo(start.generation));
      case 'showParting':
        if (parting && this.attempt(() => run.goTo(parting.generation)))
          this.send({ type: 'show', what: 'place', area: squareRect(parting.square) });
        return;
      case 'nextChange':
      case 'previousChange':
        return this.goToChange(this.shownOf(run), command.type === 'nextChange' ? 1 : -1);
      case 'stop':
      case 'look':
      case 'frameReceived':
        return;
    }
  }

  /** Whether it worked. */
  private attempt(advance: () => void): boolean {
    try {
      advance();
      this.halted = undefined;
    } catch (error) {
      this.halted = messageOf(error);
    }
    return this.halted === undefined;
  }

  private keepRunning(run: JointRun, delayMs: number): void {
    const began = this.clock.now();
    const advanced = this.attempt(() => {
      do run.step();
      while (delayMs === 0 && this.clock.now() - began < SLICE_MS);
    });
    if (!advanced) return;
    const wait = Math.max(0, began + delayMs - this.clock.now());
    this.stopTimer = this.clock.after(wait, () => this.handle({ type: 'compare', command: { type: 'run', delayMs } }));
  }

  private stop(): void {
    this.stopTimer?.();
    this.stopTimer = undefined;
  }

  private goToChange(shown: Shown, direction: 1 | -1): void {
    const { changes } = shown.overlay;
    const groups = (shown.groups ??= groupChanges(changes));
    if (groups.length === 0) return;
    const from = shown.change ? shown.change.number - 1 : Math.min(-direction, 0);
    const index = (from + direction + groups.length) % groups.length;
    const part = crop(changes, groups[index]);
    const area = bounds(part) ?? groups[index];
    shown.change = { number: index + 1, of: groups.length, area, counts: countChanges(part) };
    this.send({ type: 'show', what: 'place', area });
  }

  private shownOf({ now: overlay }: JointRun): Shown {
    if (this.shown?.overlay === overlay) return this.shown;
    return (this.shown = { overlay, counts: countChanges(overlay.changes), layers: layersOf(overlay.changes) });
  }

  private sendFrame(): void {
    const { run, viewport } = this;
    if (!run || !viewport || !this.pageIsReady || !this.isStale) return;
    const { overlay, counts, layers, change } = this.shownOf(run);
    const { before, after, generation } = overlay;
    const frame: ComparisonFrame = {
      picture: packed(
        drawPicture(snapshotOf(after, generation), run.starts[1], { viewport, explain: false, ages: false }),
      ),
      marks: drawMarks(layers, viewport),
      ...(counts.changed > 0n &&
        viewport.scale === 0 && { statesBefore: drawTreeStates(quadtreeOf(before), viewport) }),
      counts,
      generation,
      furthest: run.furthest,
      isRunning: this.stopTimer !== undefined,
      parting: run.parting,
      rejoined: run.rejoined,
      change,
      halted: this.halted,
    };
    this.pageIsReady = this.isStale = false;
    this.send({ type: 'frame', frame });
  }
}
