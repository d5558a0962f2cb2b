import assert from 'node:assert/strict';
import { describeAlignment, ORIENTATIONS } from '../../../../src/core/life/analysis/compare/alignment';
import { describeCounts, difference } from '../../../../src/core/life/analysis/compare/difference';
import { alignedCells, findAlignment } from '../../../../src/core/life/analysis/compare/findAlignment';
import { cellsAfter } from '../../../../src/core/life/analysis/compare/phases';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { atOrigin, translate } from '../../../../src/core/life/cells/transform';
import { type Cells, NO_CELLS } from '../../../../src/core/life/cells/tree';
import type { Position } from '../../../../src/core/life/pattern/pattern';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { latticeOf } from '../../../../src/core/life/rules/rule';
import { turnedCells } from '../../../../src/core/life/pattern/turnedCells';
import { positionOf } from '../../../support/positions';
import { picture } from '../../../support/reference';
import { GUN_RLE, patternOfText, scattered, TRILLION_CELLS, withCell } from './support';

const READ = patternOfText(GUN_RLE);
const GUN = { ...READ, cells: atOrigin(READ.cells) };
const holding = (cells: Cells, like: Position = GUN): Position => ({ ...like, cells });

/** The alignment in words, and what is left to differ. */
function explained(before: Position, after: Position): string | undefined {
  const alignment = findAlignment(before, after);
  if (!alignment) return undefined;
  const left = difference(...alignedCells(before, after, alignment));
  return `${describeAlignment(alignment, after.rule)}: ${describeCounts(left)}`;
}

describe('Lining two versions up', () => {
  it('finds the shift that a cell at the top left causes', () => {
    const after = holding(withCell(translate(GUN.cells, 3n, 1n), 0, 0));
    assert.equal(explained(GUN, after), 'moved by 3, 1: 1 added, 0 removed');
    assert.equal(explained(after, GUN), 'moved by -3, -1: 0 added, 1 removed');
  });

  it('finds it when no corner of the box tells, in small and large patterns', () => {
    for (const [count, side] of [
      [6, 6],
      [200, 30],
      [150_000, 600],
    ]) {
      const cells = cellsFromPoints(scattered(count, count, side));
      const after = withCell(withCell(translate(cells, 7n, -2n), -side - 3, -side), side + 20, side + 5);
      assert.equal(explained(holding(cells), holding(after)), 'moved by 7, -2: 2 added, 0 removed');
    }
  });

  it('finds each turn and flip, of squares and of hexagons, with states', () => {
    for (const rule of ['B3/S23', 'B2/S34H', '345/2/4'].map((name) => parseRule(name))) {
      const before = { ...GUN, rule, cells: cellsFromPoints(scattered(5, 60, 14, rule.states - 1)) };
      for (const { turns, words } of ORIENTATIONS[latticeOf(rule)]) {
        const after = withCell(translate(turnedCells(before.cells, turns, rule), 40n, 9n), 0, -30);
        assert.match(
          explained(before, holding(after, before)) ?? '',
          new RegExp(`^${words} and moved by .*: 1 added, 0 removed$`),
        );
      }
    }
  });

  it('finds a phase, in either direction, beside an edit and a turn', () => {
    const later = cellsAfter(GUN, 17n);
    assert.equal(explained(GUN, holding(later)), '17 generations later: 0 added, 0 removed');
    const [flipped, edited] = [turnedCells(later, ['clockwise'], GUN.rule), withCell(later, 60, 60)];
    assert.equal(explained(GUN, holding(edited)), '17 generations later: 1 added, 0 removed');
    assert.match(
      explained(GUN, holding(flipped)) ?? '',
      /^17 generations later, turned 90 degrees clockwise .*: 0 added, 0 removed$/,
    );
    const acorn = positionOf(picture('.O.....', '...O...', 'OO..OOO'));
    const grown = holding(translate(turnedCells(cellsAfter(acorn, 40n), ['flipVertical'], GUN.rule), 5n, 5n));
    assert.match(
      explained(grown, acorn) ?? '',
      /^40 generations earlier, flipped top to bottom .*: 0 added, 0 removed$/,
    );
  });

  it('tries a far generation that the files state', () => {
    const after = { ...holding(cellsAfter(GUN, 1000n)), generation: 1000n };
    assert.equal(explained(GUN, after), '1,000 generations later: 0 added, 0 removed');
  });

  it('follows a shift over the edge of a torus', () => {
    const points = scattered(3, 60, 16).map(([x, y]): [number, number] => [x + 8, y + 8]);
    const torus = { edges: 'wrap', width: 16, height: 16 } as const;
    const after = positionOf(
      points.map(([x, y]) => [(x + 3) % 16, (y + 1) % 16]),
      GUN.rule,
      torus,
    );
    assert.equal(explained(positionOf(points, GUN.rule, torus), after), 'moved by 3, 1: 0 added, 0 removed');
  });

  it('explains nothing that needs no explaining, or that has none', () => {
    assert.equal(explained(GUN, GUN), undefined);
    assert.equal(explained(GUN, holding(NO_CELLS)), undefined);
    assert.equal(explained(GUN, holding(withCell(withCell(GUN.cells, 24, 0), 50, 3))), undefined);
    for (let seed = 1; seed <= 3; seed++) {
      const [a, b] = [seed, -seed].map((each) => holding(cellsFromPoints(scattered(each, 150, 24))));
      assert.equal(explained(a, b), undefined);
    }
  });

  it('never expands a trillion cells', () => {
    const before = holding(TRILLION_CELLS);
    assert.equal(explained(before, holding(withCell(TRILLION_CELLS, 2, 2))), undefined);
    const moved = withCell(translate(TRILLION_CELLS, 3n, 1n), 1, 3);
    assert.equal(explained(before, holding(moved)), 'moved by 3, 1: 1 added, 0 removed');
  });
});
