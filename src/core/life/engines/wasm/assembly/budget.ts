/** What is left of the work that the caller allowed, counted in tiles computed. Long loops stop when it runs out. */
export let budget: i32 = 0;

/** What the kernel costs with this rule's gates, where with those of Life it costs 1. */
export let ruleCost: i32 = 1;

export function setGateCount(gates: i32): void {
  ruleCost = 1 + gates / 20;
}

export function allow(work: i32): void {
  budget = work;
}

export function spend(work: i32): void {
  budget -= work;
}
