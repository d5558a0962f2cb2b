import assert from 'node:assert/strict';
import { readPatternText } from '../../../../src/core/life/formats/read';

function extent(text: string): number[] | undefined {
  const rect = readPatternText(text).extent;
  return rect && [rect.left, rect.top, rect.width, rect.height].map(Number);
}

describe('The written rectangle', () => {
  it('takes in the empty margins of plaintext, and no comments', () => {
    assert.deepEqual(extent('!Name: a\n.....\n.O\n\n...\n!end\n'), [0, 0, 5, 4]);
  });

  it("is an RLE's stated size, at its place", () => {
    assert.deepEqual(extent('x = 20, y = 10\n$bo!'), [0, 0, 20, 10]);
    assert.deepEqual(extent('#CXRLE Pos=-3,4\nx = 2, y = 2\no!'), [-3, 4, 2, 2]);
  });

  it('is absent if the size is wrong or missing, and for a list of cells', () => {
    for (const text of ['x = 1, y = 1\n3o!', 'x = 0, y = 0\n3o!', '3o!', '#Life 1.06\n1 1\n'])
      assert.equal(extent(text), undefined, text);
  });
});
