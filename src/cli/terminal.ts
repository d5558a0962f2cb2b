export interface Terminal {
  print(line: string): void;
  /** To standard error. */
  warn(line: string): void;
  /** May be called at any rate. The line is shown on a terminal only, and goes when something else is printed. */
  progress(line: () => string): void;
}

const FIRST_PROGRESS_MS = 500;
const PROGRESS_MS = 200;

/** Text from a file must not be able to steer the terminal. The escapes are those of JSON, so JSON stays valid. */
export function printable(line: string): string {
  return line.replace(/(?!\n)\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function processTerminal(): Terminal {
  let due = Date.now() + FIRST_PROGRESS_MS;
  let showing = false;
  const write = (stream: NodeJS.WriteStream, line: string): void => {
    if (showing) process.stderr.write('\r\x1b[K');
    showing = false;
    due = Date.now() + FIRST_PROGRESS_MS;
    stream.write(`${printable(line)}\n`);
  };
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    write(process.stderr, `life: cannot write the output: ${error.message}`);
    process.exit(1);
  });
  return {
    print: (line) => write(process.stdout, line),
    warn: (line) => write(process.stderr, line),
    progress(line) {
      if (Date.now() < due) return;
      due = process.stderr.isTTY ? Date.now() + PROGRESS_MS : Infinity;
      if (!process.stderr.isTTY) return;
      showing = true;
      process.stderr.write(`\r${printable(line()).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    },
  };
}

/** A figure with its thousands marked. */
export function grouped(value: bigint | number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}
