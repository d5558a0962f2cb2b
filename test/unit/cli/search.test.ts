import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { census, parsePattern, searchSoups, soupPattern } from '../../../src/api';
import { Checkpoints } from '../../../src/cli/soups/Checkpoints';
import type { SoupSearch } from '../../../src/core/life/search/plan';
import { eventually } from '../../support/eventually';
import { json, life, lifeOn } from '../../support/lifeCommand';

let folder: string;
const path = (name: string) => join(folder, name);
const textOf = (name: string) => readFileSync(path(name), 'utf8');
const search = (first: number, soups: number, ...more: string[]) => [
  'search',
  '--seed',
  'sample',
  '--first',
  `${first}`,
  '--soups',
  `${soups}`,
  ...more,
];
const part = (name: string, first: number, soups: number, ...more: string[]) =>
  life(...search(first, soups, '--out', path(name), ...more));

describe('Searching soups', () => {
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'life-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  describe('life search', () => {
    it('counts what each soup leaves, as the library does', async () => {
      const found = await json(...search(0, 20));
      const sum: Record<string, number> = {};
      for (let soup = 0; soup < 20; soup++) {
        const one = census(soupPattern(soup, { seed: 'sample' }));
        assert.ok(one.kind === 'settles');
        for (const [code, count] of Object.entries(one.census)) sum[code] = (sum[code] ?? 0) + count;
      }
      assert.deepEqual([found.rule, found.symmetry, found.seed, found.soups], ['B3/S23', 'C1', 'sample', '20']);
      assert.deepEqual([found.census, found.unsolved], [sum, []]);
      assert.deepEqual(await searchSoups({ seed: 'sample', soups: 20n }), found);
    });

    it('prints a table, and shows a sample soup', async () => {
      const { out } = await life(...search(1580, 1));
      assert.match(out.join('\n'), /^ +1 +paperclip +1580 +xs14_69bqic$/m);
      const { bytes } = await lifeOn(undefined, 'search', '--seed', 'sample', '--show', '1580');
      assert.ok(parsePattern(bytes).equals(soupPattern('1580', { seed: 'sample' })));
    });

    it('extends its file, and leaves alone one that it would spoil', async () => {
      await part('whole', 0, 30);
      await part('grown', 10, 10);
      assert.match((await part('grown', 0, 30)).errors[0], /holds 10 soups of this search already/);
      assert.equal(textOf('grown'), textOf('whole'));

      writeFileSync(path('glider'), 'bo$2bo$3o!');
      writeFileSync(path('cut'), textOf('whole').slice(0, 200));
      for (const [name, more, reason] of [
        ['whole', ['--seed', 'other'], /the seed "sample", not "other"/],
        ['whole', ['--symmetry', 'd2'], /the symmetry C1, not D2/],
        ['whole', ['--soups', '20'], /holds soups 20 to 29, which this call does not cover/],
        ['glider', [], /not the result of a soup search/],
        ['cut', [], /cut short/],
      ] as const) {
        const before = textOf(name);
        const { status, errors } = await part(name, 0, 30, ...more);
        assert.deepEqual([status, textOf(name)], [1, before]);
        assert.match(errors[0], reason);
      }
    });

    it('reports a rule that explodes, and lists its soups if asked to go on', async () => {
      const { status, errors } = await life(...search(0, 13, '--rule', 'B2/S'));
      assert.deepEqual([status, /nearly all soups explode.*--anyway/.test(errors[0])], [1, true]);
      const found = await json(...search(0, 13, '--rule', 'B2/S', '--anyway'));
      assert.deepEqual([found.unsolved.length, found.exploded, found.census], [13, found.unsolved, {}]);
    });

    for (const [args, reason] of Object.entries({
      '': /needs --soups/,
      '--soups 0': /from 1 to/,
      '--soups 5 a.rle': /only options/,
      '--soups 5 --symmetry D3': /C1, C2/,
      '--soups 5 --threads 0': /from 1 to 256/,
      '--soups 5 --rule B3/S23:T20,20': /endless board/,
      '--soups 5 --first 1e15': /may not pass/,
    })) {
      it(`refuses the call "${args}"`, async () => {
        const { status, errors } = await life('search', ...args.split(' ').filter(Boolean));
        assert.equal(status, 2);
        assert.match(errors[0], reason);
      });
    }

    it('gives the same file on three threads, when it is killed and then interrupted', async () => {
      const entryPoints = { life: 'src/cli/main.ts', searchWorker: 'src/cli/soups/worker.ts' };
      buildSync({ entryPoints, outdir: folder, bundle: true, platform: 'node', mainFields: ['module', 'main'] });
      const built = (soups: number, name: string, threads: string) => [
        path('life.js'),
        ...search(0, soups, '--out', path(name), '--threads', threads),
      ];
      const done = () => (existsSync(path('fitful')) ? Number(JSON.parse(textOf('fitful')).soups) : 0);
      for (const signal of ['SIGKILL', 'SIGINT'] as const) {
        const [before, child] = [done(), spawn(process.execPath, built(1e9, 'fitful', '3'), { stdio: 'ignore' })];
        await eventually(() => assert.ok(done() > before)).finally(() => child.kill(signal));
        assert.equal((await once(child, 'exit'))[1], signal);
      }
      const soups = Number(JSON.parse(textOf('fitful')).gaps.at(-1).first) + 700;
      assert.equal(spawnSync(process.execPath, built(soups, 'fitful', '3')).status, 0);
      assert.equal(spawnSync(process.execPath, built(soups, 'steady', '1')).status, 0);
      assert.equal(textOf('fitful'), textOf('steady'));
    });

    it('stops once it cannot save', async () => {
      const checkpoints = new Checkpoints(() => Promise.reject(new Error('the disk is full')));
      await eventually(() => assert.throws(() => checkpoints.offer({} as SoupSearch), /the disk is full/));
    });
  });

  describe('life merge', () => {
    beforeEach(async () => {
      for (const first of [0, 10, 20]) await part(`p${first}`, first, 10);
    });

    it('gives the file of a single run', async () => {
      await part('whole', 0, 30);
      const { status, errors } = await life('merge', path('p20'), path('p0'), path('p10'), '--out', path('sum'));
      assert.deepEqual([status, errors, textOf('sum')], [0, [], textOf('whole')]);
    });

    it('names a gap, which a search then fills', async () => {
      const { errors } = await life('merge', path('p0'), path('p20'), '--out', path('sum'));
      assert.deepEqual(errors, ['gap: no part holds soups 10 to 19 (--first 10 --soups 10)']);
      assert.deepEqual(JSON.parse(textOf('sum')).gaps, [{ first: '10', soups: '10' }]);
      await part('sum', 0, 30);
      assert.deepEqual(JSON.parse(textOf('sum')), await json(...search(0, 30)));
    });

    it('refuses parts that overlap or differ, and a sum that would replace more than it holds', async () => {
      await part('across', 15, 10);
      await part('high', 30, 10, '--rule', 'B36/S23');
      const refusal = async (...args: string[]) => {
        const { status, errors, out } = await life('merge', ...args.map((arg) => (arg === '--out' ? arg : path(arg))));
        assert.deepEqual([status, out], [1, []]);
        return errors[0].replaceAll(path('p').slice(0, -1), '');
      };
      assert.equal(await refusal('p0', 'p10', 'across'), 'life: p10 and across overlap: both hold soups 15 to 19');
      assert.equal(await refusal('p0', 'high'), 'life: high differs from p0: it has the rule B36/S23, not B3/S23');
      assert.match(await refusal('p0', '--out', 'p10'), /p10 holds soups 10 to 19/);
      assert.match(await refusal('p0', 'absent'), /absent: cannot be read/);
    });
  });

  describe('searchSoups', () => {
    it('reports its progress, and can be cancelled', async () => {
      const controller = new AbortController();
      const onProgress = (fraction: number) => (fraction > 0 ? controller.abort() : undefined);
      await assert.rejects(searchSoups({ soups: 1e9, signal: controller.signal, onProgress }), { code: 'cancelled' });
    });

    it('gives each refusal a code', async () => {
      await assert.rejects(searchSoups({ soups: 0.5 }), { code: 'badArgument' });
      await assert.rejects(searchSoups({ soups: 1, rule: 'B03/S23' }), { code: 'badRule' });
      await assert.rejects(searchSoups({ soups: 99, rule: 'B2/S' }), { code: 'refused' });
    });
  });
});
