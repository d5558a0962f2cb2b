// The colours of densities, ages and trails, under the theme.
import { hexOf } from '../../../core/life/render/colours';
import { PLAIN_LEVEL } from '../../../core/life/render/shades';
import type { Colour } from '../../../core/life/rules/rule';
import { JUST_BORN, JUST_DIED, OLDEST } from '../watch/Afterglow';
import { partsOf, pixelOfParts } from './dots';
import type { Palette } from './palette';

/** The faintest dot must still be seen. */
const LEAST_OPACITY = 0.33;
/** How far the densest dot goes from its own colour towards that of text. */
const MOST_EMPHASIS = 0.7;
const TRAIL_OPACITY = { fresh: 0.6, faded: 0.2 };
/** How far up the ages, which double, a cell has the plain colour. */
const PLAIN_AGE = 0.4;

function mixed(from: Colour, to: Colour, share: number): Colour {
  const [red, green, blue] = from.map((part, index) => Math.round(part + (to[index] - part) * share));
  return [red, green, blue];
}

/** Works a table out once for each theme. */
function byTheme<Table>(make: (palette: Palette) => Table): (palette: Palette) => Table {
  const tables = new WeakMap<Palette, Table>();
  return (palette) => {
    const table = tables.get(palette) ?? make(palette);
    tables.set(palette, table);
    return table;
  };
}

/** By the value of a dot in an `Afterglow`. */
export const ageColours = byTheme((palette): Colour[] => {
  const [young, plain, old] = [palette.newborn, palette.alive, palette.old].map(partsOf);
  return Array.from({ length: OLDEST + 1 }, (_, value) => {
    const level = Math.log(Math.max(value - JUST_BORN, 0) + 1) / Math.log(OLDEST - JUST_BORN + 1);
    return level < PLAIN_AGE
      ? mixed(young, plain, level / PLAIN_AGE)
      : mixed(plain, old, (level - PLAIN_AGE) / (1 - PLAIN_AGE));
  });
});

export const ageFills = byTheme((palette) => ageColours(palette).map(hexOf));

export function trailOpacity(value: number): number {
  const { fresh, faded } = TRAIL_OPACITY;
  return faded + ((fresh - faded) * value) / JUST_DIED;
}

/** By the value of a dot in an `Afterglow`. All but trails are clear. */
export const trailPixels = byTheme((palette) => {
  const colour = partsOf(palette.dying);
  return new Uint32Array(256).map((_, value) =>
    value > 0 && value <= JUST_DIED ? pixelOfParts(colour, trailOpacity(value)) : 0,
  );
});

const shadedTables = byTheme(() => new WeakMap<readonly Colour[], Uint32Array[]>());

/** For each colour in turn, the pixel of each shade. With no bits for shades, that is the colour itself. */
export function shadedPixels(palette: Palette, colours: readonly Colour[], bits: number): Uint32Array {
  const byBits = shadedTables(palette).get(colours) ?? [];
  shadedTables(palette).set(colours, byBits);
  const highest = (1 << bits) - 1;
  return (byBits[bits] ??= new Uint32Array(colours.length << bits).map((_, index) => {
    const [colour, level] = [colours[index >> bits], bits === 0 ? PLAIN_LEVEL : (index & highest) / highest];
    if (level <= PLAIN_LEVEL) return pixelOfParts(colour, LEAST_OPACITY + ((1 - LEAST_OPACITY) * level) / PLAIN_LEVEL);
    // Where colours tell states or ages apart, they must stay as they are.
    const emphasis = colours.length > 1 ? 0 : (MOST_EMPHASIS * (level - PLAIN_LEVEL)) / (1 - PLAIN_LEVEL);
    return pixelOfParts(mixed(colour, partsOf(palette.text), emphasis));
  }));
}

export const plainColours = byTheme((palette) => [partsOf(palette.alive)]);
