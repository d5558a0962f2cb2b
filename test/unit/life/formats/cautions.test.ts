import assert from 'node:assert/strict';
import { rewriteBytes } from '../../../../src/core/life/formats/rewrite';
import { writePattern } from '../../../../src/core/life/formats/write';
import { read } from './support';

const REACH = 2 ** 31;
const at = (x: number, y: number, body = 'o') => read(`#CXRLE Pos=${x},${y}\nx = 0, y = 0\n${body}!`);

describe('The caution about Golly', () => {
  // Each edge is where bgolly 3.3 begins to write back another position than it was given.
  const cases: [x: number, y: number, body: string, cautions: number][] = [
    [REACH - 1, 1 - REACH, 'o', 0],
    [-REACH, REACH, 'o', 0],
    [-REACH, 0, `o${REACH}bo`, 0],
    [REACH, 0, 'o', 1],
    [0, REACH + 1, 'o', 1],
    [-REACH - 1, 0, 'o', 1],
    [0, -REACH, 'o', 1],
    [REACH - 1, 0, '2o', 1],
    [0, REACH, 'o$o', 1],
    [REACH, 0, '', 0],
  ];
  for (const [x, y, body, cautions] of cases) {
    it(`is ${cautions ? '' : 'not '}given for "${body}" at ${x},${y}`, () => {
      const written = writePattern(at(x, y, body), 'rle');
      assert.deepEqual([written.cautions.length, written.losses], [cautions, []]);
    });
  }

  it('is given only for the formats that it concerns', () => {
    const formats = ['life', 'rle', 'plaintext', 'life105', 'life106', 'macrocell'] as const;
    const concerned = formats.filter((format) => writePattern(at(REACH, 0), format).cautions.length > 0);
    assert.deepEqual(concerned, ['rle', 'life105', 'life106']);
  });

  it('is given when a file is saved again', () => {
    assert.match(rewriteBytes(Buffer.from('x = 1, y = 1\no!'), at(REACH, 0)).cautions[0], /macrocell/);
  });
});
