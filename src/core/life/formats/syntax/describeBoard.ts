import { ENDLESS_SIDE, hasEndlessSide, isBounded, type LifeBoard } from '../../geometry/board';

/** Names a board for a message, as in "the 30 x 20 Klein bottle". */
export function describeBoard(board: LifeBoard): string {
  if (!isBounded(board)) return 'the endless board';
  const { edges, width, height, shift } = board;
  if (hasEndlessSide(board)) {
    const across = width === ENDLESS_SIDE ? `height ${height}` : `width ${width}`;
    return `the ${edges === 'wrap' ? 'tube' : 'strip'} of ${across}`;
  }
  const shapes = {
    dead: 'board',
    wrap: shift ? 'torus' : 'wrapping board',
    klein: 'Klein bottle',
    cross: 'cross-surface',
    sphere: 'sphere',
  };
  return `the ${width} x ${height} ${shift ? 'shifted ' : ''}${shapes[edges]}`;
}
