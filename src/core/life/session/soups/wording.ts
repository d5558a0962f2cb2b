import { counted, grouped } from '../../../common/words';
import type { SearchStatus } from './messages';

/** "45 s", "12 min", "3 h 5 min". */
export function describeDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${Math.floor(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${grouped(Math.floor(minutes / 60))} h ${minutes % 60} min`;
}

/** With two figures, since more would only flicker. */
export function describeRate(rate: number): string {
  const rounded = Number(rate.toPrecision(2));
  return `${rounded < 10 ? rounded : grouped(rounded)} a second`;
}

/** What follows the number of soups. */
export function describePace({ phase, rate, threads, seconds }: SearchStatus): string {
  if (phase === 'none') return '';
  if (phase === 'trying') return 'Trying the first soups…';
  if (phase === 'paused') return `Paused after ${describeDuration(seconds)}`;
  const pace = rate === undefined ? 'Searching' : describeRate(rate);
  return `${pace} on ${counted(threads, 'thread')} · ${describeDuration(seconds)}`;
}
