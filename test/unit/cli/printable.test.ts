import assert from 'node:assert/strict';
import fc from 'fast-check';
import { printable } from '../../../src/cli/printable';
import { quote } from '../../../src/core/common/quote';

describe('Text for the terminal', () => {
  it('spells out what steers it or cannot be seen', () => {
    const codes = '001b 007f 009b 00ad 034f 061c 200b 200d 200f 2028 202a 202e 2066 2069 3164 d800 fe0f feff fff9';
    for (const code of codes.split(' ')) {
      assert.equal(printable(`a${String.fromCharCode(parseInt(code, 16))}b`), `a\\u${code}b`);
    }
    assert.equal(printable('é\u202eé'), 'é\\u202eé');
  });

  it('spells out both halves of a pair', () => {
    assert.equal(printable('\u{e0041}'), '\\udb40\\udc41');
    assert.equal(quote('\u{e0041}'), '"\\udb40\\udc41"');
  });

  it('leaves the writing of any language, and emoji', () => {
    const text = 'e\u0301 漢 שלום می\u200cرود ❤\ufe0f 👩\u200d🔬 🏳\ufe0f\u200d🌈';
    assert.equal(printable(text), text);
  });

  it('keeps the meaning of JSON', () => {
    const unit = fc.constantFrom('\\', '"', 'u', '\n', '\u202e', '\u{e0041}', '\ud800', '\u200d', '😀');
    fc.assert(
      fc.property(fc.string({ unit }), (text) => JSON.parse(printable(JSON.stringify(text))) === text),
      { seed: 1 },
    );
  });
});
