/** What is left of the work that the caller allowed, counted in tiles computed. Long loops stop when it runs out. */
export let budget: i32 = 0;

export function allow(work: i32): void {
  budget = work;
}

export function spend(work: i32): void {
  budget -= work;
}
