// What gzip and zip share: how deflated data is fed to fflate, so that a limit can be kept.

export const MAX_EXPANSION = 1032;
/** So a cap is checked every 16 MB of output at the latest. */
export const CHUNK = 1 << 14;
/** Far more than a header or a stored block takes. fflate copies all that is pending at each push. */
export const MAX_CHUNKS_WITHOUT_OUTPUT = 16;

let crcTable: Int32Array | undefined;

/** The checksum of gzip and zip, as a signed number. */
export function crc32(bytes: Uint8Array): number {
  const table = (crcTable ??= new Int32Array(256).map((_, entry) => {
    for (let bit = 0; bit < 8; bit++) entry = entry & 1 ? 0xedb88320 ^ (entry >>> 1) : entry >>> 1;
    return entry;
  }));
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = table[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}
