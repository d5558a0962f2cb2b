// Reading and writing the WebAssembly binary format.

export const HEADER_BYTES = 8;

export class Reader {
  offset = 0;

  constructor(readonly bytes: Uint8Array) {}

  /** An unsigned LEB128 number. */
  number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.offset++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  /** Bytes that follow their own length. */
  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.offset, (this.offset += length));
  }

  list<T>(item: (index: number) => T): T[] {
    return Array.from({ length: this.number() }, (_, index) => item(index));
  }
}

export function encoded(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encoded(value >> 7)];
}

export function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
