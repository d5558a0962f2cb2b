import { type Problem, UserError } from '../core/common/errors';

/** What kind of failure it is. A code keeps its meaning in every release, while messages may be reworded. */
export type ErrorCode =
  /** The content is something else altogether, rather than a pattern with a fault. */
  | 'notAPattern'
  | 'badPattern'
  /** The rule is misspelt, or its rule file is missing or faulty. */
  | 'badRule'
  /** A value of the wrong type or out of range, such as half a generation. */
  | 'badArgument'
  | 'tooLarge'
  | 'memoryCap'
  | 'cancelled'
  /** Anything else that cannot be done as asked, such as moving cells off a bounded board. */
  | 'refused';

/** The one kind of error that the library throws. Any other is a bug, or comes from your own callback. */
export class LifeError extends Error {
  /** The place of a fault in a text. Both count from 1. */
  declare readonly line?: number;
  declare readonly column?: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    { cause, ...place }: { readonly line?: number; readonly column?: number; readonly cause?: unknown } = {},
  ) {
    super(message, cause === undefined ? undefined : { cause });
    // Code that knows only `AbortSignal` looks for this name.
    this.name = code === 'cancelled' ? 'AbortError' : 'LifeError';
    Object.assign(this, place);
  }

  /** @internal */
  static of({ code, message, place }: Problem, unspecific: ErrorCode = 'refused'): LifeError {
    const isTelling = code !== 'refused' && code !== 'fileSystem' && code !== 'internal';
    return new LifeError(isTelling ? code : unspecific, message, place);
  }
}

/**
 * Turns the errors of core into the public kind. `unspecific` is the code for one that has no telling code of its own.
 * @internal
 */
export function guarded<Result>(work: () => Result, unspecific: ErrorCode = 'refused'): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw LifeError.of(error, unspecific);
  }
}
