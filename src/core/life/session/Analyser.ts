import { type Canceller, newCanceller } from '../../common/cancellation';
import { grouped } from '../../common/words';
import { type Rect, sameRect } from '../geometry/rect';
import type { Draft } from '../pattern/draft';
import type { SessionPorts } from './ports';
import type { AnalysisState } from './protocol/messages';

/** Runs Identify or Census for one board, one at a time, and keeps the last answer. */
export class Analyser {
  private state: AnalysisState = { kind: 'idle' };
  private current?: Canceller;
  private selected?: Rect;
  private isOfWholeBoard = false;

  constructor(private readonly ports: Pick<SessionPorts, 'page' | 'jobs' | 'settings'>) {}

  async start(job: 'identify' | 'census', onScreen: Promise<Draft>, area: Rect | undefined): Promise<void> {
    const { page, jobs, settings } = this.ports;
    this.cancel();
    this.selected = area;
    this.isOfWholeBoard = !area;
    const { signal } = (this.current = newCanceller());
    const show = (state: AnalysisState): void => {
      if (!signal.aborted) this.show(state);
    };
    const onProgress = (progress: number): void => show({ kind: 'working', progress });
    onProgress(0);
    page.request({ type: 'reveal', what: 'analysis' });
    try {
      const draft = await onScreen;
      const report = await jobs.run(job, { draft, area, maxMemoryMb: settings.maxMemoryMb() }, { signal, onProgress });
      const subject = `The ${area ? 'selection' : 'board'} at generation ${grouped(draft.generation)}`;
      show({ kind: 'done', subject, report });
    } catch (error) {
      show({ kind: 'idle' });
      if (!signal.aborted) throw error;
    }
  }

  /** An answer goes when the selection changes, but work on the whole board, which may be long, carries on. */
  followSelection(area: Rect | undefined): void {
    const { state, selected } = this;
    this.selected = area;
    if (state.kind === 'idle' || sameRect(area, selected)) return;
    if (state.kind === 'done' || !this.isOfWholeBoard) this.cancel();
  }

  cancel(): void {
    this.current?.abort();
    this.show({ kind: 'idle' });
  }

  sendState(): void {
    this.ports.page.send({ type: 'analysis', analysis: this.state });
  }

  private show(state: AnalysisState): void {
    this.state = state;
    this.sendState();
  }
}
