/** A whole number as "1,103", whatever the system's language, since the text around it is English. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 cell", "1,103 cells". */
export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** "a", "a or b", "a, b or c". */
export function anyOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}

/** "a", "a and b", "a, b and c". */
export function allOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** An error's message as a sentence. */
export function sentence(phrase: string): string {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}${/[.?!]$/.test(phrase) ? '' : '.'}`;
}
