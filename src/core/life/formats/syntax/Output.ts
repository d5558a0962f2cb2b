import { spend } from '../../../common/allowance';
import { decodeUtf8, encodeText } from '../bytes/encoding';
import { checkFileSize, checkLimit, MAX_FILE_BYTES, MAX_LINES } from '../limits';

const LF = 10;
/** The work of writing one byte. */
const BYTE_COST = 30;

/** Text being written, kept as UTF-8 bytes. Throws `TooLargeError` before it would pass the size of a file. */
export class Output {
  length = 0;
  private bytes = new Uint8Array(1024);

  /** Adds any text as whole lines. */
  lines(lines: readonly string[]): void {
    if (lines.length === 0) return;
    const encoded = encodeText(`${lines.join('\n')}\n`);
    this.reserve(encoded.length);
    this.bytes.set(encoded, this.length);
    this.length += encoded.length;
  }

  ascii(text: string): void {
    this.reserve(text.length);
    for (let i = 0; i < text.length; i++) this.bytes[this.length++] = text.charCodeAt(i);
  }

  byte(code: number): void {
    if (this.length === this.bytes.length) this.reserve(1);
    this.bytes[this.length++] = code;
  }

  repeat(ascii: string, count: number): void {
    this.reserve(ascii.length * count);
    const { bytes } = this;
    for (let i = 0; i < count; i++) for (let j = 0; j < ascii.length; j++) bytes[this.length++] = ascii.charCodeAt(j);
  }

  toString(): string {
    if (this.length > MAX_LINES) this.checkLines();
    return decodeUtf8(this.bytes.subarray(0, this.length));
  }

  private checkLines(): void {
    const { bytes, length } = this;
    let lines = 0;
    for (let i = 0; i < length; i++) if (bytes[i] === LF) lines++;
    // Reading an RLE counts the line where its header ends, and that of its "!", a second time.
    checkLimit(lines + 2, MAX_LINES, 'lines');
  }

  private reserve(count: number): void {
    const needed = this.length + count;
    if (needed <= this.bytes.length) return;
    checkFileSize(needed, 'the file would be');
    // Only as the array grows, which keeps it out of the loops that write.
    spend(needed * BYTE_COST);
    const bytes = new Uint8Array(Math.min(Math.max(needed, this.bytes.length * 4), MAX_FILE_BYTES));
    bytes.set(this.bytes);
    this.bytes = bytes;
  }
}
