import * as vscode from 'vscode';
import { grouped } from '../../../core/common/words';
import { parseGenerationNumber } from '../../../core/life/pattern/generationNumber';
import { MAX_FRAMES } from '../../../core/life/render/images/layout';
import type { ExportSubject } from '../../../core/life/session/ports';
import type { JobRunner } from '../../../core/life/worker/JobRunner';
import { withProgress } from '../dialogs';

export interface Generations {
  readonly first: bigint;
  readonly count: number;
}

/** For a GIF of a pattern that does not repeat. */
const DEFAULT_FRAMES = 100;

function parseRange(text: string, earliest: bigint): Generations | string {
  const [first, last, ...more] = text.split(/\s*(?:-|–|\.\.|to)\s*/).map((part) => parseGenerationNumber(part));
  if (first === undefined || last === undefined || more.length > 0)
    return 'Type the first and the last generation, such as 0-29.';
  if (first < earliest) return `This pattern starts at generation ${earliest}.`;
  if (last - first >= MAX_FRAMES) return `A GIF holds up to ${grouped(MAX_FRAMES)} generations.`;
  return last < first ? 'The last generation comes before the first.' : { first, count: Number(last - first + 1n) };
}

function promptFor(range: Generations | string, period: number | undefined): string {
  if (!period || typeof range === 'string') return 'The first and the last generation.';
  const verdict = range.count % period === 0 ? 'loops cleanly' : 'jumps where it starts again';
  return `The picture repeats with period ${period}, so this range ${verdict}.`;
}

/** Asks which generations a GIF shows. */
export async function askGenerations(
  jobs: JobRunner,
  { draft, start, selection }: ExportSubject,
): Promise<Generations | undefined> {
  const period = await withProgress('Looking for a loop', (options) =>
    jobs.run('loopLength', { draft, area: selection }, options),
  );
  const box = vscode.window.createInputBox();
  const read = (): Generations | undefined => {
    const range = parseRange(box.value, start.generation);
    box.prompt = promptFor(range, period);
    box.validationMessage = typeof range === 'string' ? range : undefined;
    return typeof range === 'string' ? undefined : range;
  };
  box.title = 'Generations in the GIF';
  box.ignoreFocusOut = true;
  box.value = `${draft.generation}-${draft.generation + BigInt((period ?? DEFAULT_FRAMES) - 1)}`;
  read();
  return new Promise<Generations | undefined>((resolve) => {
    box.onDidChangeValue(read);
    box.onDidAccept(() => read() && resolve(read()));
    box.onDidHide(() => resolve(undefined));
    box.show();
  }).finally(() => void box.dispose());
}
