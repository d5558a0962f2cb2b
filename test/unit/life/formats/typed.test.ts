import assert from 'node:assert/strict';
import { readPattern, readPatternText } from '../../../../src/core/life/formats/read';
import { cellsOf, GLIDER, itReads, itRefuses, read, refusal } from './support';
import { grid, GRIDS, LISTS, PLAIN_GRIDS, POSTS, RLE, SAMPLE } from './typedSamples';

const LIFE = `B3/S23 ${SAMPLE}`;
const SAVINGS: Record<string, (text: string) => Buffer> = {
  'as it is': (text) => Buffer.from(text),
  'with CRLF and a byte order mark': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'in UTF-16, with empty lines after': (text) => Buffer.from(`\ufeff${text}\n\n`, 'utf16le'),
};

for (const [kind, texts] of Object.entries({ grid: GRIDS, post: POSTS, list: LISTS })) {
  describe(`A typed ${kind}`, () => {
    for (const [how, save] of Object.entries(SAVINGS)) {
      it(`gives its cells at their written places, ${how}`, () => {
        const faults = Object.entries(texts).flatMap(([name, text]) => {
          try {
            const { pattern, extent } = readPattern(save(text));
            const size = kind === 'grid' ? `${extent?.width} x ${extent?.height}` : '5 x 4';
            return cellsOf(pattern) === SAMPLE && size === '5 x 4' ? [] : [`${name}: ${cellsOf(pattern)} in ${size}`];
          } catch (error) {
            return [`${name}: ${String(error)}`];
          }
        });
        assert.deepEqual(faults, []);
      });
    }
  });
}

describe('A typed grid', () => {
  itReads([
    ['0 0 0\n0 0 0\n0 0 0', 'B3/S23'],
    ['Generation 9\n. . .\n. . .\n. . .', 'B3/S23', /"Generation 9"/],
    [':blinker: (p2) Found in\n   1970.\n\t***\n   c/4.', 'B3/S23 0,0 1,0 2,0', /lines 1 to 2 and 4/],
    ['##\n##', 'B3/S23 0,0 1,0 0,1 1,1'],
    ['####\n#..#\n#..#\n####', 'B3/S23 0,0 1,0 2,0 3,0 0,1 3,1 0,2 3,2 0,3 1,3 2,3 3,3'],
    ['X-X-X\nX-X-X', 'B3/S23 0,0 2,0 4,0 0,1 2,1 4,1'],
    ['[[1,1,1]]', 'B3/S23 0,0 1,0 2,0'],
    ['###\n#..\n.#.', 'B3/S23 0,0 1,0 2,0 0,1 1,2'],
    ['# #\n\n ##', 'B3/S23 0,0 2,0 1,2 2,2'],
    [',,\n1,1,1\n,,', 'B3/S23 0,1 1,1 2,1'],
    ['0 0 0\n1 1 1\n0 0 0', 'B3/S23 0,1 1,1 2,1'],
    ['[[0,1,0],[0,0,1],[1,1,1],', `B3/S23 ${GLIDER}`, /cut short/],
    [`HighLife, B36/S23\n${grid('0', '1')}`, LIFE, /names the rule "B36\/S23"/],
    [GRIDS['pandas to_csv'], LIFE, /^The numbers or letters of the rows and columns were left out/],
    [GRIDS['on spaces, with gaps'], LIFE, /Every second column/],
    [GRIDS['under its size'], LIFE, /line 1 .* left out: "4 5"/],
    [`${GRIDS.Lexicon}\t**\n\t**\n`, LIFE, /only the first was read/],
    ['###\n...\n...', 'B3/S23', /^"###" was read as a comment/],
    ['XO\nOX', 'B3/S23 0,0 1,0 0,1 1,1', /^Both "X" and "O" were read as live cells/],
  ]);
  itRefuses([
    [grid('O', 'X', ' '), /^line 1: it is not plain whether "O" or "X" is alive.*"X = alive"/],
    [grid('A', 'B'), /not plain whether/],
    [grid('1', '2', ','), /not plain whether/],
    [grid('🟥', '🟦'), /not plain whether/],
    [grid('-', '.'), /not plain whether/],
    ['0 1\n1 0\n1 1', /^line 1: two columns of 0 and 1 could be cells or coordinates/],
    ['[[0,0],[0,1],[1,0],[1,1]]', /cells or coordinates/],
    ['[[0,1,0],\n[0,1],\n[1,1,1]]', /^line 2: this row has 2 squares where another has 3/],
    ['0,1,0\n0,,1\n1,1,1', /^line 2: .*also has a blank/],
    ['00:00:01\n00:01:00\n00:01:01', /only two symbols/],
    ['10.0.0.1\n10.0.1.1\n10.1.1.0', /only two symbols/],
    [`#DIV/0!,1,0,0,0\n${grid('0', '1', ',')}`, /^line 1: this line looks like a row/],
    [grid('\x1b[30m■', '\x1b[37m■'), /differ only in colour/],
    ['.#.\n..#\n#?#', /^line 3: .*also has "\?"/],
    ['[[0 1 0 ... 0 0 1]\n [0 0 1 ... 1 0 0]]', /^line 1: "..." stands for squares that were not printed/],
    [`Generation 0\n${grid('0', '1')}\nGeneration 1\n${grid('0', '1')}`, /^line 8: a second grid/],
    ['[[0,1,0],[1,1,1]]\n[[0,1,0],[1,0,1]]', /^line 2: a second grid/],
    [`${grid('0', '1', ' ')}0 1 0 0 1 oops`, /^line 5: this line looks like a row/],
    [`${grid('0', '1')}\n01001`, /^line 6: this line looks like a row/],
    ['True False True\nFalse False True\nTrue Flase True', /^line 3: /],
    ['(1, 0)\n(2, 1)\n(4, 1, 7)\n(0, 2)', /^line 3: each cell should be two whole numbers/],
  ]);

  it('is read in each pair of symbols, with each separator', () => {
    for (const [name, text] of Object.entries(PLAIN_GRIDS)) assert.equal(cellsOf(read(text)), SAMPLE, name);
  });

  it('has the name of its Lexicon entry', () => assert.equal(read(GRIDS.Lexicon).name, 'sample'));
});

