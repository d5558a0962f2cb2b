import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { unpackedIfPlain } from '../../../src/cli/gunzip';

describe("the command's own unpacking", () => {
  const text = Buffer.from('x = 3, y = 1\n3o!\n');
  const packed = gzipSync(text);

  it('gives the text of a whole gzip file, of one member or several', () => {
    assert.deepEqual(unpackedIfPlain(packed), text);
    assert.deepEqual(unpackedIfPlain(Buffer.concat([packed, packed])), Buffer.concat([text, text]));
  });

  it('leaves all else for the core to read or refuse', () => {
    const others = {
      plain: text,
      cut: packed.subarray(0, -3),
      'with a wrong checksum': packed.map((byte, index) => (index === packed.length - 6 ? ~byte : byte)),
      'with more after it': Buffer.concat([packed, Buffer.from('\0\0more')]),
      'packed twice': gzipSync(packed),
      large: gzipSync(Buffer.alloc(2 ** 24 + 1)),
    };
    for (const [name, bytes] of Object.entries(others)) assert.ok(unpackedIfPlain(bytes) === bytes, name);
  });
});
