import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseFileRule, spellFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { anyBoards } from '../../../support/stateArbitraries';
import { itReads, itRefuses } from './support';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';
const respelt = (text: string) => spellFileRule(parseFileRule(text));

describe("A rule's board suffix", () => {
  // Golly 3.3 spells each of them in the same way.
  const canonical = {
    t9: 'T9,9',
    'T,20': 'T0,20',
    'p5,0': 'P5,0',
    'T30+35,20': 'T30+5,20',
    'T30,20-25': 'T30,20-5',
    'T30+30,20': 'T30,20',
    'T30+0,20+1': 'T30,20+1',
    K30: 'K30,30*',
    'K30*': 'K30*,30',
    'K30*-2,20': 'K30*+1,20',
    'K31*+1,20': 'K31*,20',
    'K30*+30,20': 'K30*,20',
    'K5,4*+1': 'K5,4*+1',
    C30: 'C30,30',
    s8: 'S8',
  };
  for (const [typed, spelt] of Object.entries(canonical)) {
    it(`:${typed} is :${spelt}`, () => assert.equal(respelt(`Life:${typed}`), `B3/S23:${spelt}`));
  }

  it('without a size is the endless board', () => {
    for (const suffix of ['', 'T', 'S', 'T0,0', 'P0']) assert.equal(respelt(`Life:${suffix}`), 'B3/S23');
  });

  const refused = {
    'K0,5': /endless side/,
    'C5,0': /endless side/,
    S0: /endless side/,
    'T0+1,5': /endless side/,
    'P5+1,5': /has a shift/,
    'C5+1,5': /has a shift/,
    'K6+1,6*': /has a shift/,
    'T5+1,5+1': /both sides/,
    'S8,8': /one size/,
    'K4*,4*': /two twists/,
    'T4*,4': /only a Klein bottle/,
    Q5: /unknown shape/,
    'T5,5,5': /unknown shape/,
    'K1000001,5': /limit of 1,000,000/,
  };
  for (const [suffix, reason] of Object.entries(refused)) {
    it(`:${suffix} is refused`, () => assert.throws(() => parseFileRule(`Life:${suffix}`), reason));
  }

  it('is read back as the same board', () => {
    fc.assert(
      fc.property(anyBoards(), (board) =>
        assert.deepEqual(parseFileRule(spellFileRule({ rule: LIFE, board })).board, board),
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  it('keeps to the limits of Larger than Life', () => {
    assert.deepEqual(
      ['T', 'T0,30', 'P3'].map((suffix) => respelt(`${BOSCO}:${suffix}`)),
      [BOSCO, `${BOSCO}:T10,30`, `${BOSCO}:P10,10`],
    );
    assert.throws(() => parseFileRule(`${BOSCO}:K30,30`), /runs only on/);
  });
});

describe('Cells on a board that is endless one way', () => {
  itReads([
    ['x = 3, y = 1, rule = Life:T0,10\nobo!', 'B3/S23:T0,10 -1,5 1,5'],
    ['x = 0, y = 0, rule = Life:P10,0\nobo!', 'B3/S23:P10,0 0,0 2,0'],
    ['#CXRLE Pos=-5,-900\nx = 1, y = 1, rule = Life:P10,0\no!', 'B3/S23:P10,0 0,-900'],
    ['#Life 1.05\n#R 23/3:T0,4\n#P -70 -2\n*', 'B3/S23:T0,4 -70,0'],
  ]);
  itRefuses([
    ['#CXRLE Pos=-90,5\nx = 1, y = 1, rule = Life:T0,10\no!', /the cell at -90,10 .* rows are 0 to 9$/],
    ['[M2]\n#R Life:P0,2\n*$\n4 0 0 0 1', /outside the strip of height 2$/],
  ]);
});
