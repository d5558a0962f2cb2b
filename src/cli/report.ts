import { messageOf } from '../core/common/errors';
import { UsageError } from './call';
import type { Outcome } from './subcommand';
import { OutputError, type Terminal } from './terminal';

/** What a command found out about one file. */
export interface FileResult {
  /** For `--json`. */
  readonly fields: object;
  /** For people. */
  readonly lines: readonly string[];
}

export type Feedback = Pick<Terminal, 'warn' | 'progress'>;

/** Tells what is found out about each file, under its name. */
export class Reporter {
  constructor(
    private readonly terminal: Pick<Terminal, 'print' | 'warn' | 'progress'>,
    private readonly outcome: Outcome,
    private readonly json: boolean,
  ) {}

  tell(file: string, { fields, lines }: FileResult): void {
    if (this.json) this.terminal.print(JSON.stringify({ file, ...fields }));
    else this.terminal.print(...lines.map((line, i) => (i === 0 ? `${file}: ${line}` : `  ${line}`)));
  }

  /** A file that is refused is told of, and gives undefined, so that it does not stop the others. */
  async workOn<Result>(
    file: string,
    work: (feedback: Feedback) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    const { terminal } = this;
    const warn = (line: string): void => terminal.warn(`${file}: ${line}`);
    try {
      return await work({ warn, progress: (line) => terminal.progress(() => `${line()}  ${file}`) });
    } catch (error) {
      if (error instanceof UsageError || error instanceof OutputError) throw error;
      this.outcome.failed = true;
      warn(messageOf(error));
      this.tell(file, { fields: { error: messageOf(error) }, lines: [] });
      return undefined;
    }
  }
}
