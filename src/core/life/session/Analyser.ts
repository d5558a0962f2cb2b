import { type Canceller, newCanceller } from '../../common/cancellation';
import { grouped } from '../../common/words';
import { type Rect, sameRect } from '../geometry/rect';
import type { AnalysisJob } from '../render/report';
import type { GameOfLife } from './GameOfLife';
import { ObjectFinder } from './ObjectFinder';
import type { SessionPorts } from './ports';
import type { AnalysisState, Notice } from './protocol/messages';
import type { Selection } from './Selection';

/** Runs Identify or Census for one board, one at a time, and keeps the last answer. */
export class Analyser {
  private state: AnalysisState = { kind: 'idle' };
  private current?: Canceller;
  private selected?: Rect;
  private isOfWholeBoard = false;
  private finder?: ObjectFinder;
  /** Whether the selection is an object of the answer, which outlasts it. */
  private selectedObject = false;

  constructor(
    private readonly game: GameOfLife,
    private readonly selection: Selection,
    private readonly ports: Pick<SessionPorts, 'page' | 'jobs' | 'settings' | 'clipboard'>,
  ) {}

  async start(job: AnalysisJob): Promise<void> {
    const { page, jobs, settings } = this.ports;
    const { area } = this.selection;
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
      const draft = await this.game.onScreen();
      const analysed = await jobs.run(
        job,
        { draft, area, maxMemoryMb: settings.maxMemoryMb() },
        { signal, onProgress },
      );
      const subject = `The ${area ? 'selection' : 'board'} at generation ${grouped(draft.generation)}`;
      if (signal.aborted) return;
      this.finder = new ObjectFinder(
        { ...analysed, draft, area },
        this.game,
        (box) => this.selectObject(box),
        this.ports,
      );
      show({ kind: 'done', subject, report: analysed.report });
    } catch (error) {
      show({ kind: 'idle' });
      if (!signal.aborted) throw error;
    }
  }

  /** Gives what the user should be told. */
  async useObject(type: 'findObject' | 'copyObject', apgcode: string): Promise<Notice | undefined> {
    return type === 'findObject' ? this.finder?.find(apgcode) : this.finder?.copy(apgcode);
  }

  /** An answer goes when the selection changes, but work on the whole board, which may be long, carries on. */
  followSelection(): void {
    const { area } = this.selection;
    const { state, selected } = this;
    this.selected = area;
    if (state.kind === 'idle' || sameRect(area, selected)) return;
    if (this.selectedObject && !area) this.selectedObject = false;
    else if (state.kind === 'done' || !this.isOfWholeBoard) this.cancel();
  }

  cancel(): void {
    this.current?.abort();
    this.finder?.cancel();
    this.finder = undefined;
    this.selectedObject = false;
    this.show({ kind: 'idle' });
  }

  sendState(): void {
    this.ports.page.send({ type: 'analysis', analysis: this.state });
  }

  private selectObject(box: Rect): void {
    this.selection.select(box);
    this.selected = this.selection.area;
    this.selectedObject = true;
  }

  private show(state: AnalysisState): void {
    this.state = state;
    this.sendState();
  }
}
