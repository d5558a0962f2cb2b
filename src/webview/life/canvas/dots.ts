import { lowestBit } from '../../../core/common/bits';
import { type Bitmap, type StateMap, type Viewport, wordsPerRow } from '../../../core/life/geometry/viewport';
import type { Colour } from '../../../core/life/rules/rule';
import type { Box } from './camera';
import type { StateInks } from './stateInks';

export function forEachDot(bitmap: Bitmap, columns: number, visit: (column: number, row: number) => void): void {
  const words = wordsPerRow(columns);
  for (let index = 0; index < bitmap.length; index++) {
    const [first, row] = [(index % words) * 32, Math.floor(index / words)];
    for (let word = bitmap[index]; word !== 0; word &= word - 1) visit(first + lowestBit(word), row);
  }
}

// One scratch canvas serves every call, since a new one for each frame would keep the garbage collector busy.
const scratch = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
let image = new ImageData(1, 1);
let imageSources: readonly unknown[] | undefined;
const pixelValues = new Map<string, number>();

/** Lets the canvas read the colour, since a theme may spell it in any way that CSS allows. */
function pixelValue(context: CanvasRenderingContext2D, colour: string): number {
  let value = pixelValues.get(colour);
  if (value === undefined) {
    imageSources = undefined;
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    pixelValues.set(colour, (value = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0]));
  }
  return value;
}

/** The colour as an `ImageData` holds it. */
export function pixelOfParts([red, green, blue]: Colour, opacity = 1): number {
  return new Uint32Array(Uint8ClampedArray.of(red, green, blue, opacity * 255).buffer)[0];
}

/** The colour in red, green and blue. */
export function partsOf(colour: string): Colour {
  const [red, green, blue] = new Uint8Array(Uint32Array.of(scratch ? pixelValue(scratch, colour) : 0).buffer);
  return [red, green, blue];
}

/** One colour for all dots, or for each that of its state. */
export type DotColours = string | { readonly states: StateMap; readonly inks: StateInks };

/** `plain` serves under a rule of two states. */
export function dotColours(inks: StateInks | undefined, states: StateMap | undefined, plain: string): DotColours {
  return inks && states ? { states, inks } : (inks?.fills[1] ?? plain);
}

/** `index` counts dots in reading order. */
export function colourOfDot(colours: DotColours, index: number): string {
  return typeof colours === 'string' ? colours : colours.inks.fills[colours.states[index]];
}

/** Paints a bitmap as plain squares, stretched over `box`. Hexagons this small are laid as bricks. */
export function paintDots(
  context: CanvasRenderingContext2D,
  dots: Bitmap,
  columns: number,
  box: Box,
  colours: DotColours,
  hexagonal = false,
): void {
  if (!scratch) return;
  const value = typeof colours === 'string' ? pixelValue(scratch, colours) : 0;
  paintPixels(context, { columns, rows: dots.length / wordsPerRow(columns) }, box, hexagonal, (pixels) => {
    if (typeof colours === 'string') return forEachDot(dots, columns, (x, y) => (pixels[y * columns + x] = value));
    const [states, values] = [colours.states, colours.inks.pixels];
    for (let index = 0; index < states.length; index++) pixels[index] = values[states[index]];
  });
}

/** As `paintDots`, for dots that `fill` gives their colours, as an `ImageData` holds them. They start clear. It is not called
 * if the last call had the same `sources`, as it has while the view glides over one picture. */
export function paintPixels(
  context: CanvasRenderingContext2D,
  { columns, rows }: Pick<Viewport, 'columns' | 'rows'>,
  box: Box,
  hexagonal: boolean | undefined,
  fill: (pixels: Uint32Array) => void,
  sources?: readonly unknown[],
): void {
  if (!scratch) return;
  if (image.width !== columns || image.height !== rows) {
    image = new ImageData(columns, rows);
    Object.assign(scratch.canvas, { width: columns, height: rows });
  }
  if (!sources?.every((source, index) => source === imageSources?.[index])) {
    fill(new Uint32Array(image.data.buffer).fill(0));
    scratch.putImageData(image, 0, 0);
  }
  imageSources = sources;
  context.imageSmoothingEnabled = false;
  if (!hexagonal) return context.drawImage(scratch.canvas, box.x, box.y, box.width, box.height);
  const [lean, height] = [box.width / columns / 2, box.height / rows];
  for (let row = 0; row < rows; row++) {
    const [x, y] = [box.x - Math.floor(row * lean), box.y + Math.floor(row * height)];
    context.drawImage(scratch.canvas, 0, row, columns, 1, x, y, box.width, box.y + Math.floor((row + 1) * height) - y);
  }
}
