import { version } from '../../package.json';
import { messageOf } from '../core/common/errors';
import { takePattern } from '../core/life/formats/read';
import { type Call, parseCall, UsageError } from './call';
import { readInput } from './files';
import { HELP } from './help';
import type { Action, FileResult } from './report';
import { RuleFolders } from './rules';
import { runPattern, writesMarks } from './run';
import { OutputError, type Terminal } from './terminal';

const [SUCCESS, REFUSED, WRONG_CALL] = [0, 1, 2];

/** Returns the exit status. */
export async function runCommand(args: string[], terminal: Terminal): Promise<number> {
  const exit = { status: SUCCESS };
  try {
    await dispatch(parseCall(args), terminal, exit);
  } catch (error) {
    if (error instanceof UsageError) {
      terminal.warn(`life: ${error.message}`, 'Try "life --help".');
      return WRONG_CALL;
    }
    if (error instanceof OutputError && error.readerLeft) return exit.status;
    terminal.warn(`life: ${error instanceof OutputError ? 'cannot write the output: ' : ''}${messageOf(error)}`);
    return REFUSED;
  }
  return exit.status;
}

async function dispatch(call: Call, terminal: Terminal, exit: { status: number }): Promise<void> {
  if (call.command === 'help') return terminal.print(...HELP.split('\n'));
  if (call.command === 'version') return terminal.print(version);
  const folders = new RuleFolders(call.ruleFolders);
  // Under another rule, marks may become states that count.
  const liveOnly = call.command === 'run' && !call.options.rule && !writesMarks(call.options);
  for (const file of call.files) {
    const report = await reportOn(file, actionOn(file, call, folders), terminal, liveOnly);
    if ('error' in report.fields) exit.status = REFUSED;
    if (call.json) terminal.print(JSON.stringify({ file, ...report.fields }));
    else terminal.print(...report.lines.map((line, i) => (i === 0 ? `${file}: ${line}` : `  ${line}`)));
  }
}

function actionOn(file: string, call: Extract<Call, { files: unknown }>, folders: RuleFolders): Action {
  return async (loaded, feedback) => {
    if (call.command === 'run' && call.options.rule) {
      const rule = await folders.ruleOfOption(call.options.rule, loaded.pattern, file, file === call.files[0]);
      return runPattern({ ...call.options, rule }, loaded, feedback);
    }
    const ruled = { ...loaded, pattern: await folders.withOwnRule(loaded.pattern, file) };
    if (call.command === 'run') return runPattern(call.options, ruled, feedback);
    // Identify is loaded only when asked for, so that a run does not wait for it.
    return (await import('./identify')).identifyPattern(ruled, feedback);
  };
}

async function reportOn(file: string, action: Action, terminal: Terminal, liveOnly: boolean): Promise<FileResult> {
  const warn = (line: string): void => terminal.warn(`${file}: ${line}`);
  try {
    const loaded = takePattern(readInput(file), { liveOnly });
    for (const notice of loaded.notices) warn(notice);
    return await action(loaded, { warn, progress: (line) => terminal.progress(() => `${line()}  ${file}`) });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    warn(messageOf(error));
    return { fields: { error: messageOf(error) }, lines: [] };
  }
}
