// Work that can take long. Each job gets a worker of its own, so that cancelling is just ending the worker.
import { type Problem, problemOf } from '../../common/errors';
import { census, identify } from '../analysis/identify';
import { locate, type Search } from '../analysis/locate';
import { createModel } from '../engines/createModel';
import type { FileKind } from '../formats/format';
import { takePattern } from '../formats/read';
import { rewriteBytes } from '../formats/rewrite';
import { writePattern } from '../formats/write';
import { type Draft, patternOf } from '../pattern/draft';
import { withoutMarks } from '../pattern/marks';
import { exportImage, type ImageRequest } from '../render/images/exportImage';
import { loopLength } from '../render/images/loopLength';
import { type Analysed, type AnalysisJob, reportOn } from '../render/report';
import { definesRule } from '../rules/files/findRuleFiles';
import { loadRule } from '../rules/files/loadRule';
import { parseRuleFile } from '../rules/files/parseRuleFile';
import { searchBriefly } from '../search/searchBatch';
import { BUILDING_JOBS } from './buildingJobs';
import { COMPARE_JOBS } from './compareJobs';
import { type DraftPart, EDITING_JOBS, opened, patternIn } from './editingJobs';
import { FIGURE_JOBS } from './figureJobs';
import { SOUP_JOBS } from './soupJobs';

type Progress = (fraction: number) => void;

interface RunInput extends DraftPart {
  readonly maxMemoryMb: number;
}

interface ImageInput extends Omit<ImageRequest, 'position'> {
  readonly draft: Draft;
  /** The first generation in the picture, which is that of the draft or a later one. */
  readonly generation: bigint;
}

function analysis(job: AnalysisJob): (input: RunInput, onProgress: Progress) => Analysed {
  return ({ maxMemoryMb, ...part }, onProgress) =>
    reportOn(job, { identify, census }[job](patternIn(part), { maxMemoryMb, onProgress }), part.draft.generation);
}

function image({ draft, generation, ...request }: ImageInput, onProgress: Progress): Uint8Array {
  const start = patternOf(draft);
  const model = createModel(start, { maxMemoryMb: request.maxMemoryMb });
  model.advance(generation - start.generation);
  return exportImage({ ...request, position: { ...start, cells: model.cells(), generation } }, onProgress);
}

/** These always get a worker, so the extension host never loads the engines. */
const WORKER_JOBS = {
  read: { run: (bytes: Uint8Array) => opened(takePattern(bytes)) },
  write: {
    run: ({ draft, format, gzip, dropMarks }: FileKind & { draft: Draft; dropMarks?: boolean }) =>
      writePattern(dropMarks ? withoutMarks(patternOf(draft)) : patternOf(draft), format, gzip),
  },
  rewriteBytes: {
    run: ({ bytes, draft }: { bytes: Uint8Array; draft: Draft }) => rewriteBytes(bytes, patternOf(draft)),
  },
  identify: { run: analysis('identify') },
  census: { run: analysis('census') },
  locate: {
    run: ({ draft, ...search }: DraftPart & Omit<Search, 'position'>) =>
      locate({ ...search, position: patternOf(draft) }),
  },
  loopLength: { run: ({ draft, area }: DraftPart) => loopLength(patternOf(draft), area) },
  image: { run: image },
  searchBatch: { run: searchBriefly },
  loadRule: { run: loadRule },
  checkRuleFile: { run: (text: string) => void (definesRule(text) && parseRuleFile(text, '')) },
};

const JOBS = { ...EDITING_JOBS, ...BUILDING_JOBS, ...FIGURE_JOBS, ...WORKER_JOBS, ...COMPARE_JOBS, ...SOUP_JOBS };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]['run']>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]['run']>;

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
  const job = JOBS[name].run as (input: unknown, onProgress: Progress) => unknown;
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
