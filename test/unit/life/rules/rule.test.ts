import assert from 'node:assert/strict';
import { KNOWN_RULES, LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { RuleError } from '../../../../src/core/life/rules/rule';

describe('rules', () => {
  const spellings = {
    'B3/S23': ['b3/s23', '23/3', 's23/b3', 'Life', 'B3S23', ' B3 / S32 ', "Conway's Life", 'B3aceijknqry/S23'],
    'B234/S': ['B234', '/234'],
    'B2-a/S12': ['B2cekin/S12', '12/2-a'],
    'B2ace/S': ['B2-ikn/S'],
    'B2/S34H': ['34/2h'],
    'B13/S012V': ['b13s012v'],
  };
  for (const [name, others] of Object.entries(spellings)) {
    it(`reads every spelling of ${name}`, () => {
      for (const text of others) assert.deepEqual(parseRule(text), { ...parseRule(name), name });
    });
  }

  const refusals = {
    'B03/S23': /B0/,
    '/2/3': /"\/2\/3" is a Generations/,
    'B2/S/C3': /Generations/,
    W110: /Wolfram/,
    MAPARYXfhZofug: /MAP/,
    NoSuchRule: /"NoSuchRule" is unknown/,
    'B1a/S': /"1a"/,
    'B9/S': /9 neighbours/,
    'B5/SV': /only 4/,
    'B2a/S2H': /letters with H/,
    'B2-/S': /no letters/,
    '': /unknown/,
  };
  for (const [text, message] of Object.entries(refusals)) {
    it(`refuses "${text}" by name`, () => {
      assert.throws(
        () => parseRule(text),
        (error) => error instanceof RuleError && message.test(error.message),
      );
    });
  }

  it('gives Life its table', () => {
    LIFE.table.forEach((next, block) => {
      const neighbours = [...(block & ~16).toString(2)].filter((digit) => digit === '1').length;
      assert.equal(next, Number(neighbours === 3 || (neighbours === 2 && (block & 16) !== 0)));
    });
  });

  it('shares out the arrangements of each count among its letters', () => {
    const letters = ['ce', 'aceikn', 'aceijknqry', 'aceijknqrtwyz', 'aceijknqry', 'aceikn', 'ce'];
    letters.forEach((list, i) => {
      const tables = [...list].map((letter) => parseRule(`B${i + 1}${letter}/S`).table);
      const sum = new Uint8Array(512).map((_, block) => tables.reduce((total, table) => total + table[block], 0));
      assert.deepEqual(sum, parseRule(`B${i + 1}/S`).table);
    });
    assert.equal(parseRule('B2i/S').table[0b010_000_010], 1);
    assert.equal(parseRule('B2i/S').table[0b100_000_001], 0);
  });

  it('lists known rules in their canonical spelling', () => {
    for (const { title, name } of KNOWN_RULES) assert.equal(parseRule(title).name, name);
  });
});
