import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Makes Ctrl+C and its kin abort `work`, and end the process once that has tidied up. A second ends it at once. */
export async function tidyIfInterrupted(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  let received: NodeJS.Signals | undefined;
  const stopListening = (): void => SIGNALS.forEach((name) => process.off(name, interrupt));
  const interrupt = (name: NodeJS.Signals): void => {
    received = name;
    stopListening();
    controller.abort();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    await work(controller.signal);
  } finally {
    stopListening();
    if (received) endBy(received);
  }
}

function endBy(signal: NodeJS.Signals): never {
  // A shell leaves its loop only if the command died of the signal. Windows cannot send one.
  if (process.platform !== 'win32') process.kill(process.pid, signal);
  process.exit(128 + constants.signals[signal]);
}
