// Replaces the kernel's calls to `applyRule` with a circuit's gates, in the WebAssembly binary format. A real call
// would cost more than the gates do, since it spills every vector register.
import { INPUT_COUNT, type Circuit, type Gate } from './circuit';

const HEADER_BYTES = 8;
const [TYPE_SECTION, FUNCTION_SECTION, CODE_SECTION] = [1, 3, 10];
const [LOCAL_GET, LOCAL_SET, V128, VECTOR_PREFIX, NOT] = [0x20, 0x21, 0x7b, 0xfd, 0x4d];
const OPCODES: Record<Gate['kind'], number> = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };
/** `i32.const RULE_MARK`, then `call 0`: `applyRule` is the only import. */
const CALL = [0x41, 0xd5, 0xbc, 0xb4, 0xf7, 0x05, 0x10, 0x00];

class Reader {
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

function encoded(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encoded(value >> 7)];
}

function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/** Code that takes the inputs off the stack and leaves the output there. Wire n is kept in local `firstLocal + n`. */
function instructions({ gates, output }: Circuit, firstLocal: number): number[] {
  const get = (wire: number): number[] => [LOCAL_GET, ...encoded(firstLocal + wire)];
  const set = (wire: number): number[] => [LOCAL_SET, ...encoded(firstLocal + wire)];
  const code: number[] = [];
  for (let input = INPUT_COUNT - 1; input >= 0; input--) code.push(...set(input));
  gates.forEach(({ kind, first, second }, index) =>
    code.push(...get(first), ...get(second), VECTOR_PREFIX, OPCODES[kind], ...set(INPUT_COUNT + index)),
  );
  return [...code, ...get(output.wire), ...(output.inverted ? [VECTOR_PREFIX, NOT] : [])];
}

function nextCall(body: Uint8Array, from: number): number {
  let at = body.indexOf(CALL[1], from) - 1;
  while (at >= 0 && !CALL.every((byte, i) => body[at + i] === byte)) at = body.indexOf(CALL[1], at + 2) - 1;
  return at;
}

function spliceBody(body: Uint8Array, parameters: number, circuit: Circuit): Uint8Array {
  if (nextCall(body, 0) < 0) return body;
  const reader = new Reader(body);
  const locals = reader.list(() => ({ count: reader.number(), type: reader.number() }));
  const firstLocal = locals.reduce((sum, { count }) => sum + count, parameters);
  const code = instructions(circuit, firstLocal);
  locals.push({ count: INPUT_COUNT + circuit.gates.length, type: V128 });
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

export function spliceCircuit(binary: Uint8Array, circuit: Circuit): Uint8Array<ArrayBuffer> {
  const module = new Reader(binary);
  module.offset = HEADER_BYTES;
  let parametersByType: number[] = [];
  let types: number[] = [];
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
    else if (id === CODE_SECTION) {
      const bodies = section.list((index) => spliceBody(section.sized(), parametersByType[types[index]], circuit));
      const code = joined([encoded(bodies.length), ...bodies.flatMap((body) => [encoded(body.length), body])]);
      return joined([binary.subarray(0, start), encoded(code.length), code, binary.subarray(module.offset)]);
    }
  }
}
