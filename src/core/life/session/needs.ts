// What an intent cannot do without. Where that is missing, the intent is answered with the reason.
import type { Intent, Notice } from './protocol/messages';

const NEEDS_CELLS: readonly Intent['type'][] = [
  'cut',
  'delete',
  'lift',
  'turn',
  'paste',
  'pick',
  'fill',
  'advance',
  'placeAt',
];
export const LOCKED = 'Only the start position can be edited. Press Reset, or Continue from here.';

const NEEDS_RULE: readonly Intent['type'][] = ['step', 'run', 'goTo', 'identify', 'census', 'advance'];
export const NO_RULE: Notice = { kind: 'remark', text: 'That needs the rule, which this board does not have.' };

export function needsCells({ type }: Intent): boolean {
  return NEEDS_CELLS.includes(type);
}

export function needsRule({ type }: Intent): boolean {
  return NEEDS_RULE.includes(type);
}

/** These edit the document in any phase. */
export function needsWriting({ type }: Intent): boolean {
  return type === 'classicBoard' || type === 'setNotes';
}
