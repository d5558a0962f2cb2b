import { fromBase64 } from '../../../common/base64';
import { UserError } from '../../../common/errors';
import { phasesOf } from '../../rules/lifeLike';
import type { LifeLikeRule } from '../../rules/rule';
import { circuitFor } from './circuits/circuitFor';
import { SHARED_PAGES, withSharedMemory } from './sharedMemory';
import { type Circuits, gateCountOf, spliceCircuit } from './splice';

declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => object;
  Instance: new (module: object, imports: object) => { readonly exports: unknown };
};

interface Memory {
  /** Replaced whenever the memory grows. */
  readonly buffer: ArrayBuffer;
}

export interface Global {
  readonly value: number;
}

/** What every module exports. */
export interface ModuleExports {
  readonly memory: Memory;
  readonly budget: Global;
}

/** What the modules with a vector kernel export. */
export interface KernelExports extends ModuleExports {
  setGateCount(gates: number): void;
}

/** What those export whose cells pass in and out a tile at a time. */
export interface SharedExports extends KernelExports {
  readonly ROWS: Global;
}

/** WebAssembly takes `true` and `false`, but gives back 1 and 0. */
export type Flag = 0 | 1;

const RULES_KEPT = 16;
/** Addresses are 32 bits. */
const MAX_MEMORY_MB = 4000;

export function memoryBytes(megabytes: number): number {
  return Math.min(megabytes, MAX_MEMORY_MB) * 2 ** 20;
}

interface Compiled {
  readonly module: object;
  readonly gateCount: number;
}

function compile(binary: Uint8Array, rule: LifeLikeRule, parity: number): Compiled {
  const phases = phasesOf(rule);
  const first = circuitFor(phases[parity]);
  const circuits: Circuits = rule.oddTable ? [first, circuitFor(phases[1 - parity])] : [first];
  return { module: new WebAssembly.Module(spliceCircuit(binary, ...circuits)), gateCount: gateCountOf(circuits) };
}

function unlessOutOfMemory<Made>(make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    throw error instanceof RangeError ? new UserError('there is no memory left to run another board') : error;
  }
}

export function exportsOf(module: object, memory?: object): unknown {
  // Splicing leaves no call to `applyRule`, but the import must still be met.
  const imports = { kernel: { applyRule: (): void => undefined, memory } };
  return unlessOutOfMemory(() => new WebAssembly.Instance(module, imports).exports);
}

/** Gives a function that compiles a binary, once for each rule. */
function compiler(binary: () => Uint8Array): (rule: LifeLikeRule, generation?: bigint) => Compiled {
  const byRule = new Map<string, Compiled>();
  return (rule, generation = 0n) => {
    const parity = rule.oddTable ? Number(generation & 1n) : 0;
    const key = `${rule.name} ${parity}`;
    const compiled = byRule.get(key) ?? compile(binary(), rule, parity);
    if (byRule.size === RULES_KEPT && !byRule.has(key)) byRule.clear();
    byRule.set(key, compiled);
    return compiled;
  };
}

function kernelOf<Exports extends KernelExports>({ module, gateCount }: Compiled, memory?: object): Exports {
  const wasm = exportsOf(module, memory) as Exports;
  wasm.setGateCount(gateCount);
  return wasm;
}

/**
 * Gives a function that makes fresh instances of a binary. A rule that alternates also needs the first generation, and
 * a binary with a `phase` that is 0 at every second generation from there.
 */
export function instantiator<Exports extends KernelExports>(
  base64: string,
): (rule: LifeLikeRule, generation?: bigint) => Exports {
  const compiled = compiler(() => fromBase64(base64));
  return (rule, generation) => kernelOf(compiled(rule, generation));
}

/** As `instantiator`. Another thread can make an instance of the `module` on the same memory. */
export function sharedInstantiator<Exports extends KernelExports>(
  base64: string,
): (rule: LifeLikeRule, generation?: bigint) => { wasm: Exports; module: object } {
  const compiled = compiler(() => withSharedMemory(fromBase64(base64)));
  return (rule, generation) => {
    const code = compiled(rule, generation);
    const memory = unlessOutOfMemory(() => new WebAssembly.Memory({ ...SHARED_PAGES, shared: true }));
    return { wasm: kernelOf(code, memory), module: code.module };
  };
}

/** As `instantiator`, for a binary that is the same under every rule. It is compiled when it is first used. */
export function plainInstantiator<Exports>(base64: string): () => Exports {
  let module: object | undefined;
  return () => exportsOf((module ??= new WebAssembly.Module(fromBase64(base64)))) as Exports;
}

/** Gives a view of the 32 rows by which cells pass in and out, which stays good as the memory grows. */
export function rowsView({ memory, ROWS }: Pick<SharedExports, 'memory' | 'ROWS'>): () => Uint32Array {
  let view = new Uint32Array(0);
  return () => (view.length > 0 ? view : (view = new Uint32Array(memory.buffer, ROWS.value, 32)));
}
