/** Time, as the platform tells it. */
export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Calls back after waiting messages have been handled, even for 0 ms. Returns the function that cancels. */
  after(ms: number, callback: () => void): () => void;
}
