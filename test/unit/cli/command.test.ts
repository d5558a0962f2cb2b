import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readPattern } from '../../../src/core/life/formats/read';
import { json, life } from '../../support/lifeCommand';

describe('the life command', () => {
  const home = process.cwd();
  const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!\n';
  let folder: string;
  beforeEach(() => {
    process.chdir((folder = fs.mkdtempSync(join(tmpdir(), 'life-'))));
    fs.writeFileSync('a.rle', GLIDER);
    fs.writeFileSync('c.rle', 'x = 3, y = 3\nbo?');
  });
  afterEach(() => {
    process.chdir(home);
    fs.rmSync(folder, { recursive: true });
  });

  for (const engine of ['auto', 'tiles', 'hashlife']) {
    it(`runs on ${engine}`, async () => {
      assert.deepEqual(await life('run', 'a.rle', '--generations', '200', '--engine', engine, '--json'), {
        status: 0,
        out: [
          '{"file":"a.rle","rule":"B3/S23","generation":"200","population":"5","left":"50","top":"50","width":"3","height":"3"}',
        ],
        errors: [],
      });
    });
  }

  it('prints for people without --json', async () => {
    assert.deepEqual((await life('run', 'a.rle', '--generations=4e3')).out, [
      'a.rle: generation 4,000, population 5',
      '  rule B3/S23',
      '  bounding box 3 x 3, top left at 1000,1000',
    ]);
  });

  it("counts from the file's generation, exactly", async () => {
    fs.writeFileSync('a.rle', `#CXRLE Pos=-1,0 Gen=1\n${GLIDER}`);
    const { generation, left } = await json('run', 'a.rle', '--generations', '2^70');
    assert.deepEqual([generation, left], [String(2n ** 70n + 1n), String(2n ** 68n - 1n)]);
  });

  it('goes on after a refused file', async () => {
    fs.mkdirSync('empty');
    const { status, out, errors } = await life('run', 'c.rle', 'none.rle', 'empty', 'a.rle', '--json');
    assert.equal(status, 1);
    assert.equal(out[0], '{"file":"c.rle","error":"line 2: unexpected \\"?\\""}');
    assert.equal(JSON.parse(out[3]).population, '5');
    assert.deepEqual(errors, [
      'c.rle: line 2: unexpected "?"',
      'none.rle: cannot be read: there is no such file or folder',
      'empty: the folder holds no pattern files',
    ]);
  });

  it('takes any name after --', async () => {
    fs.renameSync('a.rle', '--é 漢');
    assert.equal(JSON.parse((await life('run', '--json', '--', '--é 漢')).out[0]).file, '--é 漢');
  });

  it('expands the wildcards that a shell has left', async () => {
    const files = async (name: string) => (await life('run', name, '--json')).out.map((line) => JSON.parse(line).file);
    assert.deepEqual(await files('*.rle'), ['a.rle', 'c.rle']);
    assert.deepEqual(await files(join(folder, 'a.*')), [join(folder, 'a.rle')]);
    assert.deepEqual((await life('run', '*.mc')).errors, ['*.mc: cannot be read: there is no such file or folder']);
    fs.writeFileSync('?.rle', GLIDER);
    assert.deepEqual(await files('?.rle'), ['?.rle']);
  });

  it('suggests no spelling that cmd.exe would change', async () => {
    assert.doesNotMatch((await life('--help')).out.join('\n'), /\^/);
    assert.match((await life('run', 'a.rle', '--generations', 'many')).errors[0], /or "2\*\*40"/);
    assert.equal((await json('run', 'a.rle', '--generations', '2**40')).generation, String(2 ** 40));
  });

  const wrongCalls = {
    'run *.rle --out b.rle': /one file only/,
    '': /give a command/,
    'walk a.rle': /no command "walk"/,
    run: /at least one file/,
    'run a.rle --fast': /no option --fast/,
    'run a.rle --generations': /needs a value/,
    'run a.rle --generations --json': /needs a value/,
    'run a.rle --generations -1': /whole number/,
    'run a.rle --engine golly': /auto, tiles or hashlife/,
    'run a.rle --max-memory 0': /megabytes/,
    'run a.rle --rule B0/S/3': /B0/,
    'run a.rle --rule B3/S23:K9,0': /endless side/,
    'run a.rle --out a.txt': /ends in/,
    'run a.rle c.rle --out b.rle': /one file only/,
    'run a.rle --json=no': /takes no value/,
    'identify a.rle --generations 1': /identify has no option/,
  };
  for (const [call, message] of Object.entries(wrongCalls)) {
    it(`exits 2 for "life ${call}"`, async () => {
      const { status, out, errors } = await life(...call.split(' ').filter(Boolean));
      assert.deepEqual([status, out], [2, []]);
      assert.match(errors[0], message);
    });
  }

  it('has help and a version', async () => {
    for (const call of [['--help'], ['run', '-h'], ['help']]) {
      const { status, out } = await life(...call);
      assert.deepEqual([status, out.includes('Usage:')], [0, true]);
    }
    assert.match((await life('--version')).out[0], /^\d+\.\d+\.\d+$/);
  });

  it('replaces the rule, and the board if the rule has one', async () => {
    assert.equal((await json('run', 'a.rle', '--rule', 'highlife')).rule, 'B36/S23');
    const torus = await json('run', 'a.rle', '--rule', 'B3/S23:T8,8', '--generations', '32', '--engine', 'hashlife');
    assert.deepEqual([torus.rule, torus.left, torus.top, torus.population], ['B3/S23:T8,8', '4', '4', '5']);
    assert.equal((await json('run', 'a.rle', '--rule', 'B3/S23:P3,3')).left, '0');
    assert.match((await json('run', 'a.rle', '--rule', 'B3/S23:P2,9')).error, /does not fit/);
  });

  it('keeps the board for a rule without one, and makes it endless for sides of 0', async () => {
    fs.writeFileSync('t.rle', 'x = 1, y = 1, rule = B3/S23:T8,8\no!');
    assert.equal((await json('run', 't.rle', '--rule', 'B2/S')).rule, 'B2/S:T8,8');
    assert.equal((await json('run', 't.rle', '--rule', 'B2/S:P0')).rule, 'B2/S');
  });

  it('stops at the memory cap, and writes nothing', async () => {
    const call = '--rule B2/S --generations 1e6 --engine tiles --max-memory 1 --out a.rle'.split(' ');
    assert.match((await json('run', 'a.rle', ...call)).error, /memory cap of 1 MB after generation .*--max-memory/);
    assert.equal(fs.readFileSync('a.rle', 'utf8'), GLIDER);
  });

  describe('--out', () => {
    it('converts by the ending', async () => {
      const formats = { 'b.life': 'life', 'b.cells': 'plaintext', 'b_106.lif': 'life106', 'b.mc.gz': 'macrocell' };
      for (const [name, format] of Object.entries(formats)) {
        assert.deepEqual((await life('run', 'a.rle', '--out', name)).errors, []);
        const { pattern } = readPattern(Buffer.from(GLIDER));
        const read = readPattern(fs.readFileSync(name));
        assert.deepEqual(
          [read.pattern, read.format, read.gzip, read.notices],
          [pattern, format, name.endsWith('gz'), []],
        );
      }
    });

    it('says what the format cannot hold', async () => {
      const { status, errors } = await life('run', 'a.rle', '--rule', 'B36/S23', '--out', 'b.cells');
      assert.deepEqual([status, errors], [0, ['a.rle: Plaintext cannot hold the rule B36/S23.']]);
    });

    it('warns of a file that Golly would misread, and writes it', async () => {
      const far = ['run', 'a.rle', '--generations', '2^40', '--out'];
      const { status, errors } = await life(...far, 'b.rle');
      assert.deepEqual([status, errors.length], [0, 1]);
      assert.match(errors[0], /^a\.rle: Golly misreads .*macrocell/);
      assert.equal((await json('run', 'b.rle')).left, String(2 ** 38));
      assert.deepEqual((await life(...far, 'b.mc')).errors, []);
    });

    it('replaces its own input in one step, through a link, with the same permissions', async () => {
      fs.chmodSync('a.rle', 0o640);
      fs.symlinkSync('a.rle', 'link.rle');
      const reader = fs.openSync('a.rle', 'r');
      await life('run', 'link.rle', '--generations', '4', '--out', 'link.rle');
      assert.equal(fs.readFileSync(reader, 'utf8'), GLIDER);
      fs.closeSync(reader);
      assert.match(fs.readFileSync('a.rle', 'utf8'), /^#CXRLE Pos=1,1 Gen=4\n/);
      assert.equal(fs.statSync('a.rle').mode & 0o777, 0o640);
      assert.deepEqual(fs.readdirSync('.').sort(), ['a.rle', 'c.rle', 'link.rle']);
    });

    it('leaves the old file after a failure', async () => {
      fs.writeFileSync('far.rle', 'o2000000000$o!');
      fs.writeFileSync('b.cells', 'O');
      assert.match((await json('run', 'far.rle', '--out', 'b.cells')).error, /256 MB/);
      assert.equal((await life('run', 'c.rle', '--out', 'b.cells')).status, 1);
      assert.equal(fs.readFileSync('b.cells', 'utf8'), 'O');
      assert.match((await json('run', 'a.rle', '--out', 'none/b.rle')).error, /cannot write none\/b.rle: .*no such/);
    });
  });

  it('identifies', async () => {
    fs.writeFileSync('b.rle', '2o$o!');
    fs.writeFileSync('d.rle', 'o!');
    assert.deepEqual((await life('identify', 'a.rle', 'b.rle', 'd.rle', '--json')).out, [
      '{"file":"a.rle","kind":"spaceship","period":4,"dx":1,"dy":1,"apgcode":"xq4_153","name":"glider",' +
        '"speed":"c/4 diagonal","populationRange":{"min":5,"max":5},"heat":4,"rules":{"min":"B3/S23","max":"B3678/S0235678"},' +
        '"isotropicRules":{"min":"B3aijn/S2ae3jnr","max":"B2ikn34-r5-n678/S0234-k5678"}}',
      '{"file":"b.rle","kind":"settles","lifespan":"1","population":"4","census":{"xs4_33":1},' +
        '"objects":[{"apgcode":"xs4_33","name":"block","count":1,"period":1,"population":4}]}',
      '{"file":"d.rle","kind":"dies out","lifespan":"1"}',
    ]);
    assert.deepEqual((await life('identify', 'a.rle', 'b.rle')).out, [
      'a.rle: spaceship of period 4, moving by 1,1',
      '  glider (xq4_153)',
      '  speed c/4 diagonal',
      '  population 5',
      '  heat 4',
      '  rules B3/S23 to B3678/S0235678',
      '  isotropic rules B3aijn/S2ae3jnr to B2ikn34-r5-n678/S0234-k5678',
      'b.rle: settles after 1 generation, with 4 cells',
      '  1 x block (xs4_33)',
    ]);
  });
});
