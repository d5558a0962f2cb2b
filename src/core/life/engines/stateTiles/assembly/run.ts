// Advances the tiles that are awake.
import { allow, budget, spend } from '../../wasm/assembly/budget';
import { HALF } from './layout';
import { makeRoom } from './pool';
import { stepTile } from './step';
import { firstAwake, takeAwake } from './wake';

/** The half of each tile that holds the current generation. */
export let phase: u32 = 0;
/** Set while a generation is partly computed, and so the previous one is spoilt. */
export let midway = false;
/** Set once nothing is awake: from then on, the two phases alternate for ever. */
export let settled = false;

/** Returns how many generations it completed before it settled or ran out of budget or memory. */
export function run(generations: i32, allowance: i32): i32 {
  allow(allowance);
  let done = 0;
  while (done < generations && !settled) {
    while (firstAwake(phase) != 0) {
      if (budget <= 0 || !makeRoom()) return done;
      midway = true;
      stepTile(takeAwake(phase), phase);
    }
    midway = false;
    flip();
    settled = firstAwake(phase) == 0;
    spend(1);
    done++;
  }
  return done;
}

/** Advances a settled board by one generation. */
export function flip(): void {
  phase ^= HALF;
}
