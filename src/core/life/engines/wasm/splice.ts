// Replaces the kernel's calls to `applyRule` with a circuit's gates, in the WebAssembly binary format. A real call
// would cost more than the gates do, since it spills every vector register.
import { encoded, HEADER_BYTES, joined, Reader } from './binary';
import { type Circuit, type Gate, INPUT_COUNT, isInverted, wireOf } from './circuits/gates';

const [TYPE_SECTION, FUNCTION_SECTION, EXPORT_SECTION, CODE_SECTION] = [1, 3, 7, 10];
const [GLOBAL_GET, IF, ELSE, END] = [0x23, 0x04, 0x05, 0x0b];
const [LOCAL_GET, LOCAL_SET, V128, VECTOR_PREFIX, NOT] = [0x20, 0x21, 0x7b, 0xfd, 0x4d];
const OPCODES: Record<Gate['kind'], number> = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };
/** `i32.const RULE_MARK`, then `call 0`: `applyRule` is the only import. */
const CALL = [0x41, 0xd5, 0xbc, 0xb4, 0xf7, 0x05, 0x10, 0x00];

/** With two circuits, the second is used while the module's exported global `phase` is not 0. */
export type Circuits = readonly [Circuit] | readonly [Circuit, Circuit];

/** Code that takes the inputs off the stack and leaves the output there. Wire n is kept in local `firstLocal + n`. */
function instructions(circuits: Circuits, firstLocal: number, phaseGlobal: number): number[] {
  const get = (wire: number): number[] => [LOCAL_GET, ...encoded(firstLocal + wire)];
  const set = (wire: number): number[] => [LOCAL_SET, ...encoded(firstLocal + wire)];
  const code: number[] = [];
  const emit = ({ gates, output }: Circuit): void => {
    gates.forEach(({ kind, first, second }, index) =>
      code.push(...get(first), ...get(second), VECTOR_PREFIX, OPCODES[kind], ...set(INPUT_COUNT + index)),
    );
    code.push(...get(wireOf(output)), ...(isInverted(output) ? [VECTOR_PREFIX, NOT] : []));
  };
  for (let input = INPUT_COUNT - 1; input >= 0; input--) code.push(...set(input));
  if (circuits.length === 1) emit(circuits[0]);
  else {
    code.push(GLOBAL_GET, ...encoded(phaseGlobal), IF, V128);
    emit(circuits[1]);
    code.push(ELSE);
    emit(circuits[0]);
    code.push(END);
  }
  return code;
}

export function gateCountOf(circuits: Circuits): number {
  return Math.max(...circuits.map(({ gates }) => gates.length));
}

function exportedIndex(section: Reader, wanted: string): number {
  const entries = section.list(() => ({ name: section.sized(), kind: section.number(), index: section.number() }));
  const found = entries.find(({ name }) => String.fromCharCode(...name) === wanted);
  if (!found) throw new Error(`the module does not export ${wanted}`);
  return found.index;
}

function nextCall(body: Uint8Array, from: number): number {
  let at = body.indexOf(CALL[1], from) - 1;
  while (at >= 0 && !CALL.every((byte, i) => body[at + i] === byte)) at = body.indexOf(CALL[1], at + 2) - 1;
  return at;
}

function spliceBody(body: Uint8Array, parameters: number, circuits: Circuits, phaseGlobal: number): Uint8Array {
  if (nextCall(body, 0) < 0) return body;
  const reader = new Reader(body);
  const locals = reader.list(() => ({ count: reader.number(), type: reader.number() }));
  const firstLocal = locals.reduce((sum, { count }) => sum + count, parameters);
  const code = instructions(circuits, firstLocal, phaseGlobal);
  locals.push({ count: INPUT_COUNT + gateCountOf(circuits), type: V128 });
  const parts: ArrayLike<number>[] = [
    encoded(locals.length),
    ...locals.map(({ count, type }) => [...encoded(count), type]),
  ];
  let from = reader.offset;
  for (let at = nextCall(body, from); at >= 0; at = nextCall(body, from)) {
    parts.push(body.subarray(from, at), code);
    from = at + CALL.length;
  }
  return joined([...parts, body.subarray(from)]);
}

export function spliceCircuit(binary: Uint8Array, ...circuits: Circuits): Uint8Array<ArrayBuffer> {
  const module = new Reader(binary);
  module.offset = HEADER_BYTES;
  let parametersByType: number[] = [];
  let types: number[] = [];
  let phaseGlobal = 0;
  for (;;) {
    const id = module.number();
    const start = module.offset;
    const section = new Reader(module.sized());
    if (id === TYPE_SECTION) {
      parametersByType = section.list(() => {
        const [, parameters] = [section.number(), section.sized(), section.sized()];
        return parameters.length;
      });
    } else if (id === FUNCTION_SECTION) types = section.list(() => section.number());
    else if (id === EXPORT_SECTION && circuits.length > 1) phaseGlobal = exportedIndex(section, 'phase');
    else if (id === CODE_SECTION) {
      const bodies = section.list((index) =>
        spliceBody(section.sized(), parametersByType[types[index]], circuits, phaseGlobal),
      );
      const code = joined([encoded(bodies.length), ...bodies.flatMap((body) => [encoded(body.length), body])]);
      return joined([binary.subarray(0, start), encoded(code.length), code, binary.subarray(module.offset)]);
    }
  }
}
