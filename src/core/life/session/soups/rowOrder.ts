// The order of a table that changes while it is read.
import type { FoundObject } from './messages';

/** Of two that are as rare, the later find comes first. */
export function rarestFirst(a: FoundObject, b: FoundObject): number {
  return a.count - b.count || b.samples[0] - a.samples[0] || (a.apgcode < b.apgcode ? -1 : 1);
}

/**
 * The rows of `wanted`, but those that are held stay where they are in `shown`, even if they are no longer wanted. The
 * others flow round them.
 */
export function orderAround<Row extends { readonly key: string }>(
  shown: readonly Row[],
  wanted: readonly Row[],
  isHeld: (row: Row, index: number) => boolean,
): Row[] {
  const places = new Map<string, number>();
  const order: (Row | undefined)[] = shown.map((row, index) => {
    if (!isHeld(row, index)) return undefined;
    places.set(row.key, index);
    return row;
  });
  let free = 0;
  for (const row of wanted) {
    while (order[free]) free++;
    order[places.get(row.key) ?? free] = row;
  }
  return order.filter((row) => row !== undefined);
}
