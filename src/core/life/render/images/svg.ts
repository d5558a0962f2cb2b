import { TooLargeError } from '../../../common/errors';
import { dotAt, type Bitmap, type Viewport } from '../../geometry/viewport';
import { GRID, INK, PALETTE, PAPER, type Layout } from './layout';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MAX_RUNS = 1_000_000;

function colour(place: number): string {
  return `#${PALETTE[place].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** XML cannot hold control characters or half a surrogate pair, even escaped, so those become spaces. */
function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** One rectangle for each run of live dots in a row. */
function livePath(bitmap: Bitmap, { columns, rows }: Viewport): string {
  const runs: string[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const start = column;
      while (column < columns && dotAt(bitmap, columns, column, row)) column++;
      if (column > start) runs.push(`M${start} ${row}h${column - start}v1H${start}z`);
    }
    if (runs.length > MAX_RUNS) {
      throw new TooLargeError('the pattern has too much detail for an SVG; export a PNG or a smaller area');
    }
  }
  return runs.join('');
}

function gridPath({ columns, rows }: Viewport): string {
  const upright = Array.from({ length: columns + 1 }, (_, x) => `M${x} 0v${rows}`);
  const level = Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}h${columns}`);
  return [...upright, ...level].join('');
}

/** The paths count in dots, and one transform scales them to the pixels of the PNG. */
export function makeSvg(bitmap: Bitmap, { viewport, pitch, line, width, height }: Layout, title = ''): Uint8Array {
  const stroke = `stroke="${colour(GRID)}" stroke-width="${(1 / pitch).toFixed(4)}" stroke-linecap="square"`;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    title && `<title>${escapeText(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${colour(PAPER)}"/>`,
    `<g transform="translate(${line / 2} ${line / 2}) scale(${pitch})">`,
    `<path id="cells" fill="${colour(INK)}" d="${livePath(bitmap, viewport)}"/>`,
    line > 0 && `<path id="grid" fill="none" ${stroke} d="${gridPath(viewport)}"/>`,
    '</g>',
    '</svg>\n',
  ];
  return new TextEncoder().encode(lines.filter(Boolean).join('\n'));
}
