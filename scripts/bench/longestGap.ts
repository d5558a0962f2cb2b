// Prints the longest time, in milliseconds, for which a run gives no chance to pause. It has a process to itself, so
// that compiling counts too. Arguments: FILE GENERATIONS ENGINE...
import { readFileSync } from 'node:fs';
import { createModel, type EngineName } from '../../src/core/life/engines/createModel';
import { readPattern } from '../../src/core/life/formats/read';

const [file, generations, ...engines] = process.argv.slice(2);
const { pattern } = readPattern(readFileSync(file));
let longest = 0;
let last = performance.now();

function poll(): boolean {
  const now = performance.now();
  longest = Math.max(longest, now - last);
  last = now;
  return false;
}

for (const engine of engines as EngineName[]) {
  createModel(pattern, { engine }).advance(BigInt(generations), poll);
  poll();
}
console.log(longest);
