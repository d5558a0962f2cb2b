// Changes a module that has a memory of its own into one that is handed a shared memory, so that one binary serves hosts
// with threads and without.
import { encoded, HEADER_BYTES, joined, Reader } from './binary';

const [IMPORT_SECTION, MEMORY_SECTION] = [2, 5];
const [MEMORY, SHARED_WITH_MAXIMUM] = [2, 3];
/** In pages of 64 KB: as scripts/buildWasm.ts starts each module, and all that 32 bits can address. */
export const SHARED_PAGES = { initial: 128, maximum: 65_536 };

const nameOf = (text: string): number[] => [text.length, ...Array.from(text, (letter) => letter.charCodeAt(0))];

/** The memory becomes the import `kernel.memory`. */
export function withSharedMemory(binary: Uint8Array): Uint8Array {
  const module = new Reader(binary);
  const parts: ArrayLike<number>[] = [binary.subarray(0, (module.offset = HEADER_BYTES))];
  for (;;) {
    const start = module.offset;
    const [id, section] = [module.number(), new Reader(module.sized())];
    if (id === MEMORY_SECTION) return joined([...parts, binary.subarray(module.offset)]);
    if (id !== IMPORT_SECTION) {
      parts.push(binary.subarray(start, module.offset));
      continue;
    }
    const limits = [SHARED_WITH_MAXIMUM, ...encoded(SHARED_PAGES.initial), ...encoded(SHARED_PAGES.maximum)];
    const count = encoded(section.number() + 1);
    const imports = joined([
      count,
      section.bytes.subarray(section.offset),
      nameOf('kernel'),
      nameOf('memory'),
      [MEMORY],
      limits,
    ]);
    parts.push([id], encoded(imports.length), imports);
  }
}

/**
 * V8 does not count shared memory when it decides whether to collect garbage, so dropped engines would pile up. It does
 * count a plain buffer of the same size, which costs nothing while it is never touched. Call this as the memory grows.
 */
export function weigh(memory: { readonly buffer: ArrayBuffer; ballast?: ArrayBuffer }): void {
  const { byteLength } = memory.buffer;
  if (memory.ballast?.byteLength !== byteLength) memory.ballast = new ArrayBuffer(byteLength);
}
