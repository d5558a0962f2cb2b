export interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

/** Whole blocks are compared first, which is many times faster than a character at a time. */
const BLOCK = 4096;

/** An editor has no position inside a CRLF or a surrogate pair. */
function splitsPair(text: string, at: number): boolean {
  return at > 0 && /^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(at - 1, at + 1));
}

/** The one stretch of `before` to replace so that it becomes `after`. */
export function differingSpan(before: string, after: string): Replacement {
  const shorter = Math.min(before.length, after.length);
  const sameBlock = (inBefore: number, inAfter: number): boolean =>
    before.slice(inBefore, inBefore + BLOCK) === after.slice(inAfter, inAfter + BLOCK);
  let start = 0;
  while (start + BLOCK <= shorter && sameBlock(start, start)) start += BLOCK;
  while (start < shorter && before[start] === after[start]) start++;
  if (splitsPair(before, start) || splitsPair(after, start)) start--;
  let tail = 0;
  while (tail + BLOCK <= shorter - start && sameBlock(before.length - tail - BLOCK, after.length - tail - BLOCK))
    tail += BLOCK;
  while (tail < shorter - start && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (tail > 0 && (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail))) tail--;
  return { start, end: before.length - tail, replacement: after.slice(start, after.length - tail) };
}
