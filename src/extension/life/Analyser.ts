import * as vscode from 'vscode';
import { grouped } from '../../core/common/words';
import { crop } from '../../core/life/cells/combine';
import type { AnalysisState } from '../../core/life/session/protocol/messages';
import type { BoardScreen } from './page/BoardScreen';
import { maxMemoryMb } from './services';

/** Runs Identify or Census for one board, one at a time, and keeps the last answer. */
export class Analyser {
  private state: AnalysisState = { kind: 'idle' };
  private current?: vscode.CancellationTokenSource;

  constructor(private readonly screen: BoardScreen) {}

  async start(job: 'identify' | 'census'): Promise<void> {
    this.cancel();
    const { game, workbench, services } = this.screen;
    const { token } = (this.current = new vscode.CancellationTokenSource());
    const show = (state: AnalysisState): void => {
      if (!token.isCancellationRequested) this.show(state);
    };
    show({ kind: 'working', progress: 0 });
    this.screen.page.request({ type: 'reveal', what: 'analysis' });
    try {
      const area = workbench.selection;
      const pattern = await game.onScreen();
      const position = area ? { ...pattern, cells: crop(pattern.cells, area) } : pattern;
      const onProgress = (progress: number): void => show({ kind: 'working', progress });
      const report = await services.jobs.run(job, { position, maxMemoryMb: maxMemoryMb() }, { token, onProgress });
      const subject = `The ${area ? 'selection' : 'board'} at generation ${grouped(pattern.generation)}`;
      show({ kind: 'done', subject, report });
    } catch (error) {
      show({ kind: 'idle' });
      if (!token.isCancellationRequested) throw error;
    }
  }

  cancel(): void {
    this.current?.cancel();
    this.show({ kind: 'idle' });
  }

  sendState(): void {
    this.screen.page.send({ type: 'analysis', analysis: this.state });
  }

  private show(state: AnalysisState): void {
    this.state = state;
    this.sendState();
  }
}
