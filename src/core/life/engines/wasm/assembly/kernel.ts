// The vector kernel of both engines. It advances 128 cells at once, a bit each, and counts with adders made of gates.
//
// A tile of 32 x 32 cells is 8 vectors. Vector j holds rows j, j + 8, j + 16 and j + 24, the lowest bit leftmost, so the
// rows above and below are simply vectors j - 1 and j + 1, and only the first and the last need their lanes moved.

/** `wasm/splice.ts` finds the calls to `applyRule` by this last argument. */
const RULE_MARK: i32 = 0x5eed1e55;

/**
 * Never really called: on loading, each call is replaced with the gates of one rule. They read either the centre and
 * some facts about the 3 x 3 total, or the nine cells, and the compiler drops whatever they leave unread.
 */
// prettier-ignore
declare function applyRule(
  nw: v128, n: v128, ne: v128, w: v128, centre: v128, e: v128, sw: v128, s: v128, se: v128,
  ones: v128, twos: v128, fours: v128, eights: v128, threeOrFour: v128, mark: i32,
): v128;

function sum(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

function carry(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/**
 * Whether three rows' sums, of two digits each, add up to 3 or 4, which is to say that half of the total, rounded up,
 * is 2. That is nearly all that Life asks, and it takes fewer gates than the total's digits do.
 */
function isThreeOrFour(a1: v128, a2: v128, b1: v128, b2: v128, c1: v128, c2: v128): v128 {
  const pairTwos = inline.always(sum(a2, b2, v128.and(a1, b1)));
  const pairFours = inline.always(carry(a2, b2, v128.and(a1, b1)));
  const halfIsOdd = inline.always(sum(pairTwos, c2, v128.or(v128.xor(a1, b1), c1)));
  return v128.andnot(v128.xor(pairFours, v128.or(pairTwos, c2)), halfIsOdd);
}

/** The next state of the centre vector, given the sums of its three rows or columns, of two digits each. */
// prettier-ignore
function evolveFromSums(
  nw: v128, n: v128, ne: v128, w: v128, centre: v128, e: v128, sw: v128, s: v128, se: v128,
  a1: v128, a2: v128, b1: v128, b2: v128, c1: v128, c2: v128,
): v128 {
  const ones = inline.always(sum(a1, b1, c1)), twosA = inline.always(carry(a1, b1, c1));
  const twosB = inline.always(sum(a2, b2, c2)), foursA = inline.always(carry(a2, b2, c2));
  const foursB = v128.and(twosA, twosB);
  const threeOrFour = inline.always(isThreeOrFour(a1, a2, b1, b2, c1, c2));
  return applyRule(
    nw, n, ne, w, centre, e, sw, s, se,
    ones, v128.xor(twosA, twosB), v128.xor(foursA, foursB), v128.and(foursA, foursB), threeOrFour, RULE_MARK,
  );
}

/**
 * The next state of the centre vector. This is inlined into straight-line code, where equal terms are computed once: a
 * row's sum serves three vectors, and an even vector and the odd one below it share the sum of their two rows.
 */
// prettier-ignore
export function evolve(
  nw: v128, n: v128, ne: v128, w: v128, centre: v128, e: v128, sw: v128, s: v128, se: v128, even: bool,
): v128 {
  const above1 = inline.always(sum(nw, ne, n)), above2 = inline.always(carry(nw, ne, n));
  const level1 = inline.always(sum(w, e, centre)), level2 = inline.always(carry(w, e, centre));
  const below1 = inline.always(sum(sw, se, s)), below2 = inline.always(carry(sw, se, s));
  return even
    ? inline.always(evolveFromSums(nw, n, ne, w, centre, e, sw, s, se, level1, level2, below1, below2, above1, above2))
    : inline.always(evolveFromSums(nw, n, ne, w, centre, e, sw, s, se, above1, above2, level1, level2, below1, below2));
}

/** As `evolve`, for rows with nothing beside them. The first and last bit of each come out wrong. */
// prettier-ignore
export function evolveInside(n: v128, centre: v128, s: v128): v128 {
  const ones = inline.always(sum(n, s, centre)), twos = inline.always(carry(n, s, centre));
  return inline.always(evolveFromSums(
    i32x4.add(n, n), n, i32x4.shr_u(n, 1),
    i32x4.add(centre, centre), centre, i32x4.shr_u(centre, 1),
    i32x4.add(s, s), s, i32x4.shr_u(s, 1),
    ones, twos, i32x4.add(ones, ones), i32x4.add(twos, twos), i32x4.shr_u(ones, 1), i32x4.shr_u(twos, 1),
  ));
}

/** Rows -1, 7, 15 and 23, from the last vectors of the tile to the north and of this one. */
export function rowsAbove(north: v128, own: v128): v128 {
  return v128.shuffle<u32>(north, own, 3, 4, 5, 6);
}

/** Rows 8, 16, 24 and 32, from the first vectors of this tile and of the one to the south. */
export function rowsBelow(own: v128, south: v128): v128 {
  return v128.shuffle<u32>(own, south, 1, 2, 3, 4);
}

/** The cells in each byte, over all the vectors. For a tile, those are its blocks of 8 x 8 squares in reading order. */
export function countBytes(address: usize, vectors: u32): v128 {
  let counts = i64x2.splat(0);
  for (let j: u32 = 0; j < vectors; j++) counts = i8x16.add(counts, i8x16.popcnt(v128.load(address + j * 16)));
  return counts;
}

export function countCells(address: usize, vectors: u32): u32 {
  const counts = inline.always(countBytes(address, vectors));
  const wide = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts));
  const halves = i64x2.extract_lane(wide, 0) + i64x2.extract_lane(wide, 1);
  return <u32>(halves + (halves >>> 32));
}
