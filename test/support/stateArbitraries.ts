// Random rules, boards and soups for the properties that use stateReference.ts.
import fc from 'fast-check';
import { seededRandom } from '../../src/core/common/random';
import { type BoundedBoard, ENDLESS, isBounded, type LifeBoard } from '../../src/core/life/geometry/board';
import { buildTree } from '../../src/core/life/rules/buildTree';
import { lettersFor } from '../../src/core/life/rules/hensel';
import { parseRule } from '../../src/core/life/rules/parseRule';
import type { LayeredRule, LifeLikeRule, NearRule, TreeRule } from '../../src/core/life/rules/rule';
import type { StatePoints } from './stateReference';

const BASE64 = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'];

const digits = (first: number, last: number) =>
  fc.subarray(Array.from({ length: last - first + 1 }, (_, i) => first + i)).map((list) => list.join(''));
const arrangements = fc
  .tuple(...[1, 2, 3, 4, 5, 6, 7].map((count) => fc.subarray(lettersFor(count))))
  .map((lists) => lists.map((letters, i) => (letters.length > 0 ? `${i + 1}${letters.join('')}` : '')).join(''));

/** Two-state spellings, all with B0 or all without. */
function spellings(hasB0: boolean): fc.Arbitrary<string> {
  const zero = hasB0 ? '0' : '';
  const counting = (most: number, suffix: string) =>
    fc.tuple(digits(1, most), digits(0, most)).map(([b, s]) => `B${zero}${b}/S${s}${suffix}`);
  const map = fc.tuple(fc.constantFrom(86, 22, 6), fc.nat()).map(([length, seed]) => {
    const random = seededRandom(seed);
    const digit = (i: number): number => (i === 0 ? Number(hasB0) * 32 + random() * 32 : random() * 64);
    return `MAP${Array.from({ length }, (_, i) => BASE64[Math.floor(digit(i))]).join('')}`;
  });
  return fc.oneof(
    hasB0 ? fc.constantFrom('B017/S1', 'B0123478/S01234678') : fc.constantFrom('B3/S23', 'B2/S345'),
    counting(8, ''),
    counting(6, 'H'),
    counting(4, 'V'),
    fc.tuple(arrangements, arrangements).map(([b, s]) => `B${zero}${b}/S${s}`),
    map,
  );
}

const layered = (text: string) => parseRule(text) as LayeredRule;

/** With B0. About half of them alternate. */
export const b0Rules = spellings(true).map((text) => parseRule(text) as LifeLikeRule);
export const twoStateRules = fc.oneof(
  fc
    .oneof(
      spellings(false),
      fc.nat(127).map((half) => `W${2 * half}`),
    )
    .map((text) => parseRule(text) as LifeLikeRule),
  b0Rules,
);
export const generationsRules = fc
  .tuple(spellings(false), fc.oneof(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 3, max: 256 })))
  .map(([base, states]) => layered(`${base}/${states}`));
/** History, Super and Investigator. */
export const markedRules = fc
  .tuple(
    fc.oneof({ weight: 9, arbitrary: spellings(false) }, fc.constant('B0123478/S01234678')),
    fc.constantFrom('History', 'Super', 'Investigator'),
  )
  .map(([base, word]) => layered(base + word));
export const vonNeumannRules = fc
  .constantFrom('JvN29', 'Nobili32', 'Hutton32')
  .map((name) => parseRule(name) as TreeRule);