describe('A post', () => {
  itReads([
    [`Two:\n${RLE}\nand\nx = 1, y = 1\no!`, LIFE, /more than one pattern.*lines 1 and 4 to 6/],
    ['See\n> #CXRLE Pos=5,6\n> x = 1, y = 1, rule = B36/S23\n> o!', 'B36/S23 5,6', /"See"/],
    ['With x = 2, y = 3 it fails, but not with\nx = 2, y = 1, rule = /2/3\nAB!', '/2/3 0,0 1,0=2', /line 1/],
  ]);
  itRefuses([
    ['Look:\n\n> x = 3, y = 3\n> bo$2b?$3o!', /^line 4: unexpected "\?"/],
    ['Look:\nx = 3, y = 3\nbo$2bo$\n3?o!', /^line 4: unexpected "\?"/],
    ['Look:\nx = 3, y = 3, rule = B9/S23\nbo$2bo$3o!', /^line 2: the rule/],
  ]);

  it('keeps the name and comments of its pattern', () => {
    const { name, comments } = read(POSTS['quoted, with its comments']);
    assert.deepEqual([name, comments], ['Sample', ['A remark']]);
  });
});

describe('dblife', () => {
  itReads([
    ['! a\n2k3h@!\n12.2O\n.\n\n*', 'B3/S23 12,1 13,1 0,4'],
    ['! "a" (cells 4 length 1 width 3 generation 0)\n3O', 'B3/S23 0,0 1,0 2,0', /states 4 cells, but the file holds 3/],
  ]);
  itRefuses([
    ['! a\n3O\n2.?O', /^line 3: unexpected "\?"/],
    ['! a\n3O2', /^line 2: the row ends with a count/],
    ['! a\n.O.\n..0.O', /^line 3: unexpected "0"/],
    ['! a\n1000000000000O', /^line 2: .*500,000,000 live cells/],
  ]);
});

