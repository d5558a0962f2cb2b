import type { Clock } from '../../common/Clock';
import { isCancellation, messageOf } from '../../common/errors';
import { grouped, sentence } from '../../common/words';
import type { Frame } from '../render/frame';
import type { Notice } from './protocol/messages';

const WORKING: Notice = { kind: 'remark', text: 'Working…' };
const QUIET_WORK_MS = 500;

/** The one notice that a board shows. */
export class Notices {
  private shown?: Notice;
  private edge?: { readonly startKey?: string; readonly remark: Notice };

  constructor(
    private readonly clock: Pick<Clock, 'after'>,
    private readonly changed: () => void,
  ) {}

  get current(): Notice | undefined {
    return this.shown;
  }

  show(notice: Notice | undefined): void {
    this.shown = notice;
    this.changed();
  }

  /** A new intent ends any notice but a warning. The state that follows it tells the page. */
  expire(): void {
    if (this.shown?.kind !== 'warning') this.shown = undefined;
  }

  endPasteWarning(): void {
    if (this.shown?.aboutPaste) this.shown = undefined;
  }

  /** Says it once for a start position, however often that is run. It waits while a banner has the place. */
  remarkOnEdge({ metEdgeAt, startKey }: Frame): void {
    const isTaken = this.shown !== undefined && this.shown.kind !== 'remark';
    if (metEdgeAt === undefined || startKey === this.edge?.startKey || isTaken) return;
    const text = `The pattern met a dead edge at generation ${grouped(metEdgeAt)}: nothing is born beyond it. See Edges, in the Board tab of Tools.`;
    this.edge = { startKey, remark: { kind: 'remark', text } };
    this.show(this.edge.remark);
  }

  endEdgeRemark(): void {
    if (this.shown === this.edge?.remark) this.shown = undefined;
  }

  /** Says why the work failed, if it does. */
  async reportFailure(work: Promise<void>): Promise<void> {
    await work.catch((error: unknown) => {
      if (!isCancellation(error)) this.show({ kind: 'refusal', text: sentence(messageOf(error)) });
    });
  }

  /** As `reportFailure`, and says that the work is under way if it takes long. */
  async reportProgress(work: Promise<void>): Promise<void> {
    const cancelTimer = this.clock.after(QUIET_WORK_MS, () => this.shown ?? this.show(WORKING));
    await this.reportFailure(work);
    cancelTimer();
    if (this.shown === WORKING) this.show(undefined);
  }
}
