import assert from 'node:assert/strict';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { seededRandom } from '../../../src/core/common/random';
import { type StoredObject, unpackObject } from '../../../src/core/git/objects';
import { type GitFiles, Repository } from '../../../src/core/git/Repository';
import { readPart } from '../../../src/node/readPart';
import { commitAll, git } from '../../support/git';

const onDisk = (path: string): string => fileURLToPath(`file://${encodeURI(path)}`);
const FILES: GitFiles = {
  read: (path) => readFile(onDisk(path)).catch(() => undefined),
  open: async (path) => ({ size: (await stat(onDisk(path))).size, read: (...part) => readPart(onDisk(path), ...part) }),
  list: (folder) => readdir(onDisk(folder)).catch(() => []),
};
const NAME = 'guns/période 30.rle';

/** Long enough for a delta to copy more than 64 KB at once. */
function versionOf(number: number): string {
  const random = seededRandom(1);
  return Array.from({ length: 4000 }, (_, line) => `${line < number ? 'edited' : ''} ${random()}\n`).join('');
}

describe('Reading the last commit of a repository that git has made', () => {
  let [scratch, folder] = ['', ''];
  beforeEach(() => {
    scratch = mkdtempSync(join(tmpdir(), 'life-git-'));
    mkdirSync((folder = join(scratch, 'first')));
  });
  afterEach(() => rmSync(scratch, { recursive: true, force: true }));

  const commit = (text: string, name = NAME): void => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    commitAll(folder);
  };
  const stored = async (root = folder, name = NAME): Promise<StoredObject | string> => {
    const path = decodeURI(pathToFileURL(join(root, name)).pathname);
    const repository = await Repository.around(FILES, path);
    const last = await repository?.lastCommit();
    if (!repository || !last) return repository ? 'no commit' : 'no repository';
    return (await repository.fileIn(last, path))?.load() ?? 'no file';
  };
  const committed = async (...where: Parameters<typeof stored>): Promise<string> => {
    const found = await stored(...where);
    return typeof found === 'string' ? found : new TextDecoder().decode(unpackObject(found));
  };

  it('tells no repository from no commit and from no file', async () => {
    assert.equal(await committed(), 'no repository');
    git(folder, 'init');
    assert.equal(await committed(), 'no commit');
    commit('');
    assert.equal(await committed(), '');
    for (const name of ['other.rle', 'guns', `${NAME}/inside.rle`])
      assert.equal(await committed(folder, name), 'no file');
  });

  for (const format of ['sha1', 'sha256']) {
    it(`reads loose objects, and both kinds of delta in a pack, with ${format}`, async () => {
      git(folder, 'init', `--object-format=${format}`);
      for (let number = 1; number <= 3; number++) commit(versionOf(number));
      writeFileSync(join(folder, NAME), 'not committed');
      assert.equal(await committed(), versionOf(3));
      git(folder, 'checkout', '--force', '-b', 'old/branch', 'HEAD~2');
      git(folder, 'pack-refs', '--all');
      for (const byOffset of [true, false]) {
        git(folder, '-c', `repack.useDeltaBaseOffset=${byOffset}`, 'repack', '-adf');
        assert.ok(((await stored()) as StoredObject).deltas.length > 0);
        assert.equal(await committed(), versionOf(1));
      }
    });
  }

  it('follows a detached head, a linked working tree, borrowed objects and an inner repository', async () => {
    git(folder, 'init');
    commit('one');
    commit('two');
    git(folder, 'worktree', 'add', '--detach', '../linked', 'HEAD~');
    assert.equal(await committed(join(scratch, 'linked')), 'one');
    git(folder, 'clone', '--shared', '--separate-git-dir', '../kept apart', '.', 'inner');
    commit('three', 'other.rle');
    assert.equal(await committed(join(folder, 'inner')), 'two');
  });

  it('never takes a damaged object for a pattern', async () => {
    git(folder, 'init');
    commit('bo$2bo$3o!');
    git(folder, '-c', 'pack.compression=0', 'repack', '-adF');
    const packs = join(folder, '.git/objects/pack');
    const pack = join(packs, readdirSync(packs).find((name) => name.endsWith('.pack')) ?? '');
    chmodSync(pack, 0o644);
    writeFileSync(pack, readFileSync(pack, 'latin1').replace('2bo$3o', '2bo$4o'), 'latin1');
    await assert.rejects(committed(), /the repository is damaged/);
    rmSync(packs, { recursive: true });
    await assert.rejects(committed(), /lacks the object/);
  });
});
