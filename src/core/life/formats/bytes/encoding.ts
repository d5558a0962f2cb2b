import { notAPattern, PatternError } from '../syntax/PatternError';

declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Bytes 80 to 9F of Windows-1252. Some versions of Node decode them as Latin-1, and none encodes them. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const CHUNK = 1 << 13;

export function decodeUtf8(bytes: Uint8Array): string {
  return decodeAs('utf-8', bytes);
}

/**
 * A byte order mark stays in the text, so that encoding it again gives the same bytes. With `narrow`, Windows-1252 is
 * read as Latin-1, which takes half the memory, and what is kept of the text must go through `widen`.
 */
export function decodeText(bytes: Uint8Array, narrow = false): { text: string; encoding: Encoding } {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe && c === 0 && d === 0) || (a === 0 && b === 0 && c === 0xfe && d === 0xff)) {
    throw new PatternError('the text is in UTF-32, which is not supported; save it as UTF-8');
  }
  // Every format starts with ASCII, so zero bytes give away UTF-16 that has no mark.
  const littleEndian = (a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0);
  const bigEndian = (a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0);
  const encoding = littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8';
  try {
    return { text: decodeAs(encoding, bytes), encoding };
  } catch {
    if (encoding !== 'utf-8') throw notAPattern('it starts like UTF-16 text, but is damaged or binary');
    const marked = a === 0xef && b === 0xbb && c === 0xbf;
    return { text: decodeWindows(bytes.subarray(marked ? 3 : 0), narrow), encoding: 'windows-1252' };
  }
}

/** Text that Windows-1252 cannot hold is written as UTF-8. */
export function encodeText(text: string, encoding: Encoding = 'utf-8'): Uint8Array {
  if (encoding === 'utf-16le' || encoding === 'utf-16be') {
    const view = new DataView(new ArrayBuffer(text.length * 2));
    for (let i = 0; i < text.length; i++) view.setUint16(i * 2, text.charCodeAt(i), encoding === 'utf-16le');
    return new Uint8Array(view.buffer);
  }
  return (encoding === 'windows-1252' && encodeWindows(text)) || new TextEncoder().encode(text);
}

export function widen(text: string): string {
  return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_EXTRAS[character.charCodeAt(0) - 0x80]);
}

function decodeAs(encoding: Encoding, bytes: Uint8Array): string {
  return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
}

function windowsCode(byte: number): number {
  return byte >= 0x80 && byte < 0xa0 ? WINDOWS_EXTRAS.charCodeAt(byte - 0x80) : byte;
}

function decodeWindows(bytes: Uint8Array, narrow: boolean): string {
  const pieces: string[] = [];
  const codes: number[] = [];
  for (let start = 0; start < bytes.length; start += CHUNK) {
    codes.length = Math.min(CHUNK, bytes.length - start);
    for (let i = 0; i < codes.length; i++) codes[i] = narrow ? bytes[start + i] : windowsCode(bytes[start + i]);
    pieces.push(String.fromCharCode(...codes));
  }
  return pieces.join('');
}

function encodeWindows(text: string): Uint8Array | undefined {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    bytes[i] = code > 0xff ? 0x80 + WINDOWS_EXTRAS.indexOf(text[i]) : code;
    if (windowsCode(bytes[i]) !== code) return undefined;
  }
  return bytes;
}
