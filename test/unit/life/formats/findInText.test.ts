import assert from 'node:assert/strict';
import { findFences, findPatternAt, mayHoldPattern } from '../../../../src/core/life/formats/findInText';
import { readPatternText } from '../../../../src/core/life/formats/read';

/** `|` marks the pointer. */
function found(marked: string): string | undefined {
  const text = marked.replace('|', '');
  const pattern = mayHoldPattern(text) ? findPatternAt(text, marked.indexOf('|')) : undefined;
  return pattern?.text.replace(/\n+/g, '\n');
}

describe('Finding a pattern in a text', () => {
  const whole = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!';
  const places = {
    prose: 'Look:\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2b|o$\r\n3o! Nice!',
    'line comments': '  // x = 3, |y = 3, rule = B3/S23\n  // bo$2bo$\n  // 3o!\nrun();',
    'a block comment': '/*\n * x = 3, y = 3, rule = B3/S23\n * bo$2bo$\n * 3|o!\n */',
    'hash comments': '# x = 3, y = 3, rule = B3/S23\n# b|o$2bo$\n# 3o!',
    'a string': String.raw`parse("x = 3, y = 3, rule = B3/S23\nbo$2|bo$\r\n3o!")`,
    'joined strings': `s = 'x = 3, y = 3, rule = B3/S23\\n' +\n    'bo$2bo$' +\n    '3|o!';`,
  };
  for (const [place, text] of Object.entries(places))
    it(`finds an RLE in ${place}`, () => assert.equal(found(text), whole));

  it('finds bare runs and apgcodes, without the words before them', () => {
    assert.equal(found(`const glider = 'bo$2|bo$3o!';`), 'bo$2bo$3o!');
    assert.equal(found('// since 1970\n// bo$2bo$\n// 3|o!'), 'bo$2bo$\n3o!');
    assert.equal(found('me too\n3|o!'), '3o!');
    assert.equal(found('x = 1, y = 2\nprint("b|o$2o!")'), 'bo$2o!');
    assert.equal(found('census/b3s23/xq4_1|53?x'), 'xq4_153');
  });

  it('takes an apgcode with the rule that follows it', () => {
    const ruleAt = (marked: string): string => readPatternText(found(marked) ?? '').pattern.rule.name;
    assert.equal(ruleAt('[A boat](https://catagolue.hatsya.com/object/xs5_2|53/b36s23)'), 'B36/S23');
    assert.equal(ruleAt('object/xs5_2|53/b3s23-a4i.'), 'B3/S23-a4i');
    assert.equal(ruleAt('See xs5_2|53 in B36/S23, which is still.'), 'B36/S23');
    assert.equal(ruleAt('xs5_2|53 B2/S34H'), 'B2/S34H');
    assert.equal(ruleAt('pictures/xs5_2|53/boats'), 'B3/S23');
  });

  it("keeps the spaces that start a fence's rows, less the fence's own indentation", () => {
    const rows = [' O', '  O', 'OOO'];
    for (const [first, rest] of [
      ['', ''],
      ['  ', '  '],
      ['- ', '  '],
      ['> ', '> '],
      ['> 1. ', '>    '],
      ['\t', '\t'],
    ]) {
      const text = [`${first}\`\`\`life`, ...[...rows, '```'].map((row) => rest + row)].join('\n');
      assert.equal(findFences(text)[0].text, rows.join('\n'), text);
    }
  });

  it('finds nothing in ordinary words and code, or in a part of a pattern', () => {
    for (const text of [
      'b|oo!',
      'Go, B|ob!',
      'x = |3, y = 4\nreturn x != y',
      'x = |3, y = 4\nif not done!',
      'max|s4_33',
      '|a 2o$2o!',
      '2A$o$|2o!',
    ])
      assert.equal(found(text), undefined, text);
    assert.equal(findPatternAt('o$2bo$3o!', 3, true), undefined);
  });

  it('finds the fences of Markdown, also in lists and quotations, but not inside other fences', () => {
    const text = [
      '````md',
      '```rle',
      'o!',
      '```',
      '````',
      '> ~~~ Cells size=99',
      '> OO',
      '',
      '1. ```life',
      '   3o!',
      '   ```',
      '```lifetime',
      '```',
    ];
    assert.deepEqual(findFences(text.join('\n')), [
      { line: 5, options: 'size=99', text: 'OO' },
      { line: 8, options: '', text: '3o!' },
    ]);
  });
});
