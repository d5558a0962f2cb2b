// Turns the command line into a checked call.
import { parseArgs } from 'node:util';
import { UserError } from '../core/common/errors';

export class UsageError extends UserError {}

export interface Option {
  /** What the help calls its value, such as "N". A switch has none. */
  readonly takes?: string;
  /** Whether each of several values counts, and not only the last. */
  readonly repeats?: boolean;
  /** The help then leaves it to the subcommand's `operands`. */
  readonly isRequired?: boolean;
  readonly help: string;
}

type Options = Readonly<Record<string, Option>>;

/** Node's own strict mode words its errors for programmers, so nothing is checked here. */
export function splitArguments(args: string[], options: Options): Required<ReturnType<typeof parseArgs>> {
  const types = Object.entries(options).map(([name, { takes }]) => [name, { type: takes ? 'string' : 'boolean' }]);
  const config = { ...Object.fromEntries(types), help: { type: 'boolean', short: 'h' } } as Record<
    string,
    { type: 'string' | 'boolean' }
  >;
  return parseArgs({ args, options: config, strict: false, tokens: true });
}

/** The operands and options that a subcommand was given. */
export class Call<Name extends string = string> {
  readonly operands: readonly string[];
  private readonly given = new Map<string, string[]>();

  /** `args` include the subcommand's name. */
  constructor(
    readonly command: string,
    args: string[],
    options: Options,
  ) {
    const { positionals, tokens } = splitArguments(args, options);
    this.operands = positionals.slice(1);
    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      const { name, value, rawName } = token;
      if (!Object.hasOwn(options, name)) throw new UsageError(`${command} has no option ${rawName}`);
      const hasValue = value !== undefined && !value.startsWith('--') && value.trim() !== '';
      if (options[name].takes && !hasValue) throw new UsageError(`--${name} needs a value`);
      if (!options[name].takes && value !== undefined) throw new UsageError(`--${name} takes no value`);
      this.given.set(name, [...(this.given.get(name) ?? []), value ?? '']);
    }
  }

  has(name: Name): boolean {
    return this.given.has(name);
  }

  /** Every value of an option that repeats. */
  texts(name: Name): readonly string[] {
    return this.given.get(name) ?? [];
  }

  text(name: Name): string | undefined {
    return this.texts(name).at(-1);
  }

  /** Undefined if it was not given. It is a wrong call if `parse` gives nothing, and `expected` then says what would do. */
  value<Value>(name: Name, expected: string, parse: (text: string) => Value | undefined): Value | undefined {
    const text = this.text(name);
    const value = text === undefined ? undefined : parse(text);
    if (text !== undefined && value === undefined) throw new UsageError(`--${name} takes ${expected}, not "${text}"`);
    return value;
  }
}
