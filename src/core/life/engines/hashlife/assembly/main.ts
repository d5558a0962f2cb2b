// The exports of the HashLife module, which `hashlife/wasmExports.ts` declares for TypeScript.
import './leaves';
import { ROWS } from './slot';
import { leafOf, nodeOf } from './store';

export { setGateCount } from '../../wasm/assembly/budget';
export * from './shared';

function halfLeafAt(rows: usize, shift: u32): v128 {
  const upper = i32x4.shr_u(i32x4.shl(v128.load(rows), 16 - shift), 16);
  return v128.or(upper, i32x4.shl(i32x4.shr_u(v128.load(rows, 32), shift), 16));
}

function leafAt(x: u32, y: u32): u32 {
  return leafOf(halfLeafAt(ROWS + y * 4, x), halfLeafAt(ROWS + y * 4 + 16, x));
}

/** The node for the 32 x 32 squares in `ROWS`. It takes up to five slots. */
export function nodeOfRows(): u32 {
  return nodeOf(leafAt(0, 0), leafAt(16, 0), leafAt(0, 16), leafAt(16, 16));
}
