// An unfinished step keeps here all that it is in the middle of, and a collection keeps every slot that it names.
import { STACK } from './slot';

export let top: usize = STACK;

export function setTop(address: usize): void {
  top = address;
}

export function push(slot: u32): void {
  store<u32>(top, slot);
  top += 4;
}

export function pop(): u32 {
  return load<u32>((top -= 4));
}

/** A number is kept odd, so that it does not pass for a slot. */
export function pushNumber(value: usize): void {
  push(2 * <u32>value + 1);
}

export function popNumber(): u32 {
  return pop() >> 1;
}
