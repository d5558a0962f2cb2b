// What a subcommand of `life` is. Each is one file in `subcommands/`, and one line in subcommands.ts.
import type { Call, Option } from './call';
import type { Terminal } from './terminal';

export interface Outcome {
  /** Set it as soon as it is known, since the command ends early if the reader of its output leaves. */
  failed: boolean;
}

export interface Subcommand<Name extends string = string> {
  /** What follows its name in the help, before the options, such as "FILE...". */
  readonly operands: string;
  /** A sentence or two for the help. */
  readonly summary: string;
  /** By their names without the dashes. Any other is a wrong call. */
  readonly options: Readonly<Record<Name, Option>>;
  /** Whole command lines. */
  readonly examples: readonly string[];
  /** A `UsageError` gives exit status 2. Any other error, or a failed outcome, gives 1. */
  carryOut(call: Call<Name>, terminal: Terminal, outcome: Outcome): Promise<void>;
}
