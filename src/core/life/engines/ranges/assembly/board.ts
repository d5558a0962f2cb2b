export let wraps = false;

export function setWraps(isTorus: bool): void {
  wraps = isTorus;
}

/** Where a coordinate lies on a side of the board. Off a board with dead edges, there are just no cells. */
export function wrapped(at: i64, side: i64): i64 {
  if (!wraps || <u64>at < <u64>side) return at;
  const rest = <i32>at % <i32>side;
  return rest < 0 ? rest + side : rest;
}

/** How many squares, from a wrapped coordinate on, lie side by side in one tile. */
export function stretchFrom(at: i64, side: i64): i32 {
  const inTile = 32 - ((<i32>at) & 31);
  return wraps ? min(inTile, <i32>(side - at)) : inTile;
}
