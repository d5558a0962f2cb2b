import assert from 'node:assert/strict';
import { ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { boardForRangeRule } from '../../../../src/core/life/rules/range/boardForRangeRule';
import type { RangeRule } from '../../../../src/core/life/rules/range/rangeRule';
import { alternates, latticeOf, RuleError } from '../../../../src/core/life/rules/rule';

function parse(text: string): RangeRule {
  const rule = parseRule(text);
  assert.ok(rule.family === 'range');
  return rule;
}

function assertRefused(action: () => unknown, message: RegExp): void {
  assert.throws(action, (error) => error instanceof RuleError && message.test(error.message));
}

describe('Larger than Life and HROT rules', () => {
  const spellings = {
    'R5,C0,M1,S34..58,B34..45,NM': [
      '5,34,45,34,58',
      'r5,c2,m1,s34..58,b34..45,nm',
      ' R5, C1, M1, S34..58, B034..45, NM',
    ],
    'R10,C255,M0,S2..2,B3..3,NC': ['r10,c255,m0,s2..2,b3..3,nc'],
    'R2,C0,S6-8,11,B7-8,NN': ['R2,C2,S11,8,6-7,7,B7,8,NN'],
    'R2,C3,S,B3': ['R2,C3,S,B3-3,NM'],
    'R2,C0,S2-3,B,N@a9189fH': ['r2,c2,s2-3,b,n@A9189Fh'],
    'R1,C3,S1,B2,NW1a1101111,0f2L': ['R1,C3,S1,B2,NW1A1101111,0F2l'],
  };
  for (const [name, others] of Object.entries(spellings)) {
    it(`reads every spelling of ${name}`, () => {
      for (const text of others) assert.deepEqual(parse(text), { ...parse(name), name });
    });
  }

  it('allows a limit up to the largest count of each neighbourhood', () => {
    const largest = {
      ...{ M: 48, N: 24, C: 36, 2: 28, '+': 12, X: 12, '*': 24, '#': 24, B: 24, D: 24, H: 36, A: 18, 3: 9, L: 72 },
      ...{ G: 256, '@f00000000001': 5, [`W${'0'.repeat(46)}7f2`]: 9, [`W${'00'.repeat(47)}7f81,03`]: 381 },
    };
    for (const [shape, most] of Object.entries(largest)) {
      assert.deepEqual(parse(`R3,C2,S${most},B1,N${shape}`).survival, [[most, most]]);
      assertRefused(() => parse(`R3,C2,S${most + 1},B1,N${shape}`), new RegExp(`above ${most},`));
    }
    assert.equal(parse('R500,C0,M1,S1..1002001,B1..1002001,NM').range, 500);
  });

  it('knows the lattice', () => {
    const lattices = ['M', 'H', 'A', '3', 'L', '@ff', '@ffH', '@ffL'].map((n) => latticeOf(parse(`R1,C2,S,B1,N${n}`)));
    assert.equal(lattices.map((name) => name[0]).join(''), 'shhhtsht');
  });

  it('inverts every generation under B0 if full space survives, and otherwise every other', () => {
    const kindOf = (rule: RangeRule): string => (alternates(rule) ? 'odd' : rule.inverted ? 'all' : 'none');
    const kinds = {
      'R1,C2,S8,B1': 'none',
      'R1,C2,S8,B0': 'all',
      'R1,C2,S7,B0': 'odd',
      'R1,C0,M1,S1..8,B0..0,NM': 'odd',
      'R1,C0,M1,S9..9,B0..0,NM': 'all',
      'R1,C2,S6,B0,NW111101119': 'all',
      'R1,C2,S,B8,NW111101111,12': 'odd',
    };
    for (const [text, kind] of Object.entries(kinds)) assert.equal(kindOf(parse(text)), kind, text);
  });

  const refusals = {
    'R0,C2,S,B1': /range from 1 to 500/,
    '501,1,1,1,1': /range from 1 to 500/,
    'R251,C2,S,B1,NL': /1 to 250 with NL/,
    'R51,C2,S,B1,NG': /1 to 50 with NG/,
    'R2,C257,S,B1': /more than 256 states/,
    'R2,C0,M1,S0..3,B3..4,NM': /S0 with M1/,
    'R2,C0,M1,S5..3,B3..4,NM': /5\.\.3 the wrong way round/,
    'R2,C3,S1,B0-2': /B0 does, which needs two states/,
    'R2,C2,S1,B2,NQ': /unknown neighbourhood/,
    'R2,C2,S1,B2,NMH': /unknown neighbourhood/,
    'R2,C2,S1,B2,N@fffff': /needs 6 hex digits after N@ at range 2, and has 5/,
    'R1,C2,S1,B2,NW1111': /needs 9 or 18 hex digits/,
    'R1,C2,S1,B2,NW11110111g': /needs hex digits/,
    'R1,C3,S1,B2,NW111101111,01': /each of its 3 states, and has 2/,
    'R1,C2,S1,B2,N@ff,01': /need NW/,
    'R5,C0,M1,B34..45,S34..58,NM': /looks like R5,C0,M1,S34/,
    'R2,C2,B3,S2': /HROT rule looks like/,
    '5,34,45,34': /look like 5,34,45,34,58/,
    [`R2,C2,S${'1,'.repeat(1000)}B3`]: /too long/,
  };
  for (const [text, message] of Object.entries(refusals)) {
    it(`refuses "${text.slice(0, 40)}"`, () => assertRefused(() => parse(text), message));
  }

  it("raises the short sides of a file's board, and refuses the kinds that the family lacks", () => {
    const [square, triangular] = [parse('R5,C2,S,B1'), parse('R5,C2,S,B1,NL')];
    const torus: LifeBoard = { edges: 'wrap', width: 0, height: 15 };
    assert.deepEqual(boardForRangeRule(square, torus), { ...torus, width: 10 });
    assert.deepEqual(boardForRangeRule(triangular, torus), { ...torus, width: 20, height: 20 });
    assert.equal(boardForRangeRule(square, ENDLESS), ENDLESS);
    for (const change of [{ edges: 'cross' }, { shift: { along: 'width', by: 1 } }] as const)
      assertRefused(() => boardForRangeRule(square, { ...torus, width: 15, ...change }), /unshifted torus/);
  });
});
