/** A failure whose message is written for the user. Anything else that is thrown is a bug. */
export class UserError extends Error {}

/** A pattern, or something made from one, would pass a stated limit. */
export class TooLargeError extends UserError {}

/** Text for the user from anything caught, without a stack trace. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
