// The words of the status line.
import { bitLength } from '../../../core/common/bigints';
import { grouped } from '../../../core/common/words';
import type { Point, Rect } from '../../../core/life/geometry/rect';
import { RULE_GROUPS } from '../../../core/life/rules/knownRules';
import { LIFE } from '../../../core/life/rules/lifeLike';
import type { ReadyState } from '../../../core/life/session/protocol/messages';
import type { Camera } from '../canvas/camera';

const MAX_DIGITS = 15;
const LAST_DIGITS = 6;

/** A huge number keeps its last digits, which are those that change as the pointer moves. */
function brief(value: bigint): string {
  const digits = String(value < 0n ? -value : value);
  if (digits.length <= MAX_DIGITS) return grouped(value);
  return `${value < 0n ? '-' : ''}${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}…${digits.slice(-LAST_DIGITS)}`;
}

function briefPower(value: bigint): string {
  const isPower = value > 1_000_000n && (value & (value - 1n)) === 0n;
  return isPower ? `2^${bitLength(value) - 1}` : brief(value);
}

export function describePlace({ x, y }: Point): string {
  return `x ${brief(x)}  y ${brief(y)}`;
}

export function describeArea(name: string, { left, top, width, height }: Rect): string {
  return `${name} ${brief(width)} × ${brief(height)} at ${describePlace({ x: left, y: top })}`;
}

/** As pixels to squares. */
export function describeScale({ size, scale }: Camera, ratio: number): string {
  const rounded = (value: number): string => grouped(Number(value.toFixed(value < 10 ? 1 : 0)));
  const pixels = size / ratio / 2 ** scale;
  if (pixels >= 1) return `Scale ${rounded(pixels)}:1`;
  if (pixels > 1e-6) return `Scale 1:${rounded(1 / pixels)}`;
  return `Scale 1:2^${Math.round(scale - Math.log2(size / ratio))}`;
}

/** Nothing under Life. */
export function describeRule(rule: string): string | undefined {
  if (rule === LIFE.name) return undefined;
  const title = RULE_GROUPS.flatMap(({ rules }) => rules).find(({ name }) => name === rule)?.title ?? rule;
  return title.includes(rule) ? title : `${title} (${rule})`;
}

export function describeStep({ stepSize }: ReadyState['pace']): string | undefined {
  return stepSize === 1n ? undefined : `Step size ${briefPower(stepSize)}`;
}
