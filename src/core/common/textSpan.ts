export interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

/** An editor has no position inside a CRLF or a surrogate pair. */
function splitsPair(text: string, at: number): boolean {
  return at > 0 && /^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(at - 1, at + 1));
}

/** The one stretch of `before` to replace so that it becomes `after`. */
export function differingSpan(before: string, after: string): Replacement {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  if (splitsPair(before, start) || splitsPair(after, start)) start--;
  let tail = 0;
  while (tail < shorter - start && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (tail > 0 && (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail))) tail--;
  return { start, end: before.length - tail, replacement: after.slice(start, after.length - tail) };
}
