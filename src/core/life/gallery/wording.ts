// How a search stands, in words. They never let "nothing yet" pass for "nothing".
import { counted, grouped, sentence } from '../../common/words';
import type { Listing, Progress } from './listing';

/** Whether work that has not been done could add to the matches. */
export function mayFindMore({ query, asksForBehaviour, progress }: Listing): boolean {
  const { isListing, unread, unidentified } = progress;
  return isListing || (query.trim() !== '' && unread > 0) || (asksForBehaviour && unidentified > 0);
}

export function describeMatches(listing: Listing): string {
  const { query, matches, mentions, progress } = listing;
  const isOpen = mayFindMore(listing);
  const soFar = isOpen ? ' so far' : '';
  if (progress.files === 0) return isOpen ? 'Looking for pattern files\u2026' : 'No pattern files.';
  if (query.trim() === '') return counted(matches, 'pattern') + soFar;
  if (matches === 0) return isOpen ? 'No matches yet.' : 'No pattern matches.';
  const sure = matches - mentions;
  const head = `${sure === 0 ? 'No' : grouped(sure)} ${sure === 1 ? 'match' : 'matches'}${soFar}`;
  return mentions === 0 ? head : `${head}, ${sure === 0 ? 'but' : 'and'} ${counted(mentions, 'mention')}`;
}

export interface Work {
  readonly text: string;
  /** From 0 to 1. Absent where the end is not known. */
  readonly done?: number;
}

/** Absent when there is nothing left to do. */
export function describeWork(progress: Progress, isPaused: boolean): Work | undefined {
  const { files, isListing, isReading, unread, unidentified, slow, broken } = progress;
  if (isListing) return { text: 'Looking through folders' };
  const patterns = files - broken;
  const identified = patterns - unidentified;
  const reading = `Reading: ${grouped(files - unread)} of ${grouped(files)}`;
  if (unread > 0 && (isPaused || isReading || unread === unidentified))
    return { text: reading, done: 1 - unread / files };
  if (unidentified === 0) return undefined;
  const done = identified / patterns;
  const tally = `${grouped(identified)} of ${grouped(patterns)}`;
  if (isPaused) return { text: `Identifying is stopped at ${tally}`, done };
  const rest = unread > 0 ? `, ${grouped(unread)} still to read` : slow === unidentified ? ', now the slow ones' : '';
  return { text: `Identifying: ${tally}${rest}`, done };
}

/** What a search could not cover, in sentences. */
export function describeGaps({ asksForBehaviour, progress }: Listing): string[] {
  const { stoppedAtFolders, unknown, problem } = progress;
  return [
    stoppedAtFolders ? `Only the first ${grouped(stoppedAtFolders)} folders were searched.` : '',
    problem ? sentence(problem) : '',
    asksForBehaviour && unknown > 0 ? `${counted(unknown, 'pattern')} could not be identified.` : '',
  ].filter(Boolean);
}
