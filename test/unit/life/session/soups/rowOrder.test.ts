import assert from 'node:assert/strict';
import { orderAround, rarestFirst } from '../../../../../src/core/life/session/soups/rowOrder';

const rowsOf = (keys: string, age = 0) => [...keys].map((key) => ({ key, age }));

describe('The order of a changing table', () => {
  for (const [shown, wanted, held, expected] of [
    ['abc', 'xcba', '', 'xcba'],
    ['abc', 'xcba', 'b', 'xbca'],
    ['abc', 'xycba', 'ac', 'axcyb'],
    ['abc', 'xcba', 'abc', 'abcx'],
    ['abc', 'xab', 'c', 'xacb'],
    ['', 'ab', 'a', 'ab'],
  ]) {
    it(`turns "${shown}" into "${expected}" when "${wanted}" is wanted and "${held}" is held`, () => {
      const order = orderAround(rowsOf(shown), rowsOf(wanted, 1), ({ key }) => held.includes(key));
      assert.deepEqual(
        order,
        [...expected].map((key) => ({ key, age: Number(wanted.includes(key)) })),
      );
    });
  }

  it('has the rarest first, and of those the latest find', () => {
    const found = (apgcode: string, count: number, soup: number) => ({ apgcode, name: '', count, samples: [soup] });
    const expected = [found('c', 1, 90), found('a', 1, 5), found('b', 1, 5), found('d', 2, 99)];
    assert.deepEqual(expected.toReversed().sort(rarestFirst), expected);
  });
});
