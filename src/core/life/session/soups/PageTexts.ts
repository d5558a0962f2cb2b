import type { Clock } from '../../../common/Clock';
import { sentence } from '../../../common/words';
import type { SearchStatus } from './messages';

/** A remark covers the line of help, so it goes at the first report after this. */
export const REMARK_MS = 15_000;

/** A warning ends when its cause does, or when it is dismissed. */
type Cause = 'keeping' | 'searching' | 'other';

/** What the page of a search says in words. */
export class PageTexts {
  private refusal?: string;
  private warning?: { readonly text: string; readonly cause: Cause };
  private lastRemark?: { readonly text: string; readonly until: number };

  constructor(private readonly clock: Pick<Clock, 'now'>) {}

  get current(): Pick<SearchStatus, 'refusal' | 'warning' | 'remark'> {
    const { refusal, warning, lastRemark } = this;
    const remark = lastRemark && this.clock.now() < lastRemark.until ? lastRemark.text : undefined;
    return { refusal, warning: warning?.text, remark };
  }

  refuse(reason: string | undefined): void {
    this.refusal = reason && sentence(reason);
  }

  readonly warn = (reason: string, cause: Cause = 'other'): void => {
    this.warning = { text: sentence(reason), cause };
  };

  /** Without a cause, it ends any. */
  endWarning(cause?: Cause): void {
    if (!cause || this.warning?.cause === cause) this.warning = undefined;
  }

  remark(text: string | undefined): void {
    this.lastRemark = text ? { text, until: this.clock.now() + REMARK_MS } : undefined;
  }
}
