import { runCommand } from './command';
import { processTerminal } from './terminal';

void runCommand(process.argv.slice(2), processTerminal()).then((status) => (process.exitCode = status));
