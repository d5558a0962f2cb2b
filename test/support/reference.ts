// The plain implementation that the engines are compared with: a set of squares, and a count for each.
import type { LifeBoard } from '../../src/core/life/geometry/board';
import type { LifeLikeRule } from '../../src/core/life/rules/rule';

export type Points = [x: number, y: number][];

/** Distinct points in reading order, as `pointsOf` gives them. */
export function sorted(points: Points): Points {
  const distinct = new Map(points.map(([x, y]) => [`${x},${y}`, [x + 0, y + 0] as [number, number]]));
  return [...distinct.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

export function referenceStep(points: Points, rule: LifeLikeRule, board: LifeBoard): Points {
  const blocks = new Map<string, { x: number; y: number; bits: number }>();
  for (const [cellX, cellY] of points) {
    for (let bit = 0; bit < 9; bit++) {
      let x = cellX - ((bit % 3) - 1);
      let y = cellY - (Math.floor(bit / 3) - 1);
      if (board.edges === 'wrap') [x, y] = [(x + board.width) % board.width, (y + board.height) % board.height];
      if (board.edges === 'dead' && (x < 0 || y < 0 || x >= board.width || y >= board.height)) continue;
      const block = blocks.get(`${x},${y}`) ?? { x, y, bits: 0 };
      block.bits |= 1 << bit;
      blocks.set(`${x},${y}`, block);
    }
  }
  return sorted([...blocks.values()].filter(({ bits }) => rule.table[bits]).map(({ x, y }) => [x, y]));
}

export function referenceRun(points: Points, rule: LifeLikeRule, board: LifeBoard, generations: number): Points {
  let current = sorted(points);
  for (let i = 0; i < generations; i++) current = referenceStep(current, rule, board);
  return current;
}

/** Points from a picture, in which `O` is alive. */
export function picture(...rows: string[]): Points {
  return rows.flatMap((row, y) => [...row].flatMap((square, x): Points => (square === 'O' ? [[x, y]] : [])));
}
