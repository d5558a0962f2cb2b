// Carries colours that were chosen for one board over to another, which may be light where the first was dark.
import type { Colour } from '../rules/rule';

export const BLACK: Colour = [0, 0, 0];
export const WHITE: Colour = [255, 255, 255];

/** A colour keeps the contrast that it had with its own board, as far as that lies between these two. */
export const LEAST_CONTRAST = 1.6;
const FULL_CONTRAST = 3;
/** Colours that are this far apart in red, green and blue are easy to tell apart, and must not come this close. */
const [CLEAR_DISTANCE, CLOSE_DISTANCE] = [60, 25];
/** A colour's hue is plain to see if its strongest part is at least this. */
const HUE_SHOWS_FROM = 170;
/** Each nudge moves a colour this share of the way to black or white. */
const NUDGE = 0.04;
const MAX_NUDGES = 12;

function mapParts(colour: Colour, change: (part: number, index: number) => number): Colour {
  return [change(colour[0], 0), change(colour[1], 1), change(colour[2], 2)];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  return mapParts(from, (part, index) => Math.round(part + (to[index] - part) * share));
}

export function distance(a: Colour, b: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

export function hexOf(colour: Colour): string {
  return `#${colour.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

export function fromHex(rgb: number): Colour {
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

function luminance(colour: Colour): number {
  const [red, green, blue] = mapParts(colour, (part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG has it, from 1 to 21. */
export function contrast(a: Colour, b: Colour): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Black or white, whichever shows better on the colour. */
export function inkOn(colour: Colour): Colour {
  return contrast(colour, BLACK) >= contrast(colour, WHITE) ? BLACK : WHITE;
}

/** Swaps light for dark and keeps the hue, so that what stood out still does. */
function mirrored(colour: Colour): Colour {
  const [most, least] = [Math.max(...colour), Math.min(...colour)];
  const top = 255 - least;
  // A pale colour would turn so nearly black that its hue could not be seen.
  const lift = top > 0 && top < HUE_SHOWS_FROM ? ((most - least) / top) * (HUE_SHOWS_FROM / top - 1) * 0.5 : 0;
  return mapParts(colour, (part) => Math.round((part + top - most) * (1 + lift)));
}

/** Colours go by state, so the first is the board that they were chosen for. In the result it is `board`. */
export function coloursOn(board: Colour, colours: readonly Colour[]): Colour[] {
  const [ink, shown] = [inkOn(board), [board]];
  const isOpposite = ink !== inkOn(colours[0]);
  for (const own of colours.slice(1)) {
    const wanted = Math.min(Math.max(contrast(own, colours[0]), LEAST_CONTRAST), FULL_CONTRAST);
    const room = shown.map((_, state) => (distance(own, colours[state]) >= CLEAR_DISTANCE ? CLOSE_DISTANCE : 0));
    let colour = isOpposite ? mirrored(own) : own;
    while (contrast(colour, board) < wanted) colour = mix(colour, ink, NUDGE);
    // Gaining contrast must not make it look like another state.
    let apart: Colour | undefined = colour;
    for (let nudges = 0; apart && isCrowded(apart, shown, room); nudges++)
      apart = nudges < MAX_NUDGES ? mix(apart, ink, NUDGE) : undefined;
    shown.push(apart ?? colour);
  }
  return shown;
}

function isCrowded(colour: Colour, others: readonly Colour[], room: readonly number[]): boolean {
  return others.some((other, index) => distance(colour, other) < room[index]);
}
