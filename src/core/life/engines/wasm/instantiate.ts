import { UserError } from '../../../errors';
import type { Rule } from '../../rule';
import { circuitFor } from './circuit';
import { spliceCircuit } from './splice';

declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: unknown };
};

export interface Memory {
  /** Replaced whenever the memory grows. */
  readonly buffer: ArrayBuffer;
}

export interface Global {
  readonly value: number;
}

/** WebAssembly takes `true` and `false`, but gives back 1 and 0. */
export type Flag = 0 | 1;

const RULES_KEPT = 16;
/** Addresses are 32 bits. */
const MAX_MEMORY_MB = 4000;

export function memoryBytes(megabytes: number): number {
  return Math.min(megabytes, MAX_MEMORY_MB) * 2 ** 20;
}

/** Gives a function that makes fresh instances of a binary. It is compiled once for each rule. */
export function instantiator<Exports>(binary: Uint8Array): (rule: Rule) => Exports {
  const modules = new Map<string, object>();
  // Splicing leaves no call to this, but the import must still be met.
  const imports = { kernel: { applyRule: (): void => undefined } };
  return (rule) => {
    const module = modules.get(rule.name) ?? new WebAssembly.Module(spliceCircuit(binary, circuitFor(rule)));
    if (modules.size === RULES_KEPT && !modules.has(rule.name)) modules.clear();
    modules.set(rule.name, module);
    try {
      return new WebAssembly.Instance(module, imports).exports as Exports;
    } catch (error) {
      throw error instanceof RangeError ? new UserError('there is no memory left to run another board') : error;
    }
  };
}

/** Gives a view of the 32 rows by which cells pass in and out, which stays good as the memory grows. */
export function rowsView({ memory, ROWS }: { memory: Memory; ROWS: Global }): () => Uint32Array {
  let view = new Uint32Array(0);
  return () => (view.length > 0 ? view : (view = new Uint32Array(memory.buffer, ROWS.value, 32)));
}
