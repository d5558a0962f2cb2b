// What the gallery's workers do. Unlike a job's worker, each lives on, since starting one costs more than most files.
import { type Problem, problemOf } from '../../common/errors';
import { identify } from '../analysis/identify';
import { bounds, population } from '../cells/measure';
import { takePattern } from '../formats/read';
import { checkStates } from '../formats/syntax/fileRule';
import type { Pattern } from '../pattern/pattern';
import { type RuleFiles, takesRuleFile } from '../rules/files/findRuleFiles';
import { loadRule } from '../rules/files/loadRule';
import { KNOWN_RULES } from '../rules/knownRules';
import type { Rule } from '../rules/rule';
import { makeThumbnail } from '../render/thumbnail';
import type { Finding, Sketch, Summary } from './entry';
import { findingOf } from './finding';
import { type PreviewFrame, PreviewRun, sketchOf } from './PreviewRun';

/** Every file's words stay in memory, to be searched. */
const MAX_COMMENTS_LENGTH = 20_000;
const MAX_NAME_LENGTH = 200;
const SKETCH_DOTS = 128;

export interface FileInput {
  readonly bytes: Uint8Array;
  readonly rule?: RuleFiles & { readonly digest: string };
}

interface RunInput extends FileInput {
  readonly maxMemoryMb: number;
}

function summarise({ bytes }: FileInput): Summary {
  const { cells, rule, name, author, comments } = takePattern(bytes).pattern;
  const box = bounds(cells);
  return {
    name: name?.slice(0, MAX_NAME_LENGTH),
    author: author?.slice(0, MAX_NAME_LENGTH),
    comments: comments.slice(0, MAX_COMMENTS_LENGTH).join('\n').slice(0, MAX_COMMENTS_LENGTH).normalize(),
    rule: rule.name,
    ruleTitle: KNOWN_RULES.find((known) => known.name === rule.name && known.title !== rule.name)?.title,
    takesRuleFile: takesRuleFile(rule),
    width: String(box?.width ?? 0),
    height: String(box?.height ?? 0),
    population: String(population(cells)),
  };
}

class ShareSpent extends Error {}

/** The tasks of one worker, with what it remembers between them. */
class Tasks {
  /** Files under one rule tend to lie together. */
  private compiled?: { readonly digest: string; readonly rule: Rule };
  private preview?: PreviewRun;

  readonly wake = (): undefined => undefined;
  readonly summarise = summarise;

  readonly draw = (input: FileInput): Sketch => {
    let pattern = takePattern(input.bytes).pattern;
    try {
      pattern = this.underRule(pattern, input);
    } catch {
      // A picture can do without its rule's colours. Running it tells of the fault.
    }
    return sketchOf(makeThumbnail(pattern.cells, SKETCH_DOTS), pattern.rule);
  };

  /** Undefined if it needs more than `share` of Identify's budget. */
  readonly identify = (input: RunInput & { readonly share: number }): Finding | undefined => {
    const pattern = this.underRule(takePattern(input.bytes).pattern, input);
    const onProgress = (spent: number): void => {
      if (input.share < 1 && spent >= input.share) throw new ShareSpent();
    };
    try {
      return findingOf(identify(pattern, { maxMemoryMb: input.maxMemoryMb, onProgress }), pattern.board);
    } catch (error) {
      if (error instanceof ShareSpent) return undefined;
      throw error;
    }
  };

  readonly startPreview = (input: RunInput): PreviewFrame => {
    this.preview?.release();
    this.preview = undefined;
    this.preview = new PreviewRun(this.underRule(takePattern(input.bytes).pattern, input), input.maxMemoryMb);
    return this.preview.frame();
  };

  readonly advancePreview = (): PreviewFrame | undefined => this.preview?.advance();

  private underRule(pattern: Pattern, { rule: files }: FileInput): Pattern {
    if (!files) return pattern;
    if (this.compiled?.digest !== files.digest) this.compiled = { digest: files.digest, rule: loadRule(files) };
    checkStates(pattern.cells, this.compiled.rule);
    return { ...pattern, rule: this.compiled.rule };
  }
}

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskResult<Name extends TaskName> = ReturnType<Tasks[Name]>;

export interface TaskRequest {
  readonly type: 'galleryTask';
  readonly name: TaskName;
  readonly input: unknown;
}

export type TaskEvent =
  { readonly type: 'result'; readonly result: unknown } | { readonly type: 'failure'; readonly problem: Problem };

export function serveTasks(send: (event: TaskEvent) => void): (request: TaskRequest) => void {
  const tasks = new Tasks();
  return ({ name, input }) => {
    try {
      send({ type: 'result', result: (tasks[name] as (input: unknown) => unknown)(input) });
    } catch (error) {
      send({ type: 'failure', problem: problemOf(error) });
    }
  };
}
