import { version } from '../../package.json';
import { messageOf } from '../core/common/errors';
import { anyOf } from '../core/common/words';
import { Call, splitArguments, UsageError } from './call';
import type { Outcome } from './subcommand';
import { SUBCOMMANDS } from './subcommands';
import { OutputError, type Terminal } from './terminal';

const [SUCCESS, FAILURE, WRONG_CALL] = [0, 1, 2];

/** Returns the exit status. */
export async function runCommand(args: string[], terminal: Terminal): Promise<number> {
  const outcome = { failed: false };
  try {
    await dispatch(args, terminal, outcome);
  } catch (error) {
    if (error instanceof UsageError) {
      terminal.warn(`life: ${error.message}`, 'Try "life --help".');
      return WRONG_CALL;
    }
    if (!(error instanceof OutputError && error.readerLeft)) {
      terminal.warn(`life: ${error instanceof OutputError ? 'cannot write the output: ' : ''}${messageOf(error)}`);
      return FAILURE;
    }
  }
  return outcome.failed ? FAILURE : SUCCESS;
}

async function dispatch(args: string[], terminal: Terminal, outcome: Outcome): Promise<void> {
  // Options may come before the name, and then only all the subcommands together know which of them take a value.
  const names = Object.hasOwn(SUBCOMMANDS, args[0]) ? [args[0]] : Object.keys(SUBCOMMANDS);
  const loaded = await Promise.all(names.map(async (name) => [name, await SUBCOMMANDS[name]()] as const));
  const anyOptions = Object.fromEntries(loaded.flatMap(([, { options }]) => Object.entries(options)));
  const { values, positionals } = splitArguments(args, anyOptions);
  const name = positionals.at(positionals[0] === 'help' ? 1 : 0);
  const named = loaded.find(([key]) => key === name);

  if (values.help || positionals[0] === 'help')
    return terminal.print(...(await import('./help')).helpFor(named ? [named] : loaded));
  if (values.version) return terminal.print(version);
  if (!named)
    throw new UsageError(
      name ? `there is no command "${name}"; use ${anyOf(names)}` : `give a command: ${anyOf(names)}`,
    );
  const [command, subcommand] = named;
  await subcommand.carryOut(new Call(command, args, subcommand.options), terminal, outcome);
}
