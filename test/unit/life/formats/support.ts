import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { subtract, union } from '../../../../src/core/life/cells/combine';
import { translate } from '../../../../src/core/life/cells/transform';
import { isEmpty } from '../../../../src/core/life/cells/tree';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { readPattern, readPatternText } from '../../../../src/core/life/formats/read';
import { spellFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { PatternError } from '../../../../src/core/life/formats/syntax/PatternError';
import { ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { editPattern } from '../../../../src/core/life/pattern/edit';
import type { Pattern } from '../../../../src/core/life/pattern/pattern';
import { TWO_STATE_RULES } from '../../../../src/core/life/rules/knownRules';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule, parseRuleOrName } from '../../../../src/core/life/rules/parseRule';
import { anyBoards } from '../../../support/stateArbitraries';

export const FIXTURES = join(__dirname, '../../../fixtures');
export const SAMPLES = readdirSync(join(FIXTURES, 'formats'));
export const GLIDER = '1,0 2,1 0,2 1,2 2,2';

export const sampleBytes = (name: string) => readFileSync(join(FIXTURES, 'formats', name));
export const sampleText = (name: string) => sampleBytes(name).toString();
export const read = (text: string) => readPatternText(text).pattern;
/** A state above 1 follows its square, as in `3,0=2`. */
export const cellsOf = (pattern: Pattern) =>
  statePointsOf(pattern.cells)
    .map(([x, y, state]) => `${x},${y}${state > 1 ? `=${state}` : ''}`)
    .join(' ');
/** The rule, the board and the cells, in one line. */
export const summary = (pattern: Pattern) => `${spellFileRule(pattern)} ${cellsOf(pattern)}`.trim();

export function patternOf(points: [number, number, number?][], changes: Partial<Pattern> = {}): Pattern {
  return { cells: cellsFromPoints(points), rule: LIFE, board: ENDLESS, generation: 0n, comments: [], ...changes };
}

export function clicked(pattern: Pattern, x: number, y: number): Pattern {
  const square = cellsFromPoints([[x, y]]);
  const flip = isEmpty(subtract(square, pattern.cells)) ? subtract : union;
  return { ...pattern, cells: flip(pattern.cells, square) };
}

export function painted(pattern: Pattern, x: number, y: number, state: number): Pattern {
  return editPattern(pattern, { type: 'stroke', squares: cellsFromPoints([[x, y]]), state });
}

export function refusal(content: string | Uint8Array): PatternError {
  try {
    readPattern(typeof content === 'string' ? Buffer.from(content) : content);
  } catch (error) {
    if (error instanceof PatternError) return error;
    throw error;
  }
  assert.fail('it was not refused');
}

/** One test for each text, whose refusal must match. */
export function itRefuses(table: [text: string, message: RegExp][]) {
  for (const [text, message] of table) {
    it(`refuses ${JSON.stringify(text.slice(0, 70))}`, () => assert.match(refusal(text).message, message));
  }
}

export function itReads(table: [text: string, result: string, notice?: RegExp][]) {
  for (const [text, result, notice = /^$/] of table) {
    it(`reads ${JSON.stringify(text.slice(0, 120))}`, () => {
      const { pattern, notices } = readPatternText(text);
      assert.equal(summary(pattern), result);
      assert.match(notices.join(), notice);
    });
  }
}

/** In three states, each cell moves one square down. */
export const FALL = `@RULE Fall
A "free" text.
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
var a={0,1,2}
var b={a}
var c={a}
var d={a}
var e={a}
\ta,b,c,d,e,b

@NAMES
2 stone
`;
export const FALLING = `x = 2, y = 1, rule = Fall\nAB!\n${FALL}`;

const anySide = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 250, max: 300 }));
const anyBoard: fc.Arbitrary<LifeBoard> = fc.oneof(
  fc.constant(ENDLESS),
  fc.record({ edges: fc.constantFrom('dead', 'wrap'), width: anySide, height: anySide }, { noNullPrototype: true }),
);
const anyLine = fc.stringMatching(/^[a-zé<"\\#!$]([ a-z0-9é漢<>"\\#!$=[\]{}/*]{0,20}[a-z!])?$/);
const anyRun = fc.tuple(fc.nat(400), fc.nat(400), fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 100 })));

/** On an endless board the cells lie up to `reach` from 0,0. */
export function anyPattern(reach: bigint): fc.Arbitrary<Pattern> {
  const anyOffset = fc.oneof(fc.constant(0n), fc.bigInt(-50n, 50n), fc.bigInt(-reach, reach));
  return fc
    .record({
      board: anyBoard,
      runs: fc.array(anyRun, { maxLength: 30 }),
      spread: fc.constantFrom(5, 40, 500),
      offset: fc.tuple(anyOffset, anyOffset),
      rule: fc.constantFrom(...TWO_STATE_RULES.map(({ name }) => parseRule(name)), parseRule('B13/S012V')),
      generation: fc.oneof(fc.constant(0n), fc.bigInt(0n, 1n << 80n)),
      about: fc.record(
        { name: anyLine, author: anyLine, comments: fc.array(anyLine, { maxLength: 3 }) },
        { requiredKeys: ['comments'] },
      ),
    })
    .map(({ board, runs, spread, offset, rule, generation, about }) => {
      const { width, height } = board.edges === 'none' ? { width: spread, height: spread } : board;
      const points = runs.flatMap(([x, y, length]) =>
        Array.from({ length }, (_, i): [number, number] => [(x + i) % width, y % height]),
      );
      const cells = cellsFromPoints(points);
      return { cells: board.edges === 'none' ? translate(cells, ...offset) : cells, rule, board, generation, ...about };
    });
}

const NEW_RULES = [
  'B3/S23',
  'B017/S1',
  'W110',
  'MAPAAD//w',
  '/2/3',
  '345/2/40',
  '3/2/256',
  'LifeHistory',
  'B2/S34HSuper',
  'LifeInvestigator',
  'JvN29',
  'Hutton32',
  'WireWorld',
  'R2,C5,S6-8,11,B7-8,NN',
  'R5,C0,M1,S34..58,B34..45,NM',
  'Not-here.v2',
];

/** Every family of rules with cells in its states, on every board that it runs on. */
export function anyStatePattern(): fc.Arbitrary<Pattern> {
  const rules = [...NEW_RULES.map(parseRuleOrName), read(FALLING).rule];
  const anyStateRun = fc.tuple(anyRun, fc.oneof(fc.nat(2), fc.nat(255)));
  return fc
    .tuple(
      anyPattern(10n ** 13n),
      fc.constantFrom(...rules),
      anyBoards(300),
      fc.array(anyStateRun, { maxLength: 30 }),
      fc.constantFrom(5, 40, 500),
    )
    .map(([about, rule, shape, runs, spread]) => {
      const board: LifeBoard =
        rule.family !== 'range' ? shape : shape.edges === 'none' ? shape : { edges: 'wrap', width: 20, height: 300 };
      const [width, height] = board.edges === 'none' ? [0, 0] : [board.width, board.height];
      const place = (value: number, side: number) => (side ? value % side : (value % spread) - 7);
      const squares = new Map<string, [number, number, number]>();
      for (const [[x, y, length], state] of runs) {
        for (let i = 0; i < length; i++) {
          const square: [number, number] = [place(x + i, width), place(y, height)];
          squares.set(square.join(), [...square, 1 + (state % (rule.states - 1))]);
        }
      }
      return { ...about, cells: cellsFromPoints(squares.values()), rule, board };
    });
}
