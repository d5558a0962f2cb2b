// Hensel's notation names each arrangement of a square's neighbours, up to rotation and reflection, by a letter.

/** The neighbours clockwise, so that a quarter turn is a step of two, and their bits in a rule table's index. */
const RING = ['NW', 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W'];
const RING_BITS = [0, 1, 2, 5, 8, 7, 6, 3];
const ALL_NEIGHBOURS = 0b111_101_111;

/** One example of each letter, by count. Those of 5, 6 and 7 neighbours are the complements of 3, 2 and 1. */
const EXAMPLES: readonly Record<string, string>[] = [
  { '': '' },
  { c: 'NW', e: 'N' },
  { a: 'NW N', c: 'NW NE', e: 'N W', i: 'E W', k: 'NW E', n: 'NE SW' },
  // prettier-ignore
  {
    a: 'NW N W', c: 'NW NE SW', e: 'N E W', i: 'NW N NE', j: 'N NE W',
    k: 'N E SW', n: 'NW NE W', q: 'N NE SW', r: 'NW E W', y: 'NW E SW',
  },
  // prettier-ignore
  {
    a: 'NW N NE W', c: 'NW NE SE SW', e: 'N E S W', i: 'NW NE E W', j: 'N E SW W', k: 'NW N E SW', n: 'NW N NE SW',
    q: 'N NE E SW', r: 'NW N E W', t: 'NW E SW W', w: 'N NE SW W', y: 'NW NE E SW', z: 'NE E SW W',
  },
];

let lettersByNeighbours: string[] | undefined;

/** The letters of a neighbour count, in alphabetical order. */
export function lettersFor(count: number): string[] {
  return Object.keys(EXAMPLES[Math.min(count, 8 - count)]);
}

/** The letter for the neighbour bits of a rule table's index. */
export function arrangementLetter(neighbours: number): string {
  lettersByNeighbours ??= listArrangements();
  return lettersByNeighbours[neighbours];
}

function listArrangements(): string[] {
  const letters: string[] = [];
  EXAMPLES.forEach((examples, count) => {
    for (const [letter, example] of Object.entries(examples)) {
      const places = count === 0 ? [] : example.split(' ').map((direction) => RING.indexOf(direction));
      for (let turn = 0; turn < 8; turn += 2) {
        for (const mirror of [1, -1]) {
          const bits = places.reduce((sum, place) => sum | (1 << RING_BITS[(8 + turn + mirror * place) % 8]), 0);
          letters[bits] = letter;
          if (count < 4) letters[bits ^ ALL_NEIGHBOURS] = letter;
        }
      }
    }
  });
  return letters;
}