describe('An apgcode with more', () => {
  const boat = cellsOf(read('xs5_253'));
  itReads(
    [
      'xs5_253 B36/S23',
      'xs5_253/b36s23',
      'b36s23/xs5_253',
      'xs5_253 in HighLife',
      'xs5_253 (23/36)',
      'xs5_253, rule = B36/S23',
      'xs5_253\nrule: b36s23\n',
      'catagolue.appspot.com/object/xs5_253/b36s23/',
      '<https://catagolue.hatsya.com/object/xs5_253/b36s23?x=1#top>',
    ].map((text) => [text, `B36/S23 ${boat}`]),
  );
  itReads([
    ['https://catagolue.hatsya.com/object/xs5_253', `B3/S23 ${boat}`],
    ['See [it](https://catagolue.hatsya.com/object/xs5_253/b2-as12).', `B2-a/S12 ${boat}`, /left out/],
  ]);
  itRefuses([
    ['https://catagolue.hatsya.com/census/b3s23/C1', /never fetched/],
    ['https://catagolue.hatsya.com/object/yl144_1_16_afb5/b3s23', /only a label/],
    ['xs5_253 is a boat', /only a rule may stand beside an apgcode/],
    ['xs6_253 B36/S23', /states 6 cells/],
  ]);
});

describe('Text that is no pattern', () => {
  const texts = [
    `<!DOCTYPE html>\n<html><body><pre>\n${grid('0', '1')}</pre></body></html>`,
    '<h1>502 Bad Gateway</h1>\n<hr>',
    '404',
    '101',
    'item,price\napple,1\npear,0\nplum,1',
    'quantity,price\n1,10\n2,11\n3,12',
    '1,99\n2,149\n3,199',
    '1.50 2.25 3.00\n4.10 5.00 6.75',
    '| Item | Price |\n|---|---|\n| Tea | 1 |\n| Jam | 0 |',
    'id,paid,member\n1,0,1\n2,1,0\n3,1,1\n4,0,0',
    'tea;jam;milk\n1;0;1\n0;1;1',
    '1 5\n2 6\n3 7\n4 8',
    `<div class="error">\n${grid('0', '1')}`,
    'for row in rows:\n    k = [[1,1,1],[1,0,1],[1,1,1]]',
    'if n > 2:\n    k = [[1,1,1],[1,0,1],[1,1,1]]',
    'while True:\n    k = [[1,1,1],[1,0,1],[1,1,1]]',
    'class Life:\n    k = [[1,1,1],[1,0,1],[1,1,1]]',
    '1 2 3\n4 5 6\n7 8 9',
    '[1, 2, 3]',
    '[[1,2,3],[4,5,6]]',
    '2020-01-01\n2020-01-02\n2020-02-01',

    'Dear Ann,\n\n...\n\nI hope you are well.\n--\nBob',
    'Title\n=====\n\n* one\n* two\n\n---\n\n***\n',
    'The points (1, 2), (3, 4) lie on a line.',
    '/*\n * A licence\n *\n *\n */\nint x = 3, y = 4;\nif (!x) return;',
    '########\n# Settings\n########\nport = 80',
    'NEIGHBOURS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]',
    'def step(g):\n    k = [[1,1,1],[1,0,1],[1,1,1]]\n    return convolve(g, k)\n',
    '#include <stdio.h>\nint main() {\n  int m[3][3] = {{1,0,0},{0,1,0},{0,0,1}};\n}',
    'plot(x = 3, y = 4)\nprint("done!")',
    'yes\nno\nyes',
    'export const a = {\n  b: {\n  };\n};\n',
    `const text = 'x = 3, y = 1, rule = B3/S23\\n3o!';`,
    'One\nlong\ntext\nwith\nmany\nlines\n\n.*.\n',
    'https://example.com/object/1',
  ];
  for (const text of texts) {
    it(`is refused: ${JSON.stringify(text.slice(0, 60))}`, () => assert.equal(refusal(text).code, 'notAPattern'));
  }

  it('takes in a .life file with a fault, whatever rows it has', () => {
    for (const text of ['{ "grid": [[0,1,0],[1,1,1]] }', '{ "cells": [".O.", "OOO" }', '"cells": [".O.", "OOO"] }'])
      assert.throws(() => readPatternText(text), text);
  });
});
