import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { drawCells } from '../../../../src/core/life/cells/draw';
import { DEFAULT_BOARD, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { explain, explanationAt, neighbourOffsets } from '../../../../src/core/life/render/explain';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { Rule } from '../../../../src/core/life/rules/rule';
import { picture, type Points, referenceStep, sorted } from '../../../support/reference';

function explainAll(points: Points, rule: Rule, board: LifeBoard, columns: number, rows: number) {
  const cells = cellsFromPoints(points);
  const all = explain((part) => drawCells(cells, part), { left: 0n, top: 0n, columns, rows, scale: 0 }, rule, board);
  return (x: number, y: number) => explanationAt(all, y * columns + x);
}

describe('Explain', () => {
  it('gives the count and the reason', () => {
    const at = explainAll(picture('OOO..O', 'OO'), LIFE, DEFAULT_BOARD, 8, 4);
    assert.deepEqual(at(0, 0), { neighbours: 3, fate: 'survives' });
    assert.deepEqual(at(1, 0), { neighbours: 4, fate: 'overcrowding' });
    assert.deepEqual(at(5, 0), { neighbours: 0, fate: 'loneliness' });
    assert.deepEqual(at(2, 1), { neighbours: 3, fate: 'born' });
    assert.deepEqual(at(0, 2), { neighbours: 2, fate: 'staysEmpty' });
  });

  it('calls a death between two surviving counts neither lonely nor crowded', () => {
    assert.equal(explainAll(picture('OO', 'OO'), parseRule('B3/S24'), DEFAULT_BOARD, 2, 2)(0, 0).fate, 'unsuited');
  });

  it('knows each neighbourhood', () => {
    assert.deepEqual(
      ['B3/S23', 'B2/S34H', 'B2/S1V'].map((name) => neighbourOffsets(parseRule(name)).length),
      [8, 6, 4],
    );
  });

  it('foretells the next generation under any rule and edges', () => {
    const rules = fc.constantFrom('B3/S23', 'B36/S125', 'B2/S34H', 'B13/S2V', 'B2-a/S12');
    const side = fc.integer({ min: 1, max: 7 });
    const points = fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 30 });
    const property = fc.property(
      rules,
      fc.constantFrom('dead', 'wrap'),
      side,
      side,
      points,
      (name, edges, width, height, any) => {
        const [rule, board] = [parseRule(name), { edges, width, height }];
        const start = sorted(any.filter(([x, y]) => x < width && y < height));
        const at = explainAll(start, rule, board, width, height);
        const squares = Array.from({ length: width * height }, (_, i): Points[0] => [i % width, Math.floor(i / width)]);
        const foretold = squares.filter(([x, y]) => ['born', 'survives'].includes(at(x, y).fate));
        assert.deepEqual(foretold, referenceStep(start, rule, board));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
