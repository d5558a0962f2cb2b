import type { Viewport } from '../../../core/life/geometry/viewport';
import type { Picture } from '../../../core/life/render/frame';
import { listDots, unpackValues } from '../../../core/life/render/packedDots';
import type { Colour } from '../../../core/life/rules/rule';
import { JUST_DIED } from '../watch/Afterglow';
import type { Box } from './camera';
import { paintPixels } from './dots';
import { placeOfDot } from './hexagons';
import type { Scene } from './scene';
import { ageColours, plainColours, shadedPixels, trailOpacity, trailPixels } from './tones';

/** A trail's mark is this share of a square's side, so that it is not taken for a cell. */
const TRAIL_SIDE = 0.5;

/** The colours that dots can have, and which each has: its own, or else the same as all others. */
function coloursOf(
  { inks, display, glow, palette }: Scene,
  { states }: Picture,
): [readonly Colour[], Uint8Array | number] {
  if (inks) return [inks.colours, states ?? 1];
  return display?.ages && glow ? [ageColours(palette), glow] : [plainColours(palette), 0];
}

/** Paints cells that are too small for shapes as one image, with their densities, ages and trails. */
export function paintTones(context: CanvasRenderingContext2D, scene: Scene, picture: Picture, box: Box): void {
  const { viewport, alive, shades } = picture;
  const { display, glow, palette, camera } = scene;
  const bits = shades?.bits ?? 0;
  const [colours, colourOf] = coloursOf(scene, picture);
  const table = shadedPixels(palette, colours, bits);
  const trails = display?.trails && trailPixels(palette);
  const fill = (pixels: Uint32Array): void => {
    const dots = listDots(alive, viewport.columns);
    const shadeOf = shades ? unpackValues(shades, dots.length) : new Uint8Array(dots.length);
    if (trails && glow) for (let dot = 0; dot < glow.length; dot++) pixels[dot] = trails[glow[dot]];
    for (let i = 0; i < dots.length; i++) {
      const colour = typeof colourOf === 'number' ? colourOf : colourOf[dots[i]];
      pixels[dots[i]] = table[(colour << bits) | shadeOf[i]];
    }
  };
  paintPixels(context, viewport, box, camera.hexagonal, fill, [picture, table, trails, glow]);
}

/** For squares that are large enough for shapes. */
export function paintTrails(context: CanvasRenderingContext2D, scene: Scene, { columns }: Viewport, box: Box): void {
  const { display, glow, camera, palette, lineWidth } = scene;
  if (!display?.trails || !glow) return;
  const side = Math.round(camera.size * TRAIL_SIDE);
  const inset = Math.round((camera.size + (camera.hexagonal ? 0 : lineWidth) - side) / 2);
  context.fillStyle = palette.dying;
  glow.forEach((value, dot) => {
    if (value === 0 || value > JUST_DIED) return;
    const [x, y] = placeOfDot(camera, box, dot % columns, Math.floor(dot / columns));
    context.globalAlpha = trailOpacity(value);
    context.fillRect(x + inset, y + inset, side, side);
  });
  context.globalAlpha = 1;
}
