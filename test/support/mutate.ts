/** Raise it for a longer search. */
export const RUNS = Number(process.env.LIFE_FUZZ_RUNS ?? 1000);

/** Damages the bytes in one place. `pieces` are bits of their syntax, which it may put in. */
export function mutate(bytes: Buffer, pieces: readonly Buffer[], below: (limit: number) => number): Buffer {
  const from = below(bytes.length + 1);
  const other = below(bytes.length + 1);
  const inserts = [
    Buffer.alloc(0),
    Buffer.of(below(256)),
    pieces[below(pieces.length)],
    bytes.subarray(other, other + 12),
  ];
  const removed = [0, 0, 1, 1, below(10), below(bytes.length)][below(6)];
  return Buffer.concat([bytes.subarray(0, from), inserts[below(inserts.length)], bytes.subarray(from + removed)]);
}
