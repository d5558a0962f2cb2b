import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { realDisk, type Disk } from '../../../src/node/disk';
import { replaceFile } from '../../../src/node/replaceFile';

const OLD = 'the old contents';
const NEW = 'new contents, which are longer';
const failure = (code: string) => Object.assign(new Error(`${code}: words, write`), { code });
const read = (path: string) => fs.readFileSync(path, 'utf8');
const names = () => fs.readdirSync('.').sort();
const write = (path: string, disk?: Disk, text = NEW) => replaceFile(path, Buffer.from(text), { disk });

/** The real disk, but `before` is told of each call that opens or changes a file, and may throw. */
function watched(before: (call: string) => void, platform: NodeJS.Platform = 'linux'): Disk {
  const { files } = realDisk();
  const told =
    <Args extends unknown[], Result>(name: string, call: (...args: Args) => Promise<Result>) =>
    async (...args: Args) => (before(name), call(...args));
  const open = async (...args: Parameters<typeof files.open>): Promise<FileHandle> => {
    const file = await files.open(...args);
    const writePart = file.write.bind(file);
    return Object.assign(file, {
      // A few bytes at a time, so that a failure can come half way.
      write: told('write', (bytes: Uint8Array, from: number, length: number, at: number) =>
        writePart(bytes, from, Math.min(length, 6), at),
      ),
      writeFile: told('writeFile', file.writeFile.bind(file)),
      truncate: told('truncate', file.truncate.bind(file)),
      chown: told('chown', file.chown.bind(file)),
      sync: told('sync', () => Promise.resolve()),
    });
  };
  const changed = { open: told('open', open), rename: told('rename', files.rename) };
  return { files: { ...files, ...changed }, platform, wait: () => Promise.resolve() };
}

function failing(call: string, code: string, times = Infinity, platform?: NodeJS.Platform): Disk {
  return watched((name) => {
    if (name === call && times-- > 0) throw failure(code);
  }, platform);
}

/** Makes the old file seem to be someone else's, which only an administrator could really arrange. */
function foreign(disk: Disk): Disk {
  const stat = async (path: fs.PathLike) => Object.assign(await fs.promises.stat(path), { uid: 54321 });
  return { ...disk, files: { ...disk.files, stat: stat as Disk['files']['stat'] } };
}

