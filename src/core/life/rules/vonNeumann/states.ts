// The states of von Neumann's rule and its successors. Directions count left turns from east.
import type { Colour, StateStyles } from '../rule';

export const DIRECTIONS = ['east', 'north', 'west', 'south'] as const;

/** The first of each four arrows. */
export const ORDINARY = 9;
export const SPECIAL = 17;
/** Added to an arrow to excite it. */
export const EXCITED = 4;
export const CONFLUENT = 25;
/** The first of three crossings: excited along the row, along the column, and along both. */
export const CROSSING = 29;

export function isArrow(state: number): boolean {
  return state >= ORDINARY && state < CONFLUENT;
}

export function directionOf(arrow: number): number {
  return (arrow - ORDINARY) & 3;
}

const GROWING = ['S', 'S0', 'S1', 'S00', 'S01', 'S10', 'S11', 'S000'];
const ARROWS: readonly (readonly [string, Colour])[] = [
  ['ordinary', [90, 110, 255]],
  ['excited ordinary', [20, 190, 70]],
  ['special', [235, 60, 60]],
  ['excited special', [190, 70, 230]],
];
const JUNCTIONS: readonly (readonly [string, Colour])[] = [
  ['confluent', [90, 200, 165]],
  ['confluent, excited next', [255, 140, 0]],
  ['confluent, excited', [225, 195, 0]],
  ['confluent, excited now and next', [0, 200, 220]],
  ['crossing, excited along the row', [0, 165, 200]],
  ['crossing, excited along the column', [0, 135, 175]],
  ['crossing, excited both ways', [70, 190, 255]],
];

export function stylesOf(states: number): StateStyles {
  const all: (readonly [string, Colour | undefined])[] = [
    ['empty', undefined],
    ...GROWING.map((name, i): [string, Colour] => [`under construction (${name})`, [240, 30 + 25 * i, 0]]),
    ...ARROWS.flatMap(([kind, colour]) => DIRECTIONS.map((way): [string, Colour] => [`${kind} arrow ${way}`, colour])),
    ...JUNCTIONS,
  ];
  const used = all.slice(0, states);
  return {
    names: used.map(([name]) => name),
    colours: used.map(([, colour]) => colour),
    arrows: used.map((_, state) => (isArrow(state) ? DIRECTIONS[directionOf(state)] : undefined)),
  };
}
