import { digestOf } from '../../common/digest';
import { messageOf } from '../../common/errors';
import { fileError } from '../../common/fileErrors';
import { Queue } from '../../common/Queue';
import { encodeText } from '../formats/bytes/encoding';
import { findRuleFiles, type RulePlace } from '../rules/files/findRuleFiles';
import type { Entry, Summary } from './entry';
import type { GalleryPorts } from './ports';
import type { FileInput, TaskInput, TaskName, TaskResult } from './tasks';
import { TaskWorker } from './TaskWorker';

/** Each has a worker. A file goes to the first that takes its size, and on to the next if it runs out of time there. */
export const LANES = [
  { maxBytes: 2 ** 17, limitMs: 1000, filesAtOnce: 8 },
  { maxBytes: 2 ** 22, limitMs: 5000, filesAtOnce: 1 },
  { maxBytes: Infinity, limitMs: 120_000, filesAtOnce: 1 },
] as const;
export type Lane = 0 | 1 | 2;

export function laneAfter(lane: Lane): Lane | undefined {
  return ([1, 2, undefined] as const)[lane];
}

/** Patterns pack very well. */
const PACKING = 32;

export function laneFor(address: string, bytes: number): Lane {
  const weight = /\.gz$/i.test(address) ? bytes * PACKING : bytes;
  return weight <= LANES[0].maxBytes ? 0 : weight <= LANES[1].maxBytes ? 1 : 2;
}

export interface FoundRule {
  readonly files?: FileInput['rule'];
  /** Why it cannot be run. */
  readonly problem?: string;
}

/** Fetches files and their rules, and owns the workers that read them. */
export class Reader {
  private readonly workers: TaskWorker[];
  private readonly ruleSearches = new Queue();
  private placesFor?: (address: string) => readonly RulePlace[];
  private readonly rules = new Map<string, Promise<FoundRule>>();

  constructor(private readonly ports: GalleryPorts) {
    this.workers = LANES.map(() => new TaskWorker(ports));
  }

  run<Name extends TaskName>(
    lane: Lane,
    name: Name,
    input: TaskInput<Name>,
    isUrgent: boolean,
  ): Promise<TaskResult<Name>> {
    return this.workers[lane].run(name, input, { limitMs: LANES[lane].limitMs, isUrgent });
  }

  /** Starts the first worker, which takes about as long as the page does to load. */
  warmUp(): void {
    this.run(0, 'wake', undefined, false).catch(() => undefined);
  }

  async bytesOf(address: string): Promise<Uint8Array> {
    try {
      return await this.ports.disk.read(address);
    } catch (error) {
      throw fileError(error);
    }
  }

  /** For an entry that has been read. */
  async inputOf({ address, record }: Entry): Promise<FileInput & Pick<FoundRule, 'problem'>> {
    const { files, problem } = await this.ruleOf(address, record?.summary);
    return { bytes: await this.bytesOf(address), rule: files, problem };
  }

  ruleOf(address: string, summary: Summary | undefined): Promise<FoundRule> {
    if (!summary?.takesRuleFile) return Promise.resolve({});
    const key = `${address.slice(0, address.lastIndexOf('/'))} ${summary.rule}`;
    const found = this.rules.get(key) ?? this.ruleSearches.add(() => this.findRule(summary.rule, address));
    this.rules.set(key, found);
    return found;
  }

  forgetRules(): void {
    this.rules.clear();
    this.placesFor = undefined;
  }

  dispose(): void {
    for (const worker of this.workers) worker.end();
  }

  private async findRule(name: string, address: string): Promise<FoundRule> {
    try {
      this.placesFor ??= this.ports.rules.places();
      const files = await findRuleFiles(name, this.placesFor(address));
      if (!files) return {};
      const texts = [files.definition, files.shared, ...files.restyling].map((file) => file?.text);
      return { files: { ...files, digest: await digestOf(encodeText(JSON.stringify([name, texts]))) } };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }
}
