import assert from 'node:assert/strict';
import { readPatternText, readSource } from '../../../../src/core/life/formats/read';
import { rewriteText } from '../../../../src/core/life/formats/rewrite';
import { Source } from '../../../../src/core/life/formats/syntax/Source';
import { writePatternText } from '../../../../src/core/life/formats/write';
import { parseRuleFile } from '../../../../src/core/life/rules/files/parseRuleFile';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { FALL, FALLING, itReads, itRefuses, painted, read, summary } from './support';

describe('A rule file after an RLE', () => {
  it('defines the rule, and is no comment', () => {
    const { pattern, notices } = readPatternText(FALLING.replace('!', '! A remark.').replaceAll('\n', '\r\n'));
    assert.deepEqual(pattern.rule, { ...parseRuleFile(FALL, 'Fall'), embedded: FALL });
    assert.deepEqual([summary(pattern), pattern.comments, notices], ['Fall 0,0 1,0=2', ['A remark.'], []]);
  });

  it('takes the place of a well-known name, but not of a spelling', () => {
    const family = (name: string) => read(FALLING.replaceAll('Fall', name).replace('AB', 'A')).rule.family;
    assert.deepEqual(['Seeds', 'WireWorld', 'B2/S'].map(family), ['tree', 'tree', 'lifeLike']);
    assert.equal(read(FALLING.replaceAll('Fall', 'WireWorld')).rule.states, 3);
  });

  itReads([
    [FALLING.replace('= Fall', '= Fall:T4,4'), 'Fall:T4,4 1,2 2,2=2'],
    [FALLING.replace('= Fall', '= Rise'), 'Rise 0,0 1,0=2', /embedded rule "Fall" has no effect/],
  ]);
  itRefuses([
    [FALLING.replace('AB', 'AC'), /^line 2: .*state 3.* Fall has only 3 states/],
    [FALLING.replace('var c={a}', 'var c={z}'), /^line 11: in the embedded rule, /],
    [FALLING.replace('!', ''), /^line 3: unexpected "@"/],
    [
      writePatternText(read(FALLING), 'life').text.replace('n_states:3', 'n_states:1'),
      /^line 14: in the embedded rule, n_states/,
    ],
  ]);

  it('is written again as it was', () => {
    assert.equal(writePatternText(read(FALLING), 'rle').text, FALLING);
    const typed = FALLING.replace('!', '! A remark.').replaceAll('\n', ' \r\n');
    const saved = rewriteText(typed, painted(read(typed), 0, 0, 2));
    assert.deepEqual([saved.text, saved.losses], [typed.replace('Fall \r\nAB', 'Fall\r\n2B'), []]);
  });

  it('comes with a new rule, and stays when another is chosen', () => {
    assert.equal(rewriteText('x = 1, y = 1\no!', read(FALLING)).text, FALLING);
    const rule = parseRule('/2/3');
    assert.equal(rewriteText(FALLING, { ...read(FALLING), rule }).text, FALLING.replace('= Fall', '= /2/3'));
  });

  it('is not compiled again for an edit', () => {
    const { rule } = read(FALLING);
    assert.equal(readSource(new Source(FALLING), { rule }).pattern.rule, rule);
    assert.notEqual(readSource(new Source(FALLING.replace('stone', 'rock')), { rule }).pattern.rule, rule);
  });
});
