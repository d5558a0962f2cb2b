/** What kind of failure it is. Code decides by this, never by the words of a message. */
export type ErrorCode =
  /** The content is something else altogether, rather than a pattern with a fault. */
  | 'notAPattern'
  | 'badPattern'
  | 'badRule'
  | 'tooLarge'
  | 'memoryCap'
  | 'fileSystem'
  | 'cancelled'
  /** Anything else that cannot be done as asked. */
  | 'refused'
  /** A bug. */
  | 'internal';

/** A place in a text. Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A failure as plain data, which can be sent to a worker or a page. */
export interface Problem {
  readonly code: ErrorCode;
  /** The cause alone, as a clause. */
  readonly reason: string;
  readonly place?: Place;
  /** All that the user is told, such as "line 3: a comma is missing". */
  readonly message: string;
}

/** The reason, after its line if it has one. */
export function reasonWithLine({ reason, place }: Pick<Problem, 'reason' | 'place'>): string {
  return place ? `line ${place.line}: ${reason}` : reason;
}

/** A failure whose message is written for the user. Anything else that is thrown is a bug. */
export class UserError extends Error implements Problem {
  readonly code: ErrorCode;
  readonly place?: Place;

  constructor(
    readonly reason: string,
    { code = 'refused', place, message }: Partial<Omit<Problem, 'reason'>> = {},
  ) {
    super(message ?? reasonWithLine({ reason, place }));
    this.code = code;
    this.place = place;
  }
}

/** A pattern, or something made from one, would pass a stated limit. */
export class TooLargeError extends UserError {
  constructor(reason: string) {
    super(reason, { code: 'tooLarge' });
  }
}

/** The user has stopped the work, and needs no message. */
export class CancelledError extends UserError {
  constructor() {
    super('it was cancelled', { code: 'cancelled' });
  }
}

/** Text for the user from anything caught, without a stack trace. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function problemOf(error: unknown): Problem {
  const message = messageOf(error);
  if (!(error instanceof UserError)) return { code: 'internal', reason: message, message };
  return { code: error.code, reason: error.reason, place: error.place, message };
}

/** The error that a worker has reported. A subclass does not cross between threads, but its code does. */
export function errorOf(problem: Problem): UserError {
  return new UserError(problem.reason, problem);
}

export function isCancellation(error: unknown): boolean {
  return problemOf(error).code === 'cancelled';
}

/** Makes any failure of `work` say what was being done, such as "save gun.rle". */
export async function attempt<Result>(action: string, work: () => PromiseLike<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (isCancellation(error)) throw error;
    const problem = problemOf(error);
    throw errorOf({ ...problem, message: `cannot ${action}: ${reasonWithLine(problem)}` });
  }
}
