import { fstatSync, writeSync } from 'node:fs';
import { fileError, systemCodeOf } from '../core/common/fileErrors';
import { whenReady } from './files';
import { printable } from './printable';

export interface ScreenSize {
  readonly columns: number;
  readonly rows: number;
}

/** Each line stays one line, whatever a file or its name put in it. */
export interface Terminal {
  /** Throws `OutputError`. */
  print(...lines: string[]): void;
  /** The content of a file, which a pipe gets as it is. A screen gets it as lines. Throws `OutputError`. */
  output(bytes: Uint8Array): void;
  /** Our own text, with the codes that steer a screen. Throws `OutputError`. */
  draw(text: string): void;
  /** Undefined unless standard output is a screen. */
  screen(): ScreenSize | undefined;
  /** To standard error. */
  warn(...lines: string[]): void;
  /** May be called at any rate. The line is shown on a terminal only, and goes when something else is printed. */
  progress(line: () => string): void;
}

export class OutputError extends Error {
  /** A reader such as `head` may leave early, which is no fault. */
  readonly readerLeft: boolean;

  constructor(cause: unknown) {
    super(fileError(cause).reason);
    this.readerLeft = systemCodeOf(cause) === 'EPIPE';
  }
}

const [STANDARD_OUTPUT, STANDARD_ERROR] = [1, 2];
const FIRST_PROGRESS_MS = 500;
const PROGRESS_MS = 200;

/** Node's streams are slow to load, and tell of a closed pipe only once all the work is done. */
function write(descriptor: number, data: string | Uint8Array): void {
  // A Windows console shows anything but ASCII only through the streams.
  if (process.platform === 'win32' && fstatSync(descriptor).isCharacterDevice()) {
    (descriptor === STANDARD_OUTPUT ? process.stdout : process.stderr).write(data);
    return;
  }
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(descriptor, bytes, done));
}

function writeOutput(data: string | Uint8Array): void {
  try {
    write(STANDARD_OUTPUT, data);
  } catch (error) {
    throw new OutputError(error);
  }
}

function screen(): ScreenSize | undefined {
  if (!fstatSync(STANDARD_OUTPUT).isCharacterDevice() || !process.stdout.isTTY) return undefined;
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

function writeError(text: string): void {
  try {
    write(STANDARD_ERROR, text);
  } catch {
    // There is nowhere left to say so, and the results still count.
  }
}

export function processTerminal(): Terminal {
  let due = Date.now() + FIRST_PROGRESS_MS;
  let showing = false;
  const prepare = (lines: string[]): string => {
    if (showing) writeError('\r\x1b[K');
    showing = false;
    due = Date.now() + FIRST_PROGRESS_MS;
    return lines.map((line) => `${printable(line)}\n`).join('');
  };
  return {
    print: (...lines) => writeOutput(prepare(lines)),
    output: (bytes) =>
      writeOutput(screen() ? prepare(Buffer.from(bytes).toString().replace(/\n$/, '').split('\n')) : bytes),
    draw: (text) => writeOutput(prepare([]) + text),
    screen,
    warn: (...lines) => writeError(prepare(lines)),
    progress(line) {
      if (Date.now() < due) return;
      showing = fstatSync(STANDARD_ERROR).isCharacterDevice() && process.stderr.isTTY;
      due = showing ? Date.now() + PROGRESS_MS : Infinity;
      if (showing) writeError(`\r${printable(line()).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    },
  };
}
