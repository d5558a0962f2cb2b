import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const LIFE = ['--import', 'tsx', 'src/cli/main.ts'];

describe('the life process', () => {
  it('reads standard input, and keeps control characters off the terminal', () => {
    const args = [...LIFE, 'run', '-', 'a\n\x1b[2J.rle', '--json'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { input: '3o!', encoding: 'utf8' });
    const [first, second] = stdout.split('\n', 2).map((line) => JSON.parse(line));
    assert.deepEqual([status, first.population, second.file], [1, '3', 'a\n\x1b[2J.rle']);
    assert.equal(stderr, 'a\\u000a\\u001b[2J.rle: cannot be read: there is no such file or folder\n');
  });

  it('keeps marks of writing direction out of its results and its errors', () => {
    const args = [...LIFE, 'run', '-', 'gun\u202eelr.exe', '--json'];
    const input = 'x = 1, y = 1, rule = B3\u2067/S23\no!';
    const { stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
    for (const output of [stdout, stderr]) {
      assert.match(output, /^[ -~\n]+$/);
      assert.match(output, /\\u2067.*\\u202e/s);
    }
  });

  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    it(`leaves the old file and nothing else after ${name} in mid-write`, () => {
      const folder = mkdtempSync(join(tmpdir(), 'life-'));
      try {
        const out = join(folder, 'a.rle');
        writeFileSync(out, 'o!');
        const args = ['--import', './test/support/interruptWrite.mjs', ...LIFE, 'run', '-', '--out', out];
        const { signal } = spawnSync(process.execPath, args, {
          input: '3o!',
          env: { ...process.env, LIFE_SIGNAL: name },
        });
        assert.deepEqual([signal, readdirSync(folder), readFileSync(out, 'utf8')], [name, ['a.rle'], 'o!']);
      } finally {
        rmSync(folder, { recursive: true });
      }
    });
  }

  it('stops quietly once nobody reads its output', async () => {
    const child = spawn(process.execPath, [...LIFE, 'run', '-', 'never-reached.rle']);
    child.stdout.destroy();
    child.stdin.end('3o!');
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    assert.deepEqual([status, errors], [0, '']);
  });

  it('gives its results though nobody reads its errors', async () => {
    const child = spawn(process.execPath, [...LIFE, 'run', 'none.rle', '-']);
    child.stderr.destroy();
    child.stdin.end('3o!');
    assert.match(await text(child.stdout), /population 3/);
  });
});