/** Rules with no symmetry at all, like the worst of rule files. */
export const randomTreeRules = fc
  .tuple(fc.integer({ min: 2, max: 20 }), fc.constantFrom<4 | 8>(4, 8), fc.nat())
  .map(([states, neighbours, seed]): TreeRule => {
    const pick = (limit: number, ...keys: number[]): number =>
      Math.floor(limit * seededRandom(keys.reduce((hash, key) => Math.imul(hash, 65599) + key, seed))());
    const tree = buildTree({
      states,
      neighbours,
      start: 0,
      add: (summary, state, input) => (state === 0 ? summary : pick(12, summary, state, input)),
      decide: (summary, next) => {
        for (let state = 0; state < states; state++)
          next[state] = summary + state === 0 ? 0 : Math.max(0, pick(2 * states, summary, state) - states);
      },
    });
    const neighbourhood = neighbours === 4 ? 'vonNeumann' : 'moore';
    return {
      family: 'tree',
      name: 'Random',
      states,
      neighbourhood,
      tree,
      digest: `${states} ${neighbours} ${seed}`,
      styles: {},
    };
  });

export const stateRules: fc.Arbitrary<LayeredRule | TreeRule> = fc.oneof(
  generationsRules,
  markedRules,
  vonNeumannRules,
  randomTreeRules,
);
export const nearRules: fc.Arbitrary<NearRule> = fc.oneof(twoStateRules, { weight: 3, arbitrary: stateRules });

/** Every shape of bounded board, with tubes and strips. */
export function boundedBoards(maxSide = 70): fc.Arbitrary<BoundedBoard> {
  const side = fc.integer({ min: 1, max: maxSide });
  const shapes = fc.constantFrom(
    'dead',
    'wrap',
    'shifted',
    'strip',
    'tube',
    'klein',
    'shiftedKlein',
    'cross',
    'sphere',
  );
  const sides = fc.constantFrom<'width' | 'height'>('width', 'height');
  return fc
    .tuple(shapes, side, side, sides, fc.integer({ min: -maxSide, max: maxSide }))
    .map(([shape, width, height, along, amount]): BoundedBoard => {
      const size = { width, height };
      const by = amount % size[along];
      switch (shape) {
        case 'shifted':
          return { edges: 'wrap', ...size, ...(by !== 0 && { shift: { along, by } }) };
        case 'strip':
        case 'tube':
          return { edges: shape === 'tube' ? 'wrap' : 'dead', ...size, [along]: 0 };
        case 'klein':
        case 'shiftedKlein': {
          const isShifted = shape === 'shiftedKlein' && size[along] % 2 === 0;
          return { edges: 'klein', ...size, twisted: along, ...(isShifted && { shift: { along, by: 1 } }) };
        }
        default:
          return { edges: shape, width, height: shape === 'sphere' ? width : height };
      }
    });
}

export function anyBoards(maxSide = 70): fc.Arbitrary<LifeBoard> {
  return fc.oneof(fc.constant(ENDLESS), { weight: 3, arbitrary: boundedBoards(maxSide) });
}

/** A soup that fills a bounded board, and straddles 0 for `side` squares in each endless direction. State 1 is the commonest. */
export function stateSoup(seed: number, states: number, board: LifeBoard, side = 24, density = 0.5): StatePoints {
  const random = seededRandom(seed);
  const span = (length: number): number[] =>
    Array.from({ length: length || side }, (_, i) => (length ? i : i - (side >> 1)));
  const [columns, rows] = isBounded(board) ? [span(board.width), span(board.height)] : [span(0), span(0)];
  const state = (): number => (random() < 0.4 ? 1 : 1 + Math.floor(random() * (states - 1)));
  return rows.flatMap((y) => columns.flatMap((x): StatePoints => (random() < density ? [[x, y, state()]] : [])));
}

/** A rule, a board and a soup that suits both. */
export function stateCases<SomeRule extends NearRule>(
  rules: fc.Arbitrary<SomeRule>,
  boards: fc.Arbitrary<LifeBoard> = anyBoards(),
): fc.Arbitrary<{ rule: SomeRule; board: LifeBoard; points: StatePoints }> {
  return fc
    .tuple(rules, boards, fc.nat(), fc.constantFrom(0.1, 0.5, 0.9))
    .map(([rule, board, seed, density]) => ({ rule, board, points: stateSoup(seed, rule.states, board, 24, density) }));
}
