import assert from 'node:assert/strict';
import { NO_CELLS } from '../../../../src/core/life/cells/tree';
import { rewriteText } from '../../../../src/core/life/formats/rewrite';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { cellsOf, clicked, read } from './support';
import { grid, GRIDS, LISTS, POSTS, RLE } from './typedSamples';

const saved = (text: string, x: number, y: number) => rewriteText(text, clicked(read(text), x, y));

describe('Saving a typed text', () => {
  it('keeps every grid and post in its form, whichever square is clicked', () => {
    const faults = Object.entries({ ...GRIDS, ...POSTS }).flatMap(([name, text]) =>
      [
        [0, 0],
        [4, 0],
        [2, 1],
      ].flatMap(([x, y]) => {
        const { text: after, losses } = saved(text, x, y);
        const isRight = cellsOf(read(after)) === cellsOf(clicked(read(text), x, y));
        return isRight && losses.length === 0 ? [] : [`${name} at ${x},${y}: ${losses.join()}`];
      }),
    );
    assert.deepEqual(faults, []);
  });

  it('changes only the square that was clicked', () => {
    assert.equal(saved(GRIDS.Java, 0, 0).text, GRIDS.Java.replace('false', 'true'));
    assert.equal(saved(GRIDS['pandas to_csv'], 1, 0).text, GRIDS['pandas to_csv'].replace('\n0,0,1', '\n0,0,0'));
    assert.equal(saved('[[False, False, False]]', 1, 0).text, '[[False, True, False]]');
  });

  it('keeps the words, the quotation marks and the line ends of a post', () => {
    const post = (rle: string) => `Look:\n> ${rle.replace('\n', '\n> ')} Good?\n\nBye`.replaceAll('\n', '\r\n');
    assert.deepEqual(saved(post(RLE), 0, 0), {
      text: post('x = 5, y = 4, rule = B3/S23\n2o$2bobo$3o$4bo!'),
      losses: [],
      cautions: [],
    });
  });

  it('keeps a position in a post whose pattern starts among words', () => {
    const { text, losses } = saved('Try this: x = 1, y = 1\no! Nice?', -1, 0);
    assert.deepEqual([text, losses], ['Try this: \n#CXRLE Pos=-1,0\nx = 2, y = 1, rule = B3/S23\n2o! Nice?', []]);
  });

  it('names a rule that a grid cannot hold', () => {
    const text = grid('0', '1');
    const written = rewriteText(text, { ...read(text), rule: parseRule('B36/S23') });
    assert.deepEqual([written.text, written.losses], [text, ['the rule B36/S23']]);
  });

  it('names the loss of the form when a cell lies outside the grid, and keeps the words as comments', () => {
    const { text, losses } = saved(GRIDS.titled, 9, 0);
    assert.deepEqual(losses, ['cells outside its grid without being rewritten as RLE']);
    assert.deepEqual(
      [read(text).comments, cellsOf(read(text))],
      [['Generation 3:'], cellsOf(clicked(read(GRIDS.titled), 9, 0))],
    );
  });

  it('names the loss of a form that is only read, or that would no longer read right', () => {
    const cleared = rewriteText(GRIDS['on spaces, under a title'], { ...read(RLE), cells: NO_CELLS });
    for (const { losses } of [cleared, ...Object.values(LISTS).map((text) => saved(text, 0, 0))])
      assert.deepEqual(losses, ['this change without being rewritten as RLE']);
  });
});
