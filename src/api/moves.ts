// Moves and turns the cells of a pattern, with regard to its board.
import { crop, union } from '../core/life/cells/combine';
import { translate } from '../core/life/cells/transform';
import { describeBoard } from '../core/life/formats/syntax/describeBoard';
import { boardRect, isPlainBoard } from '../core/life/geometry/board';
import type { Turn } from '../core/life/geometry/lattice';
import { turnedCells } from '../core/life/pattern/turnedCells';
import { latticeOf } from '../core/life/rules/rule';
import { checked, type Contents } from './contents';
import { LifeError } from './LifeError';

export function moved(contents: Contents, dx: bigint, dy: bigint): Contents {
  const { cells, board, extent } = contents;
  const torus = board.edges === 'wrap' && isPlainBoard(board) ? boardRect(board) : undefined;
  if (!torus) {
    const movedExtent = extent && { ...extent, left: extent.left + dx, top: extent.top + dy };
    return checked({ ...contents, cells: translate(cells, dx, dy), extent: movedExtent });
  }
  const { width, height } = torus;
  const [x, y] = [((dx % width) + width) % width, ((dy % height) + height) % height];
  const copies = [x, x - width].flatMap((across) => [y, y - height].map((down) => translate(cells, across, down)));
  return { ...contents, cells: crop(copies.reduce(union), torus), extent: undefined };
}

/** About the square at 0,0, or else together with the whole of a bounded board. */
export function turned(contents: Contents, how: Turn): Contents {
  const { rule, board } = contents;
  const lattice = latticeOf(rule);
  if (lattice === 'triangular') throw new LifeError('refused', 'a pattern of triangles cannot be turned or flipped');
  if (board.edges !== 'none' && (lattice === 'hexagonal' || !isPlainBoard(board))) {
    const what = lattice === 'hexagonal' ? 'hexagons' : 'cells';
    throw new LifeError('refused', `${what} cannot be turned or flipped on ${describeBoard(board)}`);
  }
  const cells = turnedCells(contents.cells, [how], rule);
  if (lattice === 'hexagonal') return { ...contents, cells, extent: undefined };

  // Squares have turned about the corner of 0,0, which takes x to -1 - x.
  const isQuarter = how === 'clockwise' || how === 'anticlockwise';
  const after = board.edges !== 'none' && isQuarter ? { ...board, width: board.height, height: board.width } : board;
  const { width, height } = boardRect(after) ?? { width: 1n, height: 1n };
  const [dx, dy] = how === 'clockwise' || how === 'flipHorizontal' ? [width, 0n] : [0n, height];
  return { ...contents, board: after, cells: translate(cells, dx, dy), extent: undefined };
}
