import { TooLargeError } from '../../../common/errors';
import type { Viewport } from '../../geometry/viewport';
import { hexOf } from '../colours';
import { inkAt, type InkedDots } from './inks';
import { GRID, INK, type Layout, PAPER } from './layout';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MAX_RUNS = 1_000_000;

/** XML cannot hold control characters or half a surrogate pair, even escaped, so those become spaces. */
function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** By place in the palette: one rectangle for each run of dots in a row that have that colour. */
function cellPaths(inked: InkedDots, { columns, rows }: Viewport): string[] {
  const runs = inked.palette.map((): string[] => []);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns;) {
      const [start, ink] = [column, inkAt(inked, columns, column, row)];
      while (column < columns && inkAt(inked, columns, column, row) === ink) column++;
      if (ink === PAPER) continue;
      runs[ink].push(`M${start} ${row}h${column - start}v1H${start}z`);
      count++;
    }
    if (count > MAX_RUNS) {
      throw new TooLargeError('the pattern has too much detail for an SVG; export a PNG or a smaller area');
    }
  }
  return runs.map((path) => path.join(''));
}

function gridPath({ columns, rows }: Viewport): string {
  const upright = Array.from({ length: columns + 1 }, (_, x) => `M${x} 0v${rows}`);
  const level = Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}h${columns}`);
  return [...upright, ...level].join('');
}

/** The paths count in dots, and one transform scales them to the pixels of the PNG. */
export function makeSvg(inked: InkedDots, { viewport, pitch, line, width, height }: Layout, title = ''): Uint8Array {
  const colour = (place: number): string => hexOf(inked.palette[place]);
  const stroke = `stroke="${colour(GRID)}" stroke-width="${(1 / pitch).toFixed(4)}" stroke-linecap="square"`;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    title && `<title>${escapeText(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${colour(PAPER)}"/>`,
    `<g transform="translate(${line / 2} ${line / 2}) scale(${pitch})">`,
    ...cellPaths(inked, viewport).map(
      (path, ink) =>
        (path || ink === INK) && `<path ${ink === INK ? 'id="cells" ' : ''}fill="${colour(ink)}" d="${path}"/>`,
    ),
    line > 0 && `<path id="grid" fill="none" ${stroke} d="${gridPath(viewport)}"/>`,
    '</g>',
    '</svg>\n',
  ];
  return new TextEncoder().encode(lines.filter(Boolean).join('\n'));
}
