import { version } from '../../package.json';
import { messageOf } from '../core/errors';
import { readPattern } from '../core/formats/read';
import { parseCall, UsageError, type Call } from './call';
import { readInput } from './files';
import { HELP } from './help';
import type { Action } from './report';
import { runPattern } from './run';
import type { Terminal } from './terminal';

const [SUCCESS, REFUSED, WRONG_CALL] = [0, 1, 2];

/** Returns the exit status. */
export async function runCommand(args: string[], terminal: Terminal): Promise<number> {
  let call: Call;
  try {
    call = parseCall(args);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    terminal.warn(`life: ${error.message}\nTry "life --help".`);
    return WRONG_CALL;
  }
  switch (call.command) {
    case 'help':
    case 'version':
      terminal.print(call.command === 'help' ? HELP : version);
      return SUCCESS;
    case 'run':
      return forEachFile(call, terminal, runPattern.bind(undefined, call.options));
    case 'identify':
      // Loaded only now, so that a run does not wait for it.
      return forEachFile(call, terminal, (await import('./identify')).identifyPattern);
  }
}

function forEachFile({ files, json }: { files: string[]; json: boolean }, terminal: Terminal, action: Action): number {
  let status = SUCCESS;
  for (const file of files) {
    const warn = (line: string): void => terminal.warn(`${file}: ${line}`);
    try {
      const loaded = readPattern(readInput(file));
      loaded.notices.forEach(warn);
      const report = action(loaded, { warn, progress: (line) => terminal.progress(() => `${line()}  ${file}`) });
      terminal.print(json ? JSON.stringify({ file, ...report.fields }) : `${file}: ${report.lines.join('\n  ')}`);
    } catch (error) {
      status = REFUSED;
      warn(messageOf(error));
      if (json) terminal.print(JSON.stringify({ file, error: messageOf(error) }));
    }
  }
  return status;
}
