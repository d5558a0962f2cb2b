import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { formatPattern, parsePattern } from '../../../src/api';
import { json, life, lifeOn } from '../../support/lifeCommand';

const SCREEN = { columns: 60, rows: 30 };
const onBoard = parsePattern('bo$2bo$3o!').translate(1, 1).withRule('B3/S23:P20,20');
const gridAt = (generation: number) => formatPattern(onBoard.run(generation), 'grid');
const piped = (call: string) => lifeOn(undefined, ...call.split(' '));

describe('the life command, for programs and teachers', () => {
  const home = process.cwd();
  let folder: string;
  beforeEach(() => {
    process.chdir((folder = fs.mkdtempSync(join(tmpdir(), 'life-'))));
    fs.writeFileSync('a.rle', '#N Glider\nbo$2bo$3o!');
    fs.writeFileSync('start.txt', gridAt(0));
  });
  afterEach(() => {
    process.chdir(home);
    fs.rmSync(folder, { recursive: true });
  });

  it('writes the result to standard output, and the report to standard error', async () => {
    const { bytes, out, errors } = await piped('run a.rle --out - --format grid --json');
    assert.deepEqual([String(bytes), out, JSON.parse(errors[0]).name], ['.O.\n..O\nOOO\n', [], 'Glider']);
    const quiet = await piped('run a.rle --out - --quiet');
    assert.deepEqual([String(quiet.bytes), quiet.errors], ['#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n', []]);
  });

  it("lets a grid of the board's size fill it, and tells of any other move", async () => {
    const filled = await piped('run start.txt --rule B3/S23:P20,20 --generations 40 --format grid --quiet');
    assert.deepEqual([String(filled.bytes), filled.errors], [gridAt(40), []]);
    const { errors } = await piped('run start.txt --rule B3/S23:P30,30');
    assert.deepEqual(errors, ['start.txt: The cells were moved by 15, 15 to fit the 30 x 30 board.']);
  });

  it('gives a series from the start to the end', async () => {
    const series = 'run start.txt --rule B3/S23:P20,20 --generations 5 --every 2';
    assert.equal(String((await piped(`${series} --format grid`)).bytes), [0, 2, 4, 5].map(gridAt).join('\n'));
    const { out } = await piped(`${series} --json --out g%02d.grid`);
    assert.equal(out.map((line) => JSON.parse(line).generation).join(), '0,2,4,5');
    assert.equal(fs.readFileSync('g04.grid', 'utf8'), gridAt(4));
    await piped(`${series} --out a.gif`);
    assert.equal(new GifReader(fs.readFileSync('a.gif')).numFrames(), 4);
  });

  it('writes pictures', async () => {
    for (const name of ['a.png', 'a.svg']) await life('run', 'a.rle', '--out', name);
    assert.equal(fs.readFileSync('a.png').toString('latin1', 1, 4), 'PNG');
    assert.match(fs.readFileSync('a.svg', 'utf8'), /<title>Glider</);
  });

  it('shows and watches on a terminal', async () => {
    const { out } = await lifeOn(SCREEN, 'run', 'a.rle', '--show', '--quiet');
    assert.deepEqual(out, ['· ██·', '· · ██', '██████']);
    const { drawn } = await lifeOn(SCREEN, 'run', 'a.rle', '--watch', '--generations', '3', '--delay', '0');
    assert.equal(drawn.map((frame) => /generation (\d+)/.exec(frame)?.[1]).join(), '0,1,2,3');
    const height = drawn[0].split('\n').length - 1;
    assert.ok(height < SCREEN.rows && drawn[1].startsWith(`\r\x1b[${height}A`));
  });

  it('marks a folder of answers, in the order of their numbers', async () => {
    fs.mkdirSync('class');
    const answers = { '2.txt': gridAt(10), '10.txt': gridAt(9), 'notes.txt': 'Mark these by Friday.', 'a.py': 'x' };
    for (const [name, text] of Object.entries(answers)) fs.writeFileSync(join('class', name), text);
    const { status, out, errors } = await piped('compare start.txt class --generations 10 --rule B3/S23:P20,20');
    assert.deepEqual([status, out.length, out[0]], [1, 2, `${join('class', '2.txt')}: same`]);
    assert.match(out[1], /10.txt: matches generation 9 /);
    assert.match(errors.join(), /notes.txt: left out/);
  });

  it('finds answers in JSON and without an ending, and names such a file if it is something else', async () => {
    fs.mkdirSync(join('class', 'old'), { recursive: true });
    const answers = { ada: gridAt(0), 'ben.json': JSON.stringify(onBoard.toRows()), 'package.json': '{ "name": "a" }' };
    for (const [name, text] of Object.entries(answers)) fs.writeFileSync(join('class', name), text);
    const { status, out, errors } = await piped('compare start.txt class');
    assert.deepEqual([status, out], [0, [`${join('class', 'ada')}: same`, `${join('class', 'ben.json')}: same`]]);
    assert.deepEqual(errors, [`${join('class', 'package.json')}: left out, since it holds no pattern`]);
  });

  it('compares anywhere, and moves an answer as it moves the expected file', async () => {
    const { same, added, removed } = await json('compare', 'a.rle', 'start.txt');
    assert.deepEqual([same, added, removed], [false, '4', '4']);
    assert.equal((await piped('compare a.rle start.txt --anywhere')).status, 0);
    assert.equal((await piped('compare a.rle a.rle --rule B3/S23:T8,8')).status, 0);
  });

  it('refuses calls that cannot be meant', async () => {
    const calls = ['--every 2', '--every 0 --generations 2', '--format doc', '--watch', '--show --out -', '--delay 5'];
    for (const call of [...calls, '--generations 9 --every 1 --out a.png', '--generations 5000 --out a.gif'])
      assert.equal((await piped(`run a.rle ${call}`)).status, 2, call);
    assert.equal((await piped('compare a.rle')).status, 2);
  });
});
