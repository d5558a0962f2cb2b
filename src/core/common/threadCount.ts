/** The most that a setting or an option may ask for. */
export const MAX_THREAD_COUNT = 256;

/** One core is left for the editor, unless the setting gives a number. */
export function threadsFor(setting: unknown, cores: number): number {
  const wanted = typeof setting === 'number' ? Math.floor(setting) : 0;
  return wanted >= 1 ? Math.min(wanted, MAX_THREAD_COUNT) : Math.max(1, cores - 1);
}
