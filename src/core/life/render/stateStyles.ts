// What each state of a rule is called, and how it is shown.
import type { Colour, Rule, StateStyles } from '../rules/rule';
import { fromHex, mix } from './colours';

export type Direction = NonNullable<NonNullable<StateStyles['arrows']>[number]>;

export interface StateStyle {
  readonly name: string;
  /** On a board in the colour of state 0. `coloursOn` carries it over to another. */
  readonly colour: Colour;
  readonly arrow?: Direction;
}

type Listed = readonly (readonly [name: string, rgb: number])[];

const DARK_BOARD = 0x242424;
const ALIVE = 0x6cb8ff;
/** Dying cells pass through these. */
const EMBERS = [0xb87030, 0xa03850, 0x4c4080].map(fromHex);
const MAX_NAME_LENGTH = 60;

// Live states are bright, and the marks that they leave are dim.
const HISTORY: Listed = [
  ['empty', DARK_BOARD],
  ['alive', ALIVE],
  ['trail', 0x35486e],
  ['alive, on a mark', 0xffb0c8],
  ['mark', 0x783038],
  ['alive, marked at the start', 0xffe890],
  ['wall', 0x858585],
];

const SUPER: Listed = [
  ...HISTORY,
  ['alive, on a second mark', 0xd8a0ff],
  ['second mark', 0x703c98],
  ['alive, line A', 0x58e070],
  ['trail of line A', 0x2c6030],
  ['alive, line B', 0x40e0d8],
  ['trail of line B', 0x1c6068],
  ['alive, without a trail', 0xf4f4f4],
  ['label that fades at once', 0x985838],
  ['alive, colour A', 0xff8870],
  ['label that fades when touched', 0x805868],
  ['alive, colour B', 0xffa820],
  ['cycling label A', 0x787030],
  ['alive, colour C', 0xff68d0],
  ['cycling label B', 0x587880],
  ['alive, colour D', 0xb8f040],
  ['cycling label C', 0x6058a8],
  ['alive, colour E', 0xb0ffd8],
  ['label that cycles when touched', 0x505050],
  ['alive, colour F', 0xf0d020],
];

// "On" states count as live neighbours.
const INVESTIGATOR: Listed = [
  ['empty', DARK_BOARD],
  ['alive', ALIVE],
  ['killer, on', 0xff6058],
  ['killer, off', 0x983030],
  ['fixed, on', 0xeeeeee],
  ['fixed, off', 0x686868],
  ['blinking killer, on', 0xff80e0],
  ['blinking killer, off', 0x883878],
  ['breeder, on', 0x58e070],
  ['breeder, off', 0x2c7038],
  ['blinking, on', 0xf0d040],
  ['blinking, off', 0x807020],
  ['blinking breeder, on', 0x40e0d8],
  ['blinking breeder, off', 0x1c7078],
  ['inverter', 0x7060e8],
  ['catalyst', 0xb0b098],
  ['catalyst and killer', 0xc08878],
  ['on for empty squares', 0xffa020],
  ['on for live cells', 0xc8a8ff],
  ['blinking, on for empty squares', 0xa86018],
  ['blinking, on for live cells', 0x6878a8],
];

const LISTS: Partial<Record<Rule['family'], Listed>> = { history: HISTORY, super: SUPER, investigator: INVESTIGATOR };

/** For states of which nothing is known. Later ones are these again, paler or dimmer. */
const DISTINCT = [
  ...[ALIVE, 0xff9838, 0x58d068, 0xf05868, 0xb888ff, 0xf0dc50],
  ...[0x38d0c8, 0xff90d8, 0xa87848, 0xe8e8e8, 0x5068e0, 0x889828],
];
const GOLDEN_RATIO = 0.618034;

function distinctColour(state: number): Colour {
  if (state === 0) return fromHex(DARK_BOARD);
  const round = Math.floor((state - 1) / DISTINCT.length);
  const base = fromHex(DISTINCT[(state - 1) % DISTINCT.length]);
  const share = round === 0 ? 0 : 0.2 + 0.35 * ((round * GOLDEN_RATIO) % 1);
  return mix(base, fromHex(round % 2 === 1 ? DARK_BOARD : 0xf0e8ff), share);
}

function ageingStyle(state: number, states: number): StateStyle {
  if (state < 2) return { name: HISTORY[state][0], colour: fromHex(HISTORY[state][1]) };
  const [age, ages] = [state - 1, states - 2];
  const way = ages === 1 ? 0.4 : (2 * (age - 1)) / (ages - 1);
  const colour = way < 1 ? mix(EMBERS[0], EMBERS[1], way) : mix(EMBERS[1], EMBERS[2], way - 1);
  return { name: ages === 1 ? 'dying' : `dying ${age} of ${ages}`, colour };
}

function styleOf(rule: Rule, state: number): StateStyle {
  const listed = LISTS[rule.family]?.[state];
  if (listed) return { name: listed[0], colour: fromHex(listed[1]) };
  if (rule.family === 'generations' || rule.family === 'range') return ageingStyle(state, rule.states);
  const { names, colours, arrows }: StateStyles = rule.family === 'tree' ? rule.styles : {};
  const arrow = arrows?.[state];
  return {
    name: names?.[state]?.slice(0, MAX_NAME_LENGTH) || (state === 0 ? 'empty' : `state ${state}`),
    colour: colours?.[state] ?? distinctColour(state),
    ...(arrow && { arrow }),
  };
}

/** By state, from 0. Absent under a rule of two states, which is shown in the plain game's colours. */
export function stateStyles(rule: Rule): StateStyle[] | undefined {
  return rule.states > 2 ? Array.from({ length: rule.states }, (_, state) => styleOf(rule, state)) : undefined;
}
