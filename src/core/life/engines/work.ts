// Work is counted, never timed. Its unit is the time that it takes to advance one tile by one generation.

/** The work between two chances to pause: under a millisecond. */
export const SLICE = 16_384;
/** The work of moving one tile of 32 x 32 squares into or out of an engine. */
export const TILE_COST = 32;

/** Long work that can be paused. It yields the work done since it last did. */
export type Pausable<Result = void> = Generator<number, Result, void>;

export function finish<Result>(steps: Pausable<Result>): Result {
  for (let state = steps.next(); ; state = steps.next()) if (state.done) return state.value;
}

/** Visits the items, with a chance to pause after each slice of them. */
export function* inSlices<Item>(items: Iterable<Item>, cost: number, visit: (item: Item) => void): Pausable {
  let work = 0;
  for (const item of items) {
    visit(item);
    if ((work += cost) < SLICE) continue;
    yield work;
    work = 0;
  }
  yield work;
}

/** As `inSlices`, for the numbers from `first` up to but not including `end`. */
export function* countInSlices(first: number, end: number, cost: number, visit: (index: number) => void): Pausable {
  while (first < end) {
    const count = Math.min(end - first, Math.ceil(SLICE / cost));
    for (const last = first + count; first < last; first++) visit(first);
    yield count * cost;
  }
}
