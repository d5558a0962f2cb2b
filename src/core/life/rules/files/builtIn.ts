// The rule files that come with the extension. Their states are numbered as published patterns expect.
import type { StateStyles, TreeRule } from '../rule';
import { parseRuleFile } from './parseRuleFile';

const WIREWORLD = `@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
${variables('any', 8, '0,1,2,3')}
${variables('quiet', 7, '0,2,3')}
1, any1,any2,any3,any4,any5,any6,any7,any8, 2
2, any1,any2,any3,any4,any5,any6,any7,any8, 3
3, 1,quiet1,quiet2,quiet3,quiet4,quiet5,quiet6,quiet7, 1
3, 1,1,quiet2,quiet3,quiet4,quiet5,quiet6,quiet7, 1
@COLORS
1 40 140 255
2 235 70 60
3 205 150 30
@NAMES
0 empty
1 electron head
2 electron tail
3 wire`;

// States 2 to 5 are an ant on an empty square, facing N, E, S and W, and 6 to 9 one on a painted square. It turns right
// on the first and left on the second, flips the square and steps forward. Ants that enter one square together vanish.
const LANGTONS_ANT = `@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
${variables('any', 4, '0,1,2,3,4,5,6,7,8,9')}
var toEmpty={0,6,7,8,9}
var toPainted={1,2,3,4,5}
var north={5,7}
var east={2,8}
var south={3,9}
var west={4,6}
var notNorth={0,1,east,south,west}
var notEast={0,1,north,south,west}
var notSouth={0,1,north,east,west}
var notWest={0,1,north,east,south}
toEmpty, notSouth,notWest,north,notEast, 2
toEmpty, notSouth,notWest,notNorth,east, 3
toEmpty, south,notWest,notNorth,notEast, 4
toEmpty, notSouth,west,notNorth,notEast, 5
toEmpty, any1,any2,any3,any4, 0
toPainted, notSouth,notWest,north,notEast, 6
toPainted, notSouth,notWest,notNorth,east, 7
toPainted, south,notWest,notNorth,notEast, 8
toPainted, notSouth,west,notNorth,notEast, 9
toPainted, any1,any2,any3,any4, 1
@COLORS
1 70 130 200
2 230 70 60
3 230 70 60
4 230 70 60
5 230 70 60
6 215 140 20
7 215 140 20
8 215 140 20
9 215 140 20
@NAMES
0 empty
1 painted
2 ant facing north
3 ant facing east
4 ant facing south
5 ant facing west
6 ant on paint facing north
7 ant on paint facing east
8 ant on paint facing south
9 ant on paint facing west`;

const HEADINGS = ['north', 'east', 'south', 'west'] as const;

interface BuiltIn extends Pick<StateStyles, 'arrows'> {
  readonly name: string;
  readonly spelling: RegExp;
  readonly text: string;
  compiled?: TreeRule;
}

const BUILT_IN: readonly BuiltIn[] = [
  { name: 'WireWorld', spelling: /^wire ?world$/i, text: WIREWORLD },
  {
    name: 'Langtons-Ant',
    spelling: /^langton['\u2019]?s[- ]?ant$/i,
    text: LANGTONS_ANT,
    arrows: [undefined, undefined, ...HEADINGS, ...HEADINGS],
  },
];

function variables(stem: string, count: number, states: string): string {
  return Array.from({ length: count }, (_, index) => `var ${stem}${index + 1}={${states}}`).join('\n');
}

/** Undefined if the text names none of them. */
export function builtInRule(text: string): TreeRule | undefined {
  const entry = BUILT_IN.find(({ spelling }) => spelling.test(text.trim()));
  if (entry && !entry.compiled) {
    const rule = parseRuleFile(entry.text, entry.name);
    entry.compiled = { ...rule, digest: '', styles: { ...rule.styles, arrows: entry.arrows } };
  }
  return entry?.compiled;
}

export function isBuiltInName(name: string): boolean {
  return BUILT_IN.some((entry) => entry.name === name);
}
