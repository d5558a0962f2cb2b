// What a rule file may cost. The counts are of steps and not of time, so a file is refused on every machine or on none.
import { spend } from '../../../common/allowance';
import { TooLargeError } from '../../../common/errors';
import { grouped } from '../../../common/words';

const MAX_FILE_MB = 32;
export const MAX_LINES = 1_000_000;
/** The states of a tree's rule, times its nodes. */
export const MAX_TREE_ENTRIES = 2 ** 24;
/** The transitions of a table, once its bound variables and its turns are written out. */
export const MAX_TRANSITIONS = 2_000_000;

const MAX_STEPS = 400e6;
const MAX_WORDS = 2 ** 26;
/** In the units of an allowance. */
const STEP_COST = 20;

export function checkRuleFileSize(size: number): void {
  if (size > MAX_FILE_MB * 2 ** 20) throw new TooLargeError(`a rule file may hold up to ${MAX_FILE_MB} MB`);
}

export function tooManyEntries(): TooLargeError {
  return new TooLargeError(`the rule needs a tree of more than ${grouped(MAX_TREE_ENTRIES)} entries`);
}

/** Counts the work and the memory that one table takes to compile. */
export class Effort {
  private steps = 0;
  private words = 0;

  take(steps: number): void {
    spend(steps * STEP_COST);
    if ((this.steps += steps) > MAX_STEPS) throw tooIntricate('work');
  }

  hold(words: number): void {
    if ((this.words += words) > MAX_WORDS) throw tooIntricate('memory');
  }
}

export function tooIntricate(resource: string): TooLargeError {
  return new TooLargeError(
    `the table tells too many neighbourhoods apart: compiling it passes the limit on ${resource}`,
  );
}
