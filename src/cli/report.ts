import type { Loaded } from '../core/life/formats/read';
import type { Terminal } from './terminal';

/** What a command found out about one file. */
export interface FileResult {
  /** For `--json`. */
  readonly fields: Record<string, unknown>;
  /** For people. */
  readonly lines: string[];
}

export type Feedback = Pick<Terminal, 'warn' | 'progress'>;

export type Action = (loaded: Loaded, feedback: Feedback) => FileResult | Promise<FileResult>;
