import type * as Zlib from 'node:zlib';
import { isGzip } from '../core/life/formats/bytes/gzip';
import { isPng } from '../core/life/formats/bytes/png';
import { isZip } from '../core/life/formats/bytes/zip';

/** Node holds the output twice for a moment, so larger files are left to the core. */
const MAX_BYTES = 2 ** 24;

/** What `gunzipSync` gives with `info`, which its declarations do not say. */
interface Unpacked {
  readonly buffer: Uint8Array;
  readonly engine: { readonly bytesWritten: number };
}

/** Node unpacks gzip several times faster than the core. Anything but whole gzip of a text stays for the core to judge. */
export function unpackedIfPlain(bytes: Uint8Array): Uint8Array {
  if (!isGzip(bytes)) return bytes;
  const { gunzipSync }: typeof Zlib = process.getBuiltinModule('node:zlib');
  try {
    const { buffer, engine } = gunzipSync(bytes, { info: true, maxOutputLength: MAX_BYTES }) as unknown as Unpacked;
    return engine.bytesWritten === bytes.length && !isGzip(buffer) && !isZip(buffer) && !isPng(buffer) ? buffer : bytes;
  } catch {
    return bytes;
  }
}
