// Prints the longest time, in milliseconds, for which a run gives no chance to pause. It has a process to itself, so
// that compiling counts too. Arguments: elapsed|cpu FILE GENERATIONS ENGINE...
import { readFileSync } from 'node:fs';
import { RuleFolders } from '../../src/cli/rules';
import { createModel, type EngineName } from '../../src/core/life/engines/createModel';
import { readPattern } from '../../src/core/life/formats/read';
import { RULES } from './golly';

/** An engine that does not suit the pattern might take hours. */
const LONGEST_RUN_MS = 3000;

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function main([clock, file, generations, ...engines]: string[]): Promise<void> {
  const read = await new RuleFolders([RULES]).withOwnRule(readPattern(readFileSync(file)).pattern, file);
  // As a board's worker gets it, with the rule's tree already built.
  const pattern = structuredClone(read);
  const milliseconds = clock === 'cpu' ? processorTime : () => performance.now();
  let longest = 0;
  for (const engine of engines as EngineName[]) {
    const start = milliseconds();
    let last = start;
    const poll = (): boolean => {
      const now = milliseconds();
      longest = Math.max(longest, now - last);
      last = now;
      return now - start > LONGEST_RUN_MS;
    };
    createModel(pattern, { engine }).advance(BigInt(generations), poll);
    poll();
  }
  console.log(longest);
}

void main(process.argv.slice(2));
