// A PNG of one pixel a cell.
import { ENDLESS } from '../geometry/board';
import { ORIGIN } from '../geometry/rect';
import { decodePng, lightnessOf, type Png, TRANSPARENT } from './bytes/png';
import { CellCollector } from './syntax/CellCollector';
import { Notes } from './syntax/Notes';
import { notAPattern, PatternError } from './syntax/PatternError';
import { extentOf, makeLifeReading, type Reading } from './syntax/reading';

/** The shares of dark pixels up to which they are the cells, and from which they are the background. */
const [DARK_CELLS, DARK_BACKGROUND] = [0.6, 0.75];
const MIN_ENLARGEMENT = 3;

export function readPicture(bytes: Uint8Array): Reading {
  const png = decodePng(bytes);
  const { width, height } = png;
  const notices = png.isAnimated ? ['The picture is animated, and only its first frame was read.'] : [];
  const alive = liveColour(png, notices);
  const live = new Uint8Array(width * height);
  png.forEachPixel((x, y, colour) => (live[y * width + x] = Number(colour === alive)));

  const collector = new CellCollector(ORIGIN, ENDLESS);
  let scale = divisor(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      collector.addWord(x, y, live[at]);
      if (scale > 1 && x > 0 && live[at] !== live[at - 1]) scale = divisor(scale, x);
      if (scale > 1 && y > 0 && live[at] !== live[at - width]) scale = divisor(scale, y);
    }
  }
  if (scale >= MIN_ENLARGEMENT && live.includes(0) && live.includes(1))
    notices.push(`The picture looks enlarged ${scale} times, but each pixel was read as a square.`);
  return { ...makeLifeReading(collector.build(), new Notes()), notices, extent: extentOf(width, height) };
}

function divisor(a: number, b: number): number {
  return b === 0 ? a : divisor(b, a % b);
}

/** Undefined if no pixel is alive. */
function liveColour(png: Png, notices: string[]): number | undefined {
  const { width, height } = png;
  const tallies: { colour: number; count: number; atEdge: boolean }[] = [];
  png.forEachPixel((x, y, colour) => {
    let tally = tallies.find((each) => each.colour === colour);
    if (!tally && tallies.push((tally = { colour, count: 0, atEdge: false })) > 2)
      throw notAPattern(
        'the picture has more than two colours, as a photograph has; a pattern needs one pixel a cell, in two colours',
      );
    tally.count++;
    tally.atEdge ||= x === 0 || y === 0 || x === width - 1 || y === height - 1;
  });
  const seen = tallies.filter(({ colour }) => colour !== TRANSPARENT);
  seen.sort((a, b) => lightnessOf(a.colour) - lightnessOf(b.colour));
  if (seen.length < tallies.length) return seen.at(0)?.colour;
  const [dark, light] = [seen[0], seen.at(1)];
  if (!light && lightnessOf(dark.colour) > 0.5) return undefined;
  if (!light && width * height <= 4) return dark.colour;
  if (!light)
    throw new PatternError('the picture is all of one dark colour, so it is not plain whether it is full or empty');

  const share = dark.count / (width * height);
  const isFramed = !light.atEdge && width * height > 16;
  if (!dark.atEdge || (!isFramed && share <= DARK_CELLS)) return dark.colour;
  if (!isFramed && (share < DARK_BACKGROUND || width * height <= 16))
    throw new PatternError(
      'it is not plain whether the dark or the light pixels are alive; give the picture a margin of its background',
    );
  notices.push('The background is dark, so the light pixels were read as the cells.');
  return light.colour;
}
