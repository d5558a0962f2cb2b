import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { NO_CELLS } from '../../../../src/core/life/cells/tree';
import { snapshotOf } from '../../../../src/core/life/engines/snapshot';
import { DEFAULT_BOARD, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { explain, explanationAt, neighbourOffsets, whyUnexplained } from '../../../../src/core/life/render/explain';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule, parseRuleOrName } from '../../../../src/core/life/rules/parseRule';
import { hasMarks, type Rule } from '../../../../src/core/life/rules/rule';
import { picture, type Points, referenceStep, sorted } from '../../../support/reference';
import {
  boundedBoards,
  generationsRules,
  markedRules,
  stateCases,
  twoStateRules,
} from '../../../support/stateArbitraries';
import { stateStep } from '../../../support/stateReference';

function explainAll(points: Points, rule: Rule, board: LifeBoard, columns: number, rows: number) {
  const cells = cellsFromPoints(points);
  const all = explain(snapshotOf(cells, 0n), { left: 0n, top: 0n, columns, rows, scale: 0 }, rule, board);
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

  it('tells of dying cells and of walls', () => {
    const ageing = explainAll(
      [
        [0, 0, 1],
        [1, 0, 2],
        [2, 0, 1],
      ],
      parseRule('/2/3'),
      DEFAULT_BOARD,
      3,
      2,
    );
    assert.deepEqual([ageing(1, 0).fate, ageing(1, 1)], ['ages', { neighbours: 2, fate: 'born' }]);
    const walled = explainAll(
      [
        [0, 0, 6],
        [1, 0, 3],
        [2, 0, 5],
        [2, 1, 2],
      ],
      parseRule('LifeHistory'),
      DEFAULT_BOARD,
      3,
      2,
    );
    assert.deepEqual(
      [0, 1, 2].map((x) => walled(x, 0).fate),
      ['wall', 'walledOff', 'loneliness'],
    );
  });

  it('says why it shows nothing under other families', () => {
    const viewport = { left: 0n, top: 0n, columns: 1, rows: 1, scale: 0 };
    const reasons = {
      Bugs: /wider counts/,
      WireWorld: /which states/,
      LifeInvestigator: /which states/,
      Codd: /not found/,
    };
    for (const [name, reason] of Object.entries(reasons)) {
      const rule = parseRuleOrName(name);
      assert.match(whyUnexplained(rule), reason);
      assert.equal(explain(snapshotOf(NO_CELLS, 0n), viewport, rule, DEFAULT_BOARD), undefined);
    }
    assert.equal(whyUnexplained(LIFE), undefined);
  });

  it('foretells the live cells of any part of any board, with states and with B0', () => {
    const rules = fc.oneof(twoStateRules, generationsRules, markedRules.filter(hasMarks));
    const property = fc.property(
      stateCases(rules, boundedBoards(9)),
      fc.nat(2),
      fc.nat(1),
      ({ rule, board, points }, inset, time) => {
        const [width, height] = [board.width || 9, board.height || 9];
        const [left, top] = [inset % width, (inset >> 1) % height];
        const viewport = { left: BigInt(left), top: BigInt(top), columns: width - left, rows: height - top, scale: 0 };
        const all = explain(snapshotOf(cellsFromPoints(points), BigInt(time)), viewport, rule, board);
        const foretold = [...all.keys()]
          .filter((index) => ['born', 'survives'].includes(explanationAt(all, index).fate))
          .map((index) => [left + (index % viewport.columns), top + Math.floor(index / viewport.columns)]);
        const alive = stateStep(points, rule, board, BigInt(time))
          .filter(([, , state]) => (hasMarks(rule) ? state % 2 : state) === 1)
          .filter(([x, y]) => x >= left && x < width && y >= top && y < height);
        assert.deepEqual(
          foretold,
          alive.map(([x, y]) => [x, y]),
        );
      },
    );
    fc.assert(property, { seed: 2, numRuns: 200 });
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
