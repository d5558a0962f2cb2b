import { bitCount } from '../../common/bits';
import type { LifeBoard } from '../geometry/board';
import { squareOnBoard } from '../geometry/topology';
import { type Bitmap, dotAt, type Viewport } from '../geometry/viewport';
import { CENTRE_BIT, NEIGHBOUR_BITS } from '../rules/lifeLike';
import type { LifeLikeRule } from '../rules/rule';

/** `unsuited` is a death with neither too few nor too many neighbours, under a rule such as B3/S24 or B2/S2a. */
export const FATES = ['staysEmpty', 'born', 'survives', 'loneliness', 'overcrowding', 'unsuited'] as const;
export type Fate = (typeof FATES)[number];

/** A byte a square of a viewport, in reading order. `explanationAt` unpacks it. */
export type Explanation = Uint8Array;

export function explanationAt(explanation: Explanation, index: number): { neighbours: number; fate: Fate } {
  return { neighbours: explanation[index] & 15, fate: FATES[explanation[index] >> 4] };
}

/** Where a square's neighbours lie under this rule. */
export function neighbourOffsets(rule: LifeLikeRule): [dx: number, dy: number][] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8]
    .filter((bit) => (NEIGHBOUR_BITS[rule.neighbourhood] >> bit) & 1)
    .map((bit) => [(bit % 3) - 1, Math.floor(bit / 3) - 1]);
}

/** The packed explanation of each configuration of 3 x 3 squares. */
function explainConfigurations({ table, neighbourhood }: LifeLikeRule): Uint8Array {
  const count = (configuration: number): number => bitCount(configuration & NEIGHBOUR_BITS[neighbourhood]);
  const surviving = [...table.keys()]
    .filter((configuration) => configuration & CENTRE_BIT && table[configuration])
    .map(count);
  const [fewest, most] = surviving.length > 0 ? [Math.min(...surviving), Math.max(...surviving)] : [0, 8];
  const fate = (configuration: number): Fate => {
    if (!(configuration & CENTRE_BIT)) return table[configuration] ? 'born' : 'staysEmpty';
    if (table[configuration]) return 'survives';
    return count(configuration) < fewest ? 'loneliness' : count(configuration) > most ? 'overcrowding' : 'unsuited';
  };
  return table.map((_, configuration) => count(configuration) | (FATES.indexOf(fate(configuration)) << 4));
}

/** Explains each square of a viewport of scale 0 that lies on the board. */
export function explain(
  draw: (viewport: Viewport) => Bitmap,
  viewport: Viewport,
  rule: LifeLikeRule,
  board: LifeBoard,
): Explanation {
  const { columns, rows } = viewport;
  const stride = columns + 2;
  // The viewport and a rim of one square, drawn in nine parts because on a torus the rim may come from the far side.
  const padded = new Uint8Array(stride * (rows + 2));
  const spans = (length: number): [start: number, length: number][] => [
    [-1, 1],
    [0, length],
    [length, 1],
  ];
  for (const [y, height] of spans(rows)) {
    for (const [x, width] of spans(columns)) {
      const corner = squareOnBoard(board, { x: viewport.left + BigInt(x), y: viewport.top + BigInt(y) });
      if (!corner) continue;
      const part = draw({ left: corner.x, top: corner.y, columns: width, rows: height, scale: 0 });
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          padded[(y + row + 1) * stride + x + column + 1] = Number(dotAt(part, width, column, row));
        }
      }
    }
  }

  const configurations = explainConfigurations(rule);
  return new Uint8Array(columns * rows).map((_, index) => {
    const corner = Math.floor(index / columns) * stride + (index % columns);
    let configuration = 0;
    for (let bit = 0; bit < 9; bit++) configuration |= padded[corner + Math.floor(bit / 3) * stride + (bit % 3)] << bit;
    return configurations[configuration];
  });
}
