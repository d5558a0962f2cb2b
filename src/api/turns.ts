// Long work shares its thread by taking it in short turns.
import { LifeError } from './LifeError';

declare const setImmediate: ((callback: () => void) => unknown) | undefined;
declare function setTimeout(callback: () => void, ms: number): unknown;

const TURN_MS = 10;

export function nextTurn(): Promise<void> {
  return new Promise((resolve) =>
    typeof setImmediate === 'function' ? setImmediate(resolve) : setTimeout(resolve, 0),
  );
}

/** Begins a turn, and gives the function that tells whether it is over. */
export function turnTimer(): () => boolean {
  const end = Date.now() + TURN_MS;
  return () => Date.now() >= end;
}

export function cancelledBy(signal: { readonly reason?: unknown }, work: string): LifeError {
  return new LifeError('cancelled', `the ${work} was cancelled`, { cause: signal.reason });
}
