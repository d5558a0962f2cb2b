import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gollyRuleFolders } from '../../../src/node/gollyFolders';
import { json, life } from '../../support/lifeCommand';
import { DRIFT_EAST, DRIFT_SOUTH } from '../../support/ruleFiles';

function write(path: string, text: string | Buffer): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text);
}

/** Where the one cell has got to. */
async function place(...args: string[]): Promise<string> {
  const { left, top, error } = await json('run', 'in/a.rle', '--generations', '3', ...args);
  return error ?? `${left},${top}`;
}

describe('the command, under a rule file', () => {
  const home = process.cwd();
  let folder: string;
  beforeEach(() => {
    process.chdir((folder = fs.mkdtempSync(join(tmpdir(), 'life-'))));
    write('in/a.rle', 'x = 1, y = 1, rule = Drift\nB!');
  });
  afterEach(() => {
    process.chdir(home);
    fs.rmSync(folder, { recursive: true });
  });

  it('refuses a missing rule, and says which file it needs and where it looked', async () => {
    fs.mkdirSync('mine');
    for (const command of ['run', 'identify']) {
      const { status, errors } = await life(command, 'in/a.rle', '--rules', 'mine');
      assert.equal(status, 1);
      assert.match(errors.join(), /"Drift" needs the file Drift\.rule, which is not in .*\bin\b.*mine/);
    }
  });

  it('looks beside the pattern, and then in each folder in turn', async () => {
    write('east/Drift.rule', DRIFT_EAST);
    write('south/Drift.table', Buffer.from(`\ufeff${DRIFT_SOUTH.split('@TABLE')[1].split('@')[0]}`, 'utf16le'));
    assert.equal(await place('--rules', 'east', '--rules', 'south'), '3,0');
    assert.equal(await place('--rules', '.', '--rules', 'south', '--rules', 'east'), '0,3');
    write('in/Drift.rule', DRIFT_SOUTH);
    assert.equal(await place('--rules', 'east'), '0,3');
  });

  it('takes the rule of a file for --rule, which spares the pattern its own', async () => {
    write('in/Other.rule', DRIFT_EAST);
    assert.equal(await place('--rule', 'Other'), '3,0');
    assert.equal((await life('run', 'in/a.rle', '--rule', 'Absent')).status, 2);
    assert.equal((await life('run', 'in/a.rle', '--rules', 'absent')).status, 2);
  });

  it("lets a user's file take the place of a built-in rule", async () => {
    assert.equal(await place('--rule', 'WireWorld'), '0,0');
    write('in/WireWorld.rule', DRIFT_EAST);
    assert.equal(await place('--rule', 'WireWorld'), '3,0');
  });

  it('lets that file have more states than the built-in rule, in any format', async () => {
    write('in/a.rle', 'x = 1, y = 1, rule = WireWorld\npB!');
    assert.match(await place(), /state 26.* WireWorld has only 4 states/);
    write('in/WireWorld.rule', DRIFT_EAST.replace('n_states:3', 'n_states:30'));
    for (const copy of ['in/b.mc', 'in/b.life']) {
      await life('run', 'in/a.rle', '--out', copy);
      await life('run', copy, '--generations', '1', '--out', 'in/c.rle');
      assert.match(fs.readFileSync('in/c.rle', 'utf8'), /^pB!$/m);
      fs.rmSync('in/c.rle');
    }
  });

  it('names a faulty file and its line, and a state that the rule lacks', async () => {
    write('in/Drift.rule', DRIFT_EAST.replace('vonNeumann', 'round'));
    assert.match(await place(), /Drift\.rule cannot be used: line 4: .*"round"/);
    write('in/Drift.rule', DRIFT_EAST);
    write('in/a.rle', 'x = 1, y = 1, rule = Drift\nD!');
    assert.match(await place(), /state 4.* Drift has only 3 states/);
  });

  it('does not leave the folders for a name with slashes', async () => {
    write('Drift.rule', DRIFT_EAST);
    for (const name of ['../Drift', '..\\Drift', join(folder, 'Drift')]) {
      write('in/a.rle', `x = 1, y = 1, rule = ${name}\nB!`);
      assert.equal((await life('run', 'in/a.rle')).status, 1);
    }
  });
});

describe("an installed Golly's folders", () => {
  const foldersOn = (platform: NodeJS.Platform, env: NodeJS.ProcessEnv, lists: Record<string, string[]>) =>
    gollyRuleFolders({ platform, env, exists: () => true, list: (path) => lists[path] ?? assert.fail('No folder') });

  it("are the user's own, and then those of each version from the newest", () => {
    assert.deepEqual(foldersOn('linux', { HOME: '/home/a' }, { '/usr/share': ['golly', 'gollywood'] }), [
      '/home/a/.golly/Rules',
      '/usr/share/golly/Rules',
    ]);
    assert.deepEqual(
      foldersOn('darwin', { HOME: '/Users/a' }, { '/Applications': ['golly-4.3-mac', 'golly-5.0-mac'] }),
      [
        '/Users/a/Library/Application Support/Golly/Rules',
        '/Applications/golly-5.0-mac/Rules',
        '/Applications/golly-4.3-mac/Rules',
      ],
    );
    assert.deepEqual(foldersOn('win32', { APPDATA: 'C:\\A', ProgramFiles: 'C:\\P' }, { 'C:\\P': ['Golly'] }), [
      'C:\\A\\Golly\\Rules',
      'C:\\P\\Golly\\Rules',
    ]);
  });
});
