import * as vscode from 'vscode';
import { CancelledError, errorOf, UserError } from '../../core/common/errors';
import { occupiedTiles } from '../../core/life/cells/measure';
import { readPatternText, type Loaded } from '../../core/life/formats/read';
import { rewriteText } from '../../core/life/formats/rewrite';
import { writeAnyText } from '../../core/life/formats/writeAnyText';
import type { Pattern } from '../../core/life/pattern/pattern';
import type { JobEvent, JobInput, JobName, JobRequest, JobResult } from '../../core/life/worker/jobs';
import type { Platform } from '../platform';

export interface JobOptions {
  readonly token?: vscode.CancellationToken;
  readonly onProgress?: (fraction: number) => void;
}

/** Up to these sizes, the work takes less time than starting a worker does. */
const QUICK_TEXT_LENGTH = 200_000;
const QUICK_TILES = 200n;
/** In RLE, a few digits can stand for a great many cells. */
const LONG_RUN = /\d{6}[a-zA-Z]/;

function isQuickToWrite(pattern: Pattern): boolean {
  return occupiedTiles(pattern.cells) <= QUICK_TILES;
}

/** Keeps long work off the extension host's own thread, which every extension shares. */
export class Jobs {
  constructor(private readonly platform: Platform) {}

  /** Rejects with a `CancellationError`, or with a `UserError` that `problemOf` can read. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>, options: JobOptions = {}): Promise<JobResult<Name>> {
    return new Promise((resolve, reject) => {
      const end = (error?: Error): void => {
        worker.end();
        cancellation?.dispose();
        if (error) reject(error);
      };
      const worker = this.platform.startWorker<JobRequest, JobEvent>({
        receive: (event) => {
          if (event.type === 'progress') return options.onProgress?.(event.fraction);
          if (event.type === 'failure') return end(errorOf(event.problem));
          resolve(event.result as JobResult<Name>);
          end();
        },
        died: (reason) => end(new UserError(`the work ended unexpectedly (${reason})`)),
      });
      const cancellation = options.token?.onCancellationRequested(() => end(new CancelledError()));
      worker.send({ type: 'job', name, input });
    });
  }

  async readText(text: string, options?: JobOptions): Promise<Loaded> {
    return text.length <= QUICK_TEXT_LENGTH && !LONG_RUN.test(text)
      ? readPatternText(text)
      : this.run('readText', text, options);
  }

  async rewriteText(text: string, pattern: Pattern): Promise<JobResult<'rewriteText'>> {
    const quick = text.length <= QUICK_TEXT_LENGTH && isQuickToWrite(pattern);
    return quick ? rewriteText(text, pattern) : this.run('rewriteText', { text, pattern });
  }

  /** As a macrocell if the pattern is too large for `format`. */
  async writeText(pattern: Pattern, format: 'life' | 'rle'): Promise<string> {
    return isQuickToWrite(pattern) ? writeAnyText(pattern, format) : this.run('writeText', { pattern, format });
  }

  /** A text that holds the whole pattern, for backups and the scratch panel's storage. */
  async toStoredBytes(pattern: Pattern): Promise<Uint8Array> {
    return new TextEncoder().encode(await this.writeText(pattern, 'life'));
  }
}
