// Which colour each dot of a picture has. Where it lies, and in what shape, is a matter for the layout.
import { type Bitmap, dotAt, type StateMap } from '../../geometry/viewport';
import type { Colour, Rule } from '../../rules/rule';
import { coloursOn, distance } from '../colours';
import { type Direction, stateStyles } from '../stateStyles';
import { GRID, INK, PALETTE, PAPER } from './layout';

/** The colours of all the frames of a picture. */
export interface Inks {
  /** At most `MAX_COLOURS`. `PAPER` and `GRID` have their usual places. */
  readonly palette: readonly Colour[];
  /** By state: its place in the palette. */
  readonly places: Uint8Array;
  /** By state. */
  readonly arrows: readonly (Direction | undefined)[];
}

/** The dots of one frame. */
export interface InkedDots extends Inks {
  readonly dots: Bitmap;
  /** Absent if every cell is in state 1. */
  readonly states?: StateMap;
}

/** Of a GIF, and of a PNG with a palette. */
const MAX_COLOURS = 256;

export function stateOfDot({ dots, states }: InkedDots, columns: number, column: number, row: number): number {
  return states ? states[row * columns + column] : Number(dotAt(dots, columns, column, row));
}

/** A dot's place in the palette. */
export function inkAt(inked: InkedDots, columns: number, column: number, row: number): number {
  return inked.places[stateOfDot(inked, columns, column, row)];
}

function mostAlike(states: readonly number[], colours: readonly Colour[]): [kept: number, merged: number] {
  const pairs = states.flatMap((a, index) => states.slice(index + 1).map((b): [number, number] => [a, b]));
  const gap = ([a, b]: [number, number]): number => distance(colours[a], colours[b]);
  return pairs.reduce((best, pair) => (gap(pair) < gap(best) ? pair : best));
}

/** `present` lists the states that the picture has, if that is known. */
export function inksFor(rule: Rule, present?: readonly number[]): Inks {
  const styles = stateStyles(rule);
  if (!styles) return { palette: PALETTE, places: Uint8Array.of(PAPER, INK), arrows: [] };
  const colours = coloursOn(
    PALETTE[PAPER],
    styles.map(({ colour }) => colour),
  );
  const states = (present ?? [...styles.keys()]).filter((state) => state > 1 && state < styles.length);
  const palette: Colour[] = [PALETTE[PAPER], colours[1], PALETTE[GRID]];
  const places = new Uint8Array(styles.length).fill(INK, 1, 2);
  // All 256 states and the grid are one colour too many.
  const [kept, merged] = palette.length + states.length > MAX_COLOURS ? mostAlike(states, colours) : [];
  for (const state of states)
    places[state] = state === merged && kept ? places[kept] : palette.push(colours[state]) - 1;
  return { palette, places, arrows: styles.map(({ arrow }) => arrow) };
}
