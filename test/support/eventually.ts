import { setTimeout as sleep } from 'node:timers/promises';

/** How long any wait lasts, in milliseconds. Generous, since only a failing test waits it out. */
export const PATIENCE = 45_000;

/** Repeats an assertion until it stops throwing, and returns its value. When time is up, its last error is thrown. */
export async function eventually<T>(assertion: () => T | Promise<T>, timeout = PATIENCE): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
