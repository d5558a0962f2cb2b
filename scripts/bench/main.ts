// npm run bench -- [--runs N] [--only TEXT]... [--cpu]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/core/common/errors';
import { requirePeer } from './golly';
import { measure } from './measure';
import { report } from './report';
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
  const chosen = WORKLOADS.filter(({ group, name }) =>
    values.only.some((text) => `${group} ${name}`.toLowerCase().includes(text.toLowerCase())),
  );
  if (chosen.length === 0)
    throw new Error('--only takes tiles, bounded, hashlife, states, held-out or part of the name of a workload.');
  requirePeer('time', 'timeout');

  const folder = mkdtempSync(join(tmpdir(), 'life-bench-'));
  try {
    const results = chosen.map((workload, index) => {
      console.error(`${index + 1} of ${chosen.length}: ${workload.name}`);
      return measure(workload, folder, method);
    });
    const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`;
    console.log(`\nMedian ${method.cpu ? 'processor' : 'elapsed'} time of ${method.runs} runs; ${machine}.\n`);
    console.log(await report(results));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
