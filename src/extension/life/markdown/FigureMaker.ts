import type * as vscode from 'vscode';
import { UserError } from '../../../core/common/errors';
import { Queue } from '../../../core/common/Queue';
import { decodeText } from '../../../core/life/formats/bytes/encoding';
import { isGzip } from '../../../core/life/formats/bytes/gzip';
import { isZip } from '../../../core/life/formats/bytes/zip';
import type { FigureRequest, MadeFigure } from '../../../core/life/render/figure/makeFigure';
import { MAX_QUICK_LENGTH, quickFigure } from '../../../core/life/render/figure/quickFigure';
import type { JobRunner } from '../../../core/life/worker/JobRunner';
import { readPatternFile, statOf } from '../files/files';

const MAX_FILE_BYTES = 32 * 2 ** 20;
const MAX_WORK_MS = 20_000;

async function readSource(file: vscode.Uri): Promise<string | Uint8Array> {
  if (((await statOf(file))?.size ?? 0) > MAX_FILE_BYTES) throw new UserError('it is too large for a preview');
  const bytes = await readPatternFile(file);
  return bytes.length > MAX_QUICK_LENGTH || isGzip(bytes) || isZip(bytes) ? bytes : decodeText(bytes).text;
}

/** Makes the figures that a rendering cannot wait for. However many there are, they share one worker at a time. */
export class FigureMaker {
  private readonly hostTurns = new Queue();
  private readonly workerTurns = new Queue();

  constructor(private readonly jobs: JobRunner) {}

  async make(from: string | vscode.Uri, request: FigureRequest, signal: AbortSignal): Promise<MadeFigure> {
    const source = typeof from === 'string' ? from : await readSource(from);
    const quick = typeof source === 'string' ? await this.tryInHost(source, request, signal) : undefined;
    return quick ?? this.workerTurns.add(() => this.inWorker(source, request, signal));
  }

  /** Other extensions get the thread between one figure and the next. */
  private tryInHost(text: string, request: FigureRequest, signal: AbortSignal): Promise<MadeFigure | undefined> {
    return this.hostTurns.add(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      return signal.aborted ? undefined : quickFigure(text, request);
    });
  }

  private async inWorker(
    source: string | Uint8Array,
    request: FigureRequest,
    signal: AbortSignal,
  ): Promise<MadeFigure> {
    const timeout = AbortSignal.timeout(MAX_WORK_MS);
    try {
      return await this.jobs.run('figure', { source, ...request }, { signal: AbortSignal.any([signal, timeout]) });
    } catch (error) {
      throw timeout.aborted ? new UserError('it takes too long for a preview') : error;
    }
  }
}
