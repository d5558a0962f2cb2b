import assert from 'node:assert/strict';
import { parseGenerationNumber } from '../../../../src/core/life/pattern/generationNumber';

describe('a typed number of generations', () => {
  it('is read in every usual spelling', () => {
    const million = ['1000000', ' 1,000,000 ', '1 000 000', '1_000_000', "1'000'000", '1e6', '1E+6', '0.1e7', '10^6'];
    for (const text of million) assert.equal(parseGenerationNumber(text), 1_000_000n, text);
    assert.equal(parseGenerationNumber('0'), 0n);
    assert.equal(parseGenerationNumber('2 ** 40'), 1n << 40n);
  });

  it('stays exact past 2^53', () => {
    assert.equal(parseGenerationNumber('9007199254740993'), 2n ** 53n + 1n);
    assert.equal(parseGenerationNumber('1.1e30'), 11n * 10n ** 29n);
    assert.equal(parseGenerationNumber('2^1000'), 1n << 1000n);
  });

  it('is refused if it is ambiguous, no whole number or too large', () => {
    const texts = ['', '-1', '1.5', '1.000', '1,5', '1,000 000', '1.25e1', '1e-3', '0x10', 'many'];
    for (const text of [...texts, '2^1001', '3^1000', '9^999999999', '1e999999999', '9'.repeat(10_000)]) {
      assert.equal(parseGenerationNumber(text), undefined, text);
    }
  });
});
