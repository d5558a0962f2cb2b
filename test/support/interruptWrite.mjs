// Preloaded into the command, this sends it the signal in LIFE_SIGNAL at the moment when a new file has been opened.
import { once } from 'node:events';
import { promises } from 'node:fs';

const { open } = promises;
promises.open = async (path, flags, mode) => {
  const file = await open(path, flags, mode);
  if (flags !== 'wx') return file;
  // A listener for a signal does not keep the process alive. This one must not catch the signal for the command.
  const alive = setInterval(() => {}, 1000);
  const heard = process.listenerCount(process.env.LIFE_SIGNAL) > 0 && once(process, process.env.LIFE_SIGNAL);
  process.kill(process.pid, process.env.LIFE_SIGNAL);
  await heard;
  clearInterval(alive);
  return file;
};
