import assert from 'node:assert/strict';
import { attempt, CancelledError, errorOf, problemOf } from '../../../src/core/common/errors';
import { refusal } from '../life/formats/support';

describe('An error', () => {
  const codes = {
    'x = 3, y = 1\no?o!': ['badPattern', 2],
    'x = 1, y = 1, rule = B9/S\no!': ['badRule', 1],
    'x = 1, y = 1\n99999999999999999o!': ['tooLarge', 2],
    '<html>': ['notAPattern', undefined],
  };
  for (const [text, expected] of Object.entries(codes)) {
    it(`keeps the code ${expected[0]}, its place and its words on the way from a worker`, () => {
      const thrown = refusal(text);
      const arrived = errorOf(structuredClone(problemOf(thrown)));
      assert.deepEqual([arrived.code, arrived.place?.line], expected);
      assert.deepEqual([arrived.reason, arrived.message], [thrown.reason, thrown.message]);
    });
  }

  it('names what was being done, unless the user cancelled it', async () => {
    const failing = (error) => attempt('read a.rle', () => Promise.reject(error));
    await assert.rejects(failing(refusal('<html>')), { message: 'cannot read a.rle: it is a web page or XML' });
    await assert.rejects(failing(refusal('3o$\n?!')), { message: 'cannot read a.rle: line 2: unexpected "?"' });
    await assert.rejects(failing(new CancelledError()), CancelledError);
  });
});
