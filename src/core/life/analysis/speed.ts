import type { Motion } from './cellList';
import { greatestCommonDivisor } from './periods';

/**
 * A speed as people say it, in lowest terms: "c/4 diagonal", "2c/5" or "(2,1)c/6". c is one square a generation, and a
 * speed with no direction is orthogonal. Undefined for what stays in its place.
 */
export function speedOf({ period, dx, dy }: Motion): string | undefined {
  const divisor = [Math.abs(dx), Math.abs(dy), period].reduce(greatestCommonDivisor);
  const [minor, major] = [Math.abs(dx) / divisor, Math.abs(dy) / divisor].sort((a, b) => a - b);
  if (major === 0) return undefined;
  const time = period === divisor ? 'c' : `c/${period / divisor}`;
  if (minor !== 0 && minor !== major) return `(${major},${minor})${time}`;
  return `${major === 1 ? '' : major}${time}${minor === 0 ? '' : ' diagonal'}`;
}
