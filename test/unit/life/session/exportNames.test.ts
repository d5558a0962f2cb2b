import assert from 'node:assert/strict';
import { type ExportKind, exportTarget, suggestedName } from '../../../../src/core/life/session/exportNames';

describe('The name of an export', () => {
  const cases: [typed: string, chosen: ExportKind, name: string, kind: ExportKind, gzip?: true][] = [
    ['gun', 'rle', 'gun.rle', 'rle'],
    ['gun.', 'png', 'gun.png', 'png'],
    ['gun.v2', 'life', 'gun.v2.life', 'life'],
    ['gun.txt', 'rle', 'gun.txt', 'rle'],
    ['gun.jpg', 'png', 'gun.jpg.png', 'png'],
    ['typed.GIF', 'png', 'typed.GIF', 'gif'],
    ['gun.png', 'rle', 'gun.png', 'png'],
    ['gun.rle', 'svg', 'gun.rle', 'rle'],
    ['gun.mc.gz', 'rle', 'gun.mc.gz', 'macrocell', true],
    ['gun.gz', 'rle', 'gun.gz', 'rle', true],
    ['gun.lif', 'life106', 'gun.lif', 'life106'],
    ['gun_106.lif', 'life105', 'gun_106.lif', 'life106'],
  ];
  for (const [typed, chosen, name, kind, gzip = false] of cases) {
    it(`${typed}, typed for ${chosen}, is ${name} in ${kind}`, () => {
      assert.deepEqual(exportTarget(typed, chosen), { name, kind, gzip });
    });
  }

  it('is offered so that it tells the format, and is never that of the source', () => {
    const draft = { name: 'My gun!', generation: 30n };
    assert.deepEqual(
      [
        suggestedName('life106', draft, 'gun.lif'),
        suggestedName('life105', draft, 'gun_106.lif'),
        suggestedName('rle', draft, 'gun.rle'),
        suggestedName('gif', draft, 'gun.rle.gz'),
        suggestedName('life', { generation: 0n }),
      ],
      ['gun_106.lif', 'gun.lif', 'gun-30.rle', 'gun.gif', 'pattern.life'],
    );
  });
});
