import type { Snapshot } from '../engines/snapshot';
import type { LifeBoard } from '../geometry/board';
import { type Point, rectBetween, unionRect } from '../geometry/rect';
import { squareOnBoard } from '../geometry/topology';
import { dotAt, type StateMap, type Viewport } from '../geometry/viewport';

/** A square of the board, and where its state belongs in the result. */
interface RimSquare extends Point {
  readonly index: number;
}

function statesOf(source: Snapshot, viewport: Viewport): StateMap {
  if (source.states) return source.states.draw(viewport);
  const { columns, rows } = viewport;
  const dots = source.draw(viewport);
  return new Uint8Array(columns * rows).map((_, i) =>
    Number(dotAt(dots, columns, i % columns, Math.floor(i / columns))),
  );
}

/** Beyond an edge a side of the rim may come from anywhere, reversed or in pieces. Each piece is a straight line. */
function piecesOf(side: readonly RimSquare[]): RimSquare[][] {
  const pieces: RimSquare[][] = [];
  side.forEach((square, i) => {
    const before = side[i - 1] as RimSquare | undefined;
    const follows = before && (square.x - before.x) ** 2n + (square.y - before.y) ** 2n <= 1n;
    if (follows) pieces[pieces.length - 1].push(square);
    else pieces.push([square]);
  });
  return pieces;
}

/** A byte for each square of a viewport of scale 0 and of a rim of one square around it, as the board's edges join them. */
export function statesWithRim(source: Snapshot, viewport: Viewport, board: LifeBoard): StateMap {
  const { left, top, columns, rows } = viewport;
  const stride = columns + 2;
  const padded = new Uint8Array(stride * (rows + 2));
  const inside = statesOf(source, viewport);
  for (let row = 0; row < rows; row++)
    padded.set(inside.subarray(row * columns, (row + 1) * columns), (row + 1) * stride + 1);

  const squareAt = (column: number, row: number): RimSquare[] => {
    const square = squareOnBoard(board, { x: left + BigInt(column), y: top + BigInt(row) });
    return square ? [{ ...square, index: (row + 1) * stride + column + 1 }] : [];
  };
  const along = (length: number): number[] => Array.from({ length }, (_, i) => i);
  const sides = [-1, rows].flatMap((row) => [
    along(columns).flatMap((column) => squareAt(column, row)),
    squareAt(-1, row),
    squareAt(columns, row),
  ]);
  sides.push(...[-1, columns].map((column) => along(rows).flatMap((row) => squareAt(column, row))));

  for (const piece of sides.flatMap(piecesOf)) {
    const box = piece.map((square) => rectBetween(square, square)).reduce(unionRect);
    const [width, height] = [Number(box.width), Number(box.height)];
    const states = statesOf(source, { left: box.left, top: box.top, columns: width, rows: height, scale: 0 });
    for (const { x, y, index } of piece) padded[index] = states[Number(y - box.top) * width + Number(x - box.left)];
  }
  return padded;
}
