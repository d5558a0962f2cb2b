// Rules that people know by a name.

export interface KnownRule {
  readonly title: string;
  /** The canonical spelling. */
  readonly name: string;
}

export const TWO_STATE_RULES: readonly KnownRule[] = [
  { title: 'Life', name: 'B3/S23' },
  { title: 'HighLife', name: 'B36/S23' },
  { title: 'Day & Night', name: 'B3678/S34678' },
  { title: 'Seeds', name: 'B2/S' },
  { title: 'Life without death', name: 'B3/S012345678' },
  { title: 'Maze', name: 'B3/S12345' },
  { title: '2x2', name: 'B36/S125' },
  { title: 'Morley', name: 'B368/S245' },
  { title: 'Diamoeba', name: 'B35678/S5678' },
  { title: 'Replicator', name: 'B1357/S1357' },
  { title: 'Anneal', name: 'B4678/S35678' },
  { title: 'Just Friends', name: 'B2-a/S12' },
  { title: 'Hexagonal Life', name: 'B2/S34H' },
];

const untitled = (name: string): KnownRule => ({ title: name, name });

/** The Rule field's list, under its headings. The library's examples go under the same ones. */
export const RULE_GROUPS: readonly { readonly heading: string; readonly rules: readonly KnownRule[] }[] = [
  { heading: 'Two states', rules: TWO_STATE_RULES },
  {
    heading: 'Birth in empty space',
    rules: [{ title: 'AntiLife', name: 'B0123478/S01234678' }, untitled('B013568/S01')],
  },
  {
    heading: 'One dimension',
    rules: [
      { title: 'Rule 30', name: 'W30' },
      { title: 'Rule 90', name: 'W90' },
      { title: 'Rule 110', name: 'W110' },
      { title: 'Traffic jams', name: 'MAPA/MD8w' },
    ],
  },
  {
    heading: 'Generations',
    rules: [
      { title: "Brian's Brain", name: '/2/3' },
      { title: 'Star Wars', name: '345/2/4' },
      { title: 'Frogs', name: '12/34/3' },
      { title: 'Lava', name: '12345/45678/8' },
    ],
  },
  {
    heading: 'Larger than Life',
    rules: [
      { title: "Bosco's Rule", name: 'R5,C0,M1,S34..58,B34..45,NM' },
      { title: 'Majority', name: 'R4,C0,M1,S41..81,B41..81,NM' },
      { title: 'Waffle', name: 'R7,C0,M1,S100..200,B75..170,NM' },
    ],
  },
  { heading: 'Marks and walls', rules: ['LifeHistory', 'LifeSuper', 'LifeInvestigator'].map(untitled) },
  { heading: 'Wires and ants', rules: [untitled('WireWorld'), { title: "Langton's Ant", name: 'Langtons-Ant' }] },
  { heading: "Von Neumann's machines", rules: ['JvN29', 'Nobili32', 'Hutton32'].map(untitled) },
];

export const KNOWN_RULES: readonly KnownRule[] = RULE_GROUPS.flatMap(({ rules }) => rules);

/** Names that are understood, but not listed. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  Conway: 'B3/S23',
  "Conway's": 'B3/S23',
  'Conway Life': 'B3/S23',
  "Conway's Life": 'B3/S23',
  'Game of Life': 'B3/S23',
  "Conway's Game of Life": 'B3/S23',
  Move: 'B368/S245',
  Mazectric: 'B3/S1234',
  '34 Life': 'B34/S34',
  DryLife: 'B37/S23',
  'Pedestrian Life': 'B38/S23',
  'Long Life': 'B345/S5',
  Bugs: 'R5,C0,M1,S34..58,B34..45,NM',
  Bosco: 'R5,C0,M1,S34..58,B34..45,NM',
  StateInvestigator: 'LifeInvestigator',
};

function keyOf(title: string): string {
  return title
    .toLowerCase()
    .replace(/[\s'\u2019]/g, '')
    .replace('&', 'and');
}

/** The spelling that a well-known name stands for. Any other text comes back as it is. */
export function spellingOf(text: string): string {
  const key = keyOf(text);
  const listed = KNOWN_RULES.find(({ title }) => keyOf(title) === key)?.name;
  return listed ?? Object.entries(OTHER_NAMES).find(([title]) => keyOf(title) === key)?.[1] ?? text;
}
