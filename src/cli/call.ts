// Turns the command line into a checked call.
import { parseArgs } from 'node:util';
import { messageOf, UserError } from '../core/common/errors';
import { ENGINES, type ModelOptions } from '../core/life/engines/createModel';
import { type FileKind, formatForName } from '../core/life/formats/format';
import { parseFileRule } from '../core/life/formats/syntax/fileRule';
import type { LifeBoard } from '../core/life/geometry/board';
import { parseGenerationNumber } from '../core/life/pattern/generationNumber';
import type { Rule } from '../core/life/rules/rule';
import { expandWildcards } from './wildcards';

export class UsageError extends UserError {}

export interface Target extends FileKind {
  readonly path: string;
}

export interface RunOptions extends ModelOptions {
  readonly generations: bigint;
  readonly rule?: Rule;
  /** From the rule's suffix, if it has one. */
  readonly board?: LifeBoard;
  readonly out?: Target;
  readonly dropMarks: boolean;
}

interface FileCall {
  readonly files: string[];
  readonly ruleFolders: string[];
  readonly json: boolean;
}

export type Call =
  | { readonly command: 'help' }
  | { readonly command: 'version' }
  | ({ readonly command: 'identify' } & FileCall)
  | ({ readonly command: 'run'; readonly options: RunOptions } & FileCall);

const OPTIONS = {
  generations: { type: 'string' },
  engine: { type: 'string' },
  rule: { type: 'string' },
  rules: { type: 'string' },
  'max-memory': { type: 'string' },
  out: { type: 'string' },
  'drop-marks': { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

type Values = Partial<Record<keyof typeof OPTIONS, string>>;

export function parseCall(args: string[]): Call {
  // Node's own strict mode words its errors for programmers, so the tokens are checked here.
  const parsed = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [command, ...names] = parsed.positionals;
  if (parsed.values.help || command === 'help') return { command: 'help' };
  if (parsed.values.version) return { command: 'version' };

  const values: Values = {};
  const ruleFolders: string[] = [];
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(OPTIONS, token.name)) throw new UsageError(`there is no option ${token.rawName}`);
    const name = token.name as keyof typeof OPTIONS;
    const hasValue = token.value !== undefined && !token.value.startsWith('--') && token.value.trim() !== '';
    if (OPTIONS[name].type === 'string' && !hasValue) throw new UsageError(`--${name} needs a value`);
    if (OPTIONS[name].type === 'boolean' && token.value !== undefined) throw new UsageError(`--${name} takes no value`);
    if (command === 'identify' && name !== 'json' && name !== 'rules')
      throw new UsageError(`identify has no option --${name}`);
    if (name === 'rules' && token.value) ruleFolders.push(token.value);
    values[name] = token.value;
  }

  if (command !== 'run' && command !== 'identify') {
    throw new UsageError(
      command ? `there is no command "${command}"; use run or identify` : 'give a command: run or identify',
    );
  }
  const files = names.flatMap((name) => expandWildcards(name));
  if (files.length === 0) throw new UsageError(`${command} needs at least one file`);
  if (values.out !== undefined && files.length > 1) throw new UsageError('--out takes the result of one file only');
  const call = { files, ruleFolders, json: 'json' in values };
  return command === 'run' ? { command, ...call, options: runOptions(values) } : { command, ...call };
}

function runOptions(values: Values): RunOptions {
  const option = <Value>(
    name: keyof Values,
    expected: string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined => {
    const text = values[name];
    const value = text === undefined ? undefined : parse(text);
    if (text !== undefined && value === undefined) throw new UsageError(`--${name} takes ${expected}, not "${text}"`);
    return value;
  };
  return {
    generations:
      option('generations', 'a whole number up to 2^1000, such as 1000, 1e9 or "2**40"', parseGenerationNumber) ?? 0n,
    engine: option('engine', 'auto, tiles or hashlife', (text) => ENGINES.find((name) => name === text.toLowerCase())),
    maxMemoryMb: option('max-memory', 'a whole number of megabytes', (text) =>
      /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined,
    ),
    ...(values.rule !== undefined && parseRuleOption(values.rule)),
    dropMarks: 'drop-marks' in values,
    out: option('out', 'a name that ends in .life, .rle, .cells, .lif or .mc, with or without .gz', (path) => {
      const kind = formatForName(path);
      return kind && { path, ...kind };
    }),
  };
}

function parseRuleOption(text: string): Pick<RunOptions, 'rule' | 'board'> {
  try {
    const { rule, board } = parseFileRule(text);
    return { rule, board: text.includes(':') ? board : undefined };
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}
