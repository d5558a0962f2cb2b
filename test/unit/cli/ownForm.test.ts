import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { life } from '../../support/lifeCommand';

describe('life run --out, onto the typed file that it read', () => {
  let folder: string;
  beforeEach(() => (folder = fs.mkdtempSync(join(tmpdir(), 'life-'))));
  afterEach(() => fs.rmSync(folder, { recursive: true }));

  async function runOver(text: string, ...more: string[]) {
    const path = join(folder, 'a.rle');
    fs.writeFileSync(path, text);
    const { status, errors } = await life('run', path, '--generations', '1', '--out', path, ...more);
    return { status, said: errors.join('\n'), text: fs.readFileSync(path, 'utf8') };
  }

  it('keeps the words of a post', async () => {
    const { status, text } = await runOver('Look:\n> x = 3, y = 1\n> 3o!\nKnown?\n');
    assert.deepEqual(
      [status, text],
      [0, 'Look:\n> #CXRLE Pos=1,-1 Gen=1\n> x = 1, y = 3, rule = B3/S23\n> o$o$o!\nKnown?\n'],
    );
  });

  it("keeps a grid's symbols, and names what a grid lacks", async () => {
    const { text, said } = await runOver('0,0,0\n1,1,1\n0,0,0\n');
    assert.equal(text, '0,1,0\n0,1,0\n0,1,0\n');
    assert.match(said, /cannot hold the generation number 1/);
  });

  it('needs no format for an ending that names none, unless the file is another', async () => {
    const [path, other] = [join(folder, 'a.csv'), join(folder, 'b.csv')];
    for (const file of [path, other]) fs.writeFileSync(file, '0;0;0\n1;1;1\n0;0;0\n');
    assert.equal((await life('run', path, '--generations', '1', '--out', path)).status, 0);
    assert.equal(fs.readFileSync(path, 'utf8'), '0;1;0\n0;1;0\n0;1;0\n');
    assert.equal((await life('run', path, '--out', other)).status, 2);
  });

  it('leaves the file alone if its form cannot be kept', async () => {
    const grid = 'Mine\n1 1 1\n0 0 0\n';
    for (const more of [[], ['--every', '1']]) {
      const { status, text, said } = await runOver(grid, ...more);
      assert.deepEqual([status, text], [1, grid]);
      assert.match(said, /give --out another name/);
    }
  });
});
