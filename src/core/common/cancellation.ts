/** What core needs of the `AbortSignal` that every platform has. */
export interface CancelSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export interface Canceller {
  readonly signal: CancelSignal;
  abort(): void;
}

declare const AbortController: new () => Canceller;

export function newCanceller(): Canceller {
  return new AbortController();
}
