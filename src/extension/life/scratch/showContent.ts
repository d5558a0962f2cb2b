import { type Problem, problemOf } from '../../../core/common/errors';
import type { Services } from '../services';

/** Puts a pattern from another extension on the scratch board, as Import does. Returns why it cannot be read, if so. */
export async function showContent(
  services: Services,
  content: string | Uint8Array,
  thenRun: boolean,
): Promise<Problem | undefined> {
  const { jobs } = services;
  // Reading may empty the buffer, which is the caller's.
  const reading =
    typeof content === 'string' ? jobs.run('readText', content) : jobs.run('read', new Uint8Array(content));
  const opened = await reading.catch(problemOf);
  if ('code' in opened) return opened;
  await (await services.showScratchBoard()).session.handle({ type: 'load', opened, thenRun });
  return undefined;
}
