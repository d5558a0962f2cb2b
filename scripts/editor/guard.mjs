// Usage: guard.mjs SCRATCH_FOLDER PROGRAM [ARGUMENT...]
// Runs a program until standard input closes, which it does however the parent ends, even by SIGKILL.
// Then it ends every process that the program started, and removes the scratch folder.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';

const [scratch, program, ...args] = process.argv.slice(2);
const child = spawn(program, args, { detached: true, stdio: ['ignore', 'inherit', 'inherit'] });

function endGroup() {
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch (error) {
    // macOS answers EPERM for a group that holds only ended processes.
    if (error.code !== 'ESRCH' && error.code !== 'EPERM') throw error;
  }
}

child.on('exit', () => {
  endGroup();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  process.exit();
});
process.stdin.on('close', endGroup).resume();
process.on('SIGTERM', endGroup);
