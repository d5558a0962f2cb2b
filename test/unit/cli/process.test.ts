import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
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
