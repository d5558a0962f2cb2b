import { type PackedSquare, ROW } from '../../engines/arena/Arena';

let parents = new Int32Array(1024);

function rootOf(cell: number): number {
  while (parents[cell] !== cell) cell = parents[cell] = parents[parents[cell]];
  return cell;
}

/** Joins a cell with the earlier ones from `from` on, as far as the square `last`. */
function joinUpTo(squares: Int32Array, cell: number, from: number, last: PackedSquare): void {
  for (let other = from; other < cell && squares[other] <= last; other++) {
    const one = rootOf(cell);
    const two = rootOf(other);
    parents[Math.max(one, two)] = Math.min(one, two);
  }
}

/** Groups cells that are within two squares of each other. They come, and each group goes, in reading order. */
export function clustersOf(squares: Int32Array): PackedSquare[][] {
  if (parents.length < squares.length) parents = new Int32Array(2 * squares.length);
  for (let cell = 0, top = 0, middle = 0, level = 0; cell < squares.length; cell++) {
    const square = squares[cell];
    parents[cell] = cell;
    while (squares[top] < square - 2 * ROW - 2) top++;
    while (squares[middle] < square - ROW - 2) middle++;
    while (squares[level] < square - 2) level++;
    joinUpTo(squares, cell, top, square - 2 * ROW + 2);
    joinUpTo(squares, cell, middle, square - ROW + 2);
    joinUpTo(squares, cell, level, square);
  }
  // A parent comes before its children, so its entry can give way to the number of its cluster.
  const clusters: PackedSquare[][] = [];
  for (let cell = 0; cell < squares.length; cell++) {
    const parent = parents[cell];
    parents[cell] = parent === cell ? clusters.push([]) - 1 : parents[parent];
    clusters[parents[cell]].push(squares[cell]);
  }
  return clusters;
}
