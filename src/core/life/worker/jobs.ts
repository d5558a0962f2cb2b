// Work that can take long. Each job gets a worker of its own, so that cancelling is just ending the worker.
import { problemOf, type Problem } from '../../common/errors';
import { census, identify } from '../analysis/identify';
import { createModel } from '../engines/createModel';
import type { WritableFormat } from '../formats/format';
import { readPatternText, takePattern } from '../formats/read';
import { rewriteBytes, rewriteText } from '../formats/rewrite';
import { writePattern } from '../formats/write';
import { writeAnyText } from '../formats/writeAnyText';
import type { Rect } from '../geometry/rect';
import type { Pattern, Position } from '../pattern/pattern';
import { exportImage, loopLength } from '../render/images/exportImage';
import { reportOf } from '../render/report';

type Progress = (fraction: number) => void;

interface AnalysisInput {
  readonly position: Position;
  readonly maxMemoryMb: number;
}

const JOBS = {
  read: (bytes: Uint8Array) => takePattern(bytes),
  readText: (text: string) => readPatternText(text),
  write: (input: { pattern: Pattern; format: WritableFormat; gzip: boolean }) =>
    writePattern(input.pattern, input.format, input.gzip),
  writeText: (input: { pattern: Pattern; format: WritableFormat }) => writeAnyText(input.pattern, input.format),
  rewriteText: (input: { text: string; pattern: Pattern }) => rewriteText(input.text, input.pattern),
  rewriteBytes: (input: { bytes: Uint8Array; pattern: Pattern }) => rewriteBytes(input.bytes, input.pattern),
  identify: ({ position, maxMemoryMb }: AnalysisInput, onProgress: Progress) =>
    reportOf(identify(position, { maxMemoryMb, onProgress }), position.generation),
  census: ({ position, maxMemoryMb }: AnalysisInput, onProgress: Progress) =>
    reportOf(census(position, { maxMemoryMb, onProgress }), position.generation),
  advance: ({ position, maxMemoryMb, generation }: AnalysisInput & { generation: bigint }): Position => {
    const model = createModel(position, { maxMemoryMb });
    model.advance(generation - position.generation);
    return { ...position, cells: model.cells(), generation };
  },
  loopLength: (input: { position: Position; area?: Rect }) => loopLength(input.position, input.area),
  image: exportImage,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobRequest {
  readonly type: 'job';
  readonly name: JobName;
  readonly input: unknown;
}

export type JobEvent =
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'result'; readonly result: unknown }
  | { readonly type: 'failure'; readonly problem: Problem };

/** Progress is passed on in steps of at least this, however often a job reports it. */
const PROGRESS_STEP = 0.01;

export function serveJob({ name, input }: JobRequest, send: (event: JobEvent) => void): void {
  const job = JOBS[name] as (input: unknown, onProgress: Progress) => unknown;
  let reported = 0;
  try {
    const result = job(input, (fraction) => {
      if (fraction >= reported + PROGRESS_STEP) send({ type: 'progress', fraction: (reported = fraction) });
    });
    send({ type: 'result', result });
  } catch (error) {
    send({ type: 'failure', problem: problemOf(error) });
  }
}
