// JvN29, Nobili32 and Hutton32, one square at a time and without a tree.

type StateAt = (dx: number, dy: number) => number;

/** East, north, west and south. */
// prettier-ignore
const OFFSETS = [[1, 0], [0, -1], [-1, 0], [0, 1]];

const within = (state: number, first: number, last: number): boolean => state >= first && state <= last;
const isArrow = (state: number): boolean => within(state, 9, 24);
const isOrdinary = (state: number): boolean => within(state, 9, 16);
const isSpecial = (state: number): boolean => within(state, 17, 24);
const isExcited = (state: number): boolean => within(state, 13, 16) || within(state, 21, 24);
const wayOf = (arrow: number): number => (arrow - 9) % 4;
const ord = (way: number): number => 9 + (way % 4);
const spec = (way: number): number => 17 + (way % 4);

function look(at: StateAt) {
  const centre = at(0, 0);
  const sides = OFFSETS.map(([dx, dy], side) => ({
    side,
    state: at(dx, dy),
    isAhead: isArrow(centre) && wayOf(centre) === side,
  }));
  const arrows = sides.filter(({ state }) => isArrow(state));
  const inputs = arrows.filter(({ state, side }) => wayOf(state) === (side + 2) % 4);
  const ordinary = inputs.filter(({ state }) => isOrdinary(state));
  const pulses = inputs.filter(
    ({ state, isAhead }) => isExcited(state) && !(isAhead && isOrdinary(state) === isOrdinary(centre)),
  );
  const all = ordinary.length > 0 && ordinary.every(({ state }) => isExcited(state));
  const axes = new Set(ordinary.filter(({ state }) => isExcited(state)).map(({ side }) => side % 2));
  return {
    centre,
    target: sides.find(({ isAhead }) => isAhead)?.state ?? -1,
    inputs,
    ordinary,
    outputs: arrows.filter((arrow) => !inputs.includes(arrow)),
    o: pulses.some(({ state }) => isOrdinary(state)),
    x: pulses.some(({ state }) => isSpecial(state)),
    f: sides.some(({ state, side, isAhead }) => !isAhead && [27, 28, 31, side % 2 === 0 ? 29 : 30].includes(state)),
    all,
    delay: (state: number): number => (state === 25 || state === 27 ? 25 : 27) + Number(all),
    cross: axes.size === 2 ? 31 : axes.has(0) ? 29 : axes.has(1) ? 30 : 25,
  };
}

function jvn29(at: StateAt): number {
  const { centre, o, x, f, delay } = look(at);
  if (x && (isOrdinary(centre) || centre >= 25)) return 0;
  // prettier-ignore
  if (centre <= 8) return [[0, 1], [2, 3], [4, 5], [6, 7], [8, 11], [12, 17], [18, 19], [20, 25], [9, 10]][centre][Number(o || x)];
  if (centre >= 25) return delay(centre);
  if (o && isSpecial(centre)) return 0;
  return (isOrdinary(centre) ? ord : spec)(wayOf(centre)) + (o || x || f ? 4 : 0);
}

function nobili32(at: StateAt): number {
  const { centre, x, ordinary, outputs, all, delay, cross } = look(at);
  if (centre < 25 || x) return jvn29(at);
  const onBothAxes = (arrows: { side: number }[]): boolean => new Set(arrows.map(({ side }) => side % 2)).size === 2;
  if (onBothAxes(ordinary) && onBothAxes(outputs)) return cross;
  const state = centre >= 29 ? 25 : centre;
  return all || outputs.length > 0 ? delay(state) : state;
}

function huttonGrowth(at: StateAt): number {
  const { centre, o, x, inputs } = look(at);
  const first = [0, 1, 2, 3]
    .map((way) => inputs.find(({ state }) => isExcited(state) && wayOf(state) === way)?.state)
    .find((state) => state !== undefined);
  if (first === undefined) return [0, 2, 4, 6, 8, 7, 17, 15, 8][centre];
  const d = wayOf(first);
  if (!o) return [x ? ord(d) : 0, 2, 4, 6, 8, ord(d + 3), spec(d + 1), spec(d + 3), ord(d)][centre];
  return [1, 3, 5, 7, ord(d + 2), isSpecial(first) ? 25 + d : spec(d), spec(d + 2), 25, ord(d + 1)][centre];
}

function hutton32(at: StateAt): number {
  const { centre, target: t, o, x, f, inputs, ordinary, outputs, delay, cross } = look(at);
  if (x && (isOrdinary(centre) || centre >= 25)) return 0;
  if (centre >= 29 || (centre === 25 && inputs.length === 2 && outputs.length === 2)) return cross;
  if (centre >= 25) return delay(centre);
  if (centre <= 8) return huttonGrowth(at);

  const [way, excited] = [wayOf(centre), isExcited(centre)];
  if (isOrdinary(centre) && (o || f)) {
    if (t === 8 || within(t, 17, 20) || (t === 4 && excited) || (t === 5 && !excited)) return 0;
    return excited && t === 7 ? 1 : ord(way) + 4;
  }
  if (isOrdinary(centre)) return excited && t === 7 ? 0 : excited && t <= 3 ? spec(way) + 4 : ord(way);
  if (excited && ordinary.length > 0 && within(t, 1, 4)) return o ? ord(way) + 4 : centre;
  if (excited && ordinary.length > 0 && within(t, 5, 8)) return o ? 0 : ord(way);
  if (excited && t === 0) return x ? centre : spec(way);
  return o ? 0 : spec(way) + (x || f ? 4 : 0);
}

export const VON_NEUMANN_RULES: Partial<Record<string, (at: StateAt) => number>> = {
  JvN29: jvn29,
  Nobili32: nobili32,
  Hutton32: hutton32,
};
