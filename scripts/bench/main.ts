// npm run bench -- [--runs N] [--only TEXT]... [--cpu]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/core/common/errors';
import { requirePeer } from './golly';
import { measure } from './measure';
import { report } from './report';
import { measureSearch } from './search';
import { WORKLOADS } from './workloads';

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      runs: { type: 'string', default: '5' },
      only: { type: 'string', multiple: true, default: [''] },
      cpu: { type: 'boolean', default: false },
    },
  });
  const method = { runs: Number(values.runs), cpu: values.cpu };
  if (!Number.isInteger(method.runs) || method.runs < 1) throw new Error('--runs takes a whole number from 1 up.');
  const isChosen = (title: string): boolean =>
    values.only.some((text) => title.toLowerCase().includes(text.toLowerCase()));
  const chosen = WORKLOADS.filter(({ group, name }) => isChosen(`${group} ${name}`));
  if (chosen.length === 0 && !isChosen('search'))
    throw new Error(
      '--only takes tiles, isotropic, bounded, hashlife, untuned, states, held-out, search or part of the name of a workload.',
    );
  requirePeer('time', 'timeout');

  const folder = mkdtempSync(join(tmpdir(), 'life-bench-'));
  try {
    const results = chosen.map((workload, index) => {
      console.error(`${index + 1} of ${chosen.length}: ${workload.name}`);
      return measure(workload, folder, method);
    });
    const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`;
    console.log(`\nMedian ${method.cpu ? 'processor' : 'elapsed'} time of ${method.runs} runs; ${machine}.\n`);
    if (results.length > 0) console.log(await report(results));
    if (isChosen('search')) console.log(await measureSearch(folder, method));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
