import assert from 'node:assert/strict';
import { KNOWN_RULES } from '../../../../src/core/life/rules/knownRules';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule, parseRuleOrName } from '../../../../src/core/life/rules/parseRule';
import { RuleError } from '../../../../src/core/life/rules/rule';

describe('rules', () => {
  const spellings = {
    'B3/S23': [
      'b3/s23',
      '23/3',
      's23/b3',
      'Life',
      'B3S23',
      ' B3 / S32 ',
      "Conway's Life",
      'B3aceijknqry/S23',
      '23/3/2',
      'conway',
    ],
    'B3678/S34678': ['Day and Night', 'day&night'],
    'B03/S23': ['23/03'],
    W110: ['w110', 'Rule 110'],
    'MAPAAD//w': ['MAPAAD//w==', 'mapAAD///', 'MAPAAD//w/2'],
    '/2/3': ['B2/S/3', 'B2/S/C3', 'b2/s/g3', 'g3b2s', 'S/B2/3', "Brian's Brain", 'brians brain', 'Brian’s Brain'],
    '345/2/4': ['B2/S345/4', 'S345/B2/4', 'B2S345/4', 'B2S345G4', 'StarWars'],
    '2a/2-k/4': ['2a_2-k_4', 'B2-k_S2a_4'],
    '23/2/5H': ['B2/S23/5h', 'B2/S23H/5', 'g5b2s23h'],
    'MAPAAD//w/4': ['MAPAAD//w==/4'],
    LifeHistory: ['B3/S23History', '23/3history', 'Life History'],
    'B2/S34HSuper': ['34/2hSUPER'],
    'B36/S23Investigator': ['HighLifeInvestigator'],
    LifeInvestigator: ['StateInvestigator'],
    'MAPAAD//wHistory': ['MAPAAD//w==history'],
    JvN29: ['jvn29', 'JvN-29'],
    Nobili32: ['JvN-32'],
    Hutton32: ['modJvN-32'],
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
    'B03/S23/3': /"B03\/S23\/3" is a Generations rule with B0/,
    '/2/257': /from 2 to 256 states/,
    '/2/1': /from 2 to 256 states/,
    'B03/S23History': /makes empty space blink/,
    '/2/3History': /History after a rule that is neither/,
    W111: /odd number/,
    W300: /end at 255/,
    MAPARYXfhZofug: /11 characters after MAP/,
    'MAPAA*AAA': /not a letter, a digit/,
    'B2o/S2m34H': /non-totalistic hexagonal/,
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

  it('takes other names for those of rule files', () => {
    const names = ['Langtons-Loops', 'Codd2', 'Banks-I', 'SDSR-Loop', 'BBM-Margolus-emulated', 'Worm-1040512', 'Maple'];
    for (const name of [...names, 'tlifeHistory', 'Turmite_181181121010'])
      assert.deepEqual(parseRuleOrName(` ${name}`), { family: 'missing', name, states: 256 });
    assert.deepEqual(parseRuleOrName('Life'), LIFE);
  });

  it('does not take a mistyped rule or a path for the name of a file', () => {
    assert.throws(() => parseRuleOrName('B3/S29'), /9 neighbours/);
    assert.throws(() => parseRuleOrName('W111'), /odd number/);
    for (const text of ['B3/S2x', '../Foo', 'a\\b', '..', '23', 'two words', ''])
      assert.throws(() => parseRuleOrName(text), /is unknown/, text);
  });

  it('stores a rule with B0 so that empty space stays empty', () => {
    assert.deepEqual(parseRule('AntiLife'), { ...LIFE, name: 'B0123478/S01234678' });
    const { table, oddTable } = parseRule('B017/S1');
    assert.deepEqual([table, oddTable], [parseRule('B234568/S02345678').table, parseRule('B7/S178').table]);
  });

  it('reads a MAP from its high bits, and a hexagonal one in the order of its family', () => {
    const life = 'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA';
    assert.deepEqual(parseRule(life), { ...LIFE, name: life });
    const onlyBit1 = `MAPQ${'A'.repeat(21)}`;
    const [north, southEast] = [0b000_000_010, 0b100_000_000];
    assert.equal(parseRule(onlyBit1).table.indexOf(1), north);
    for (const ending of ['/3', 'History']) {
      const { name, base } = parseRule(onlyBit1 + ending);
      assert.deepEqual([name, base.table.indexOf(1)], [onlyBit1 + ending, southEast]);
      assert.deepEqual(parseRule(base.name), base);
    }
  });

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
