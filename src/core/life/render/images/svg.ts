import { TooLargeError } from '../../../common/errors';
import { hexOf } from '../colours';
import { arrowPath } from './arrows';
import { hexagonPath } from './hexagons';
import { inkAt, type InkedDots } from './inks';
import { GRID, INK, type Layout, PAPER, rowHeightOf } from './layout';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MAX_RUNS = 1_000_000;

/** XML cannot hold control characters or half a surrogate pair, even escaped, so those become spaces. */
function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** By place in the palette: each hexagon of that colour, or one rectangle for each run of such dots in a row. */
function cellPaths(inked: InkedDots, { viewport, hexagonal }: Layout): string[] {
  const { columns, rows } = viewport;
  const runs = inked.palette.map((): string[] => []);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns;) {
      const [start, ink] = [column, inkAt(inked, columns, column, row)];
      do column++;
      while (!hexagonal && column < columns && inkAt(inked, columns, column, row) === ink);
      if (ink === PAPER) continue;
      runs[ink].push(hexagonal ? hexagonPath(viewport, start, row) : `M${start} ${row}h${column - start}v1H${start}z`);
      count++;
    }
    if (count > MAX_RUNS) {
      throw new TooLargeError('the pattern has too much detail for an SVG; export a PNG or a smaller area');
    }
  }
  return runs.map((path) => path.join(''));
}

function gridPath({ viewport, hexagonal }: Layout): string {
  const { columns, rows } = viewport;
  const hexagonOf = (_: unknown, dot: number): string =>
    hexagonPath(viewport, dot % columns, Math.floor(dot / columns));
  if (hexagonal) return Array.from({ length: columns * rows }, hexagonOf).join('');
  const upright = Array.from({ length: columns + 1 }, (_, x) => `M${x} 0v${rows}`);
  const level = Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}h${columns}`);
  return [...upright, ...level].join('');
}

/** The paths count in dots, and one transform scales them to the pixels of the PNG. */
export function makeSvg(inked: InkedDots, layout: Layout, title = ''): Uint8Array {
  const { pitch, line, width, height, hexagonal } = layout;
  const scale = hexagonal ? `${pitch / 2} ${(rowHeightOf(layout) / 3).toFixed(6)}` : pitch;
  const colour = (place: number): string => hexOf(inked.palette[place]);
  const stroke = `stroke="${colour(GRID)}" stroke-width="${((hexagonal ? 2.5 : 1) / pitch).toFixed(4)}" stroke-linecap="square"`;
  const arrows = arrowPath(inked, layout);
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    title && `<title>${escapeText(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${colour(PAPER)}"/>`,
    `<g transform="translate(${line / 2} ${line / 2}) scale(${scale})">`,
    ...cellPaths(inked, layout).map(
      (path, ink) =>
        (path || ink === INK) && `<path ${ink === INK ? 'id="cells" ' : ''}fill="${colour(ink)}" d="${path}"/>`,
    ),
    arrows && `<path id="arrows" fill="${colour(PAPER)}" d="${arrows}"/>`,
    line > 0 && `<path id="grid" fill="none" ${stroke} d="${gridPath(layout)}"/>`,
    '</g>',
    '</svg>\n',
  ];
  return new TextEncoder().encode(lines.filter(Boolean).join('\n'));
}
