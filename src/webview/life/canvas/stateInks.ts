// Which colour each state has under the theme. Where a cell lies, and in what shape, is a matter for the painting.
import { coloursOn, hexOf, inkOn } from '../../../core/life/render/colours';
import type { Direction, StateStyle } from '../../../core/life/render/stateStyles';
import type { Colour } from '../../../core/life/rules/rule';

/** Each list goes by state. */
export interface StateInks {
  readonly colours: readonly Colour[];
  readonly fills: readonly string[];
  /** For an arrow or a number on the fill. */
  readonly signs: readonly string[];
  /** The fills as an `ImageData` holds them. State 0 is clear. */
  readonly pixels: Uint32Array;
  readonly arrows: readonly (Direction | undefined)[];
}

/** The host sends the same styles with every state, and a list of thumbnails has only a few different ones. */
const known = new Map<string, StateInks>();
const MAX_KNOWN = 32;

export function inksOf(styles: readonly StateStyle[], board: Colour): StateInks {
  const key = JSON.stringify([board, styles]);
  if (known.size > MAX_KNOWN) known.clear();
  const inks = known.get(key) ?? makeInks(styles, board);
  known.set(key, inks);
  return inks;
}

function makeInks(styles: readonly StateStyle[], board: Colour): StateInks {
  const colours = coloursOn(
    board,
    styles.map(({ colour }) => colour),
  );
  const bytes = Uint8Array.from(colours.flatMap((colour, state) => [...colour, state === 0 ? 0 : 255]));
  return {
    colours,
    fills: colours.map(hexOf),
    signs: colours.map((colour) => hexOf(inkOn(colour))),
    pixels: new Uint32Array(bytes.buffer),
    arrows: styles.map(({ arrow }) => arrow),
  };
}