describe('Replacing a file', () => {
  const home = process.cwd();
  let folder: string;
  beforeEach(() => {
    process.chdir((folder = fs.mkdtempSync(join(tmpdir(), 'life-'))));
    fs.writeFileSync('a', OLD);
  });
  afterEach(() => {
    process.chdir(home);
    fs.rmSync(folder, { recursive: true });
  });

  it('keeps its owner, group and mode', async () => {
    // Anyone but root can only choose among their own groups.
    const own = fs.statSync('a');
    const otherGroup = process.getgroups?.().find((group) => group !== own.gid) ?? own.gid;
    const [uid, gid] = own.uid === 0 ? [1234, 5678] : [own.uid, otherGroup];
    fs.chownSync('a', uid, gid);
    fs.chmodSync('a', 0o664);
    await write('a');
    const now = fs.statSync('a');
    assert.deepEqual([read('a'), now.uid, now.gid, now.mode & 0o777, names()], [NEW, uid, gid, 0o664, ['a']]);
  });

  it('gives a new file the usual mode', async () => {
    await write('b');
    assert.equal(fs.statSync('b').mode, fs.statSync('a').mode);
  });

  const irreplaceable = {
    'whose owner it cannot give': () => foreign(failing('chown', 'EPERM')),
    'that is a mount point': () => failing('rename', 'EBUSY'),
  };
  for (const [title, disk] of Object.entries(irreplaceable)) {
    it(`writes into a file ${title}`, async () => {
      const { ino } = fs.statSync('a');
      await write('a', disk());
      assert.deepEqual([read('a'), fs.statSync('a').ino, names()], [NEW, ino, ['a']]);
    });
  }

  it('keeps hard links together', async () => {
    fs.linkSync('a', 'b');
    for (const text of [NEW, 'short', 'SHORT', '']) {
      await write('a', undefined, text);
      assert.deepEqual([read('a'), read('b'), names()], [text, text, ['a', 'b']]);
    }
  });

  it('makes the file that dangling links lead to', async () => {
    fs.mkdirSync('deep/inner', { recursive: true });
    fs.symlinkSync('deep/inner', 'door');
    fs.symlinkSync('door/../second', 'first');
    fs.symlinkSync('made', 'deep/second');
    await write('first');
    assert.deepEqual(
      [read('deep/made'), fs.readlinkSync('first'), fs.readlinkSync('deep/second')],
      [NEW, 'door/../second', 'made'],
    );
  });

  it('refuses links that lead nowhere, and leaves them', async () => {
    fs.symlinkSync('none/b', 'lost');
    fs.symlinkSync('loop', 'loop');
    await assert.rejects(write('lost'), /no such file or folder/);
    await assert.rejects(write('loop'), /circle/);
    assert.deepEqual([fs.readlinkSync('lost'), names()], ['none/b', ['a', 'loop', 'lost']]);
  });

  it('takes the longest name', async () => {
    const name = 'n'.repeat(255);
    await write(name, undefined, OLD);
    await write(name);
    assert.equal(read(name), NEW);
    await assert.rejects(write(`${name}n`), /the name is too long/);
  });

  for (const linked of [false, true]) {
    for (const text of [NEW, 'shorter text']) {
      const which = `${linked ? 'a linked' : 'an ordinary'} file that would ${text === NEW ? 'grow' : 'shrink'}`;
      /** Disturbs the first call, then the second, and so on until a write has too few calls for that. */
      const atEachCall = async (disturb: (controller: AbortController) => void, message: string) => {
        if (linked) fs.linkSync('a', 'b');
        const before = names();
        let failures = 0;
        for (let step = 0, calls = 1; calls > step - 1; step++) {
          fs.writeFileSync('a', OLD);
          calls = 0;
          const controller = new AbortController();
          const disk = watched(() => calls++ === step && disturb(controller));
          const expected = await replaceFile('a', Buffer.from(text), { disk, signal: controller.signal }).then(
            () => text,
            (error: Error) => (failures++, assert.equal(error.message, message), OLD),
          );
          assert.deepEqual([read('a'), names()], [expected, before], `call ${step}`);
        }
        assert.ok(failures >= 3);
      };

      it(`leaves ${which} as it was, wherever the disk fills`, () =>
        atEachCall(() => {
          throw failure('ENOSPC');
        }, 'the disk is full'));

      it(`leaves ${which} whole, whenever it is cancelled`, () =>
        atEachCall((controller) => controller.abort(), 'it was cancelled'));
    }
  }

  it('changes no old byte of a linked file until it has room for all the new', async () => {
    fs.linkSync('a', 'b');
    let writes = 0;
    const disk = watched((call) => {
      if (call === 'write' && ++writes > 1) throw failure('ENOSPC');
    });
    await assert.rejects(write('a', disk), { message: 'the disk is full' });
    assert.deepEqual([read('a'), names()], [OLD, ['a', 'b']]);
  });

  it('keeps the old contents, and says where, if it cannot put them back', async () => {
    fs.linkSync('a', 'b');
    await assert.rejects(write('a', failing('write', 'EIO'), 'short'), ({ message }: Error) => {
      assert.equal(read(message.split('Its old contents are in ')[1]), OLD);
      return true;
    });
  });

  describe('on Windows', () => {
    for (const code of ['EPERM', 'EACCES', 'EBUSY']) {
      it(`waits for a scanner that causes ${code}`, async () => {
        await write('a', failing('rename', code, 5, 'win32'));
        assert.deepEqual([read('a'), names()], [NEW, ['a']]);
        fs.linkSync('a', 'b');
        await write('a', failing('open', code, 5, 'win32'), OLD);
        assert.equal(read('b'), OLD);
      });
    }

    it('gives up on a lock that stays', async () => {
      await assert.rejects(write('a', failing('rename', 'EPERM', Infinity, 'win32')), /another program is using it/);
      assert.deepEqual([read('a'), names()], [OLD, ['a']]);
    });

    it('tries nothing else again, nor does another system', async () => {
      await assert.rejects(write('a', failing('rename', 'ENOSPC', 1, 'win32')), /full/);
      await assert.rejects(write('a', failing('rename', 'EPERM', 1)), /permission/);
    });
  });
});
