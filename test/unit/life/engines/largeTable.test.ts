import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { createModel, ENGINES } from '../../../../src/core/life/engines/createModel';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { nextInTree } from '../../../../src/core/life/rules/decisionTree';
import { parseRuleFile } from '../../../../src/core/life/rules/files/parseRuleFile';
import type { TreeRule } from '../../../../src/core/life/rules/rule';
import { stateSoup } from '../../../support/stateArbitraries';
import { sortedStates, type StatePoints } from '../../../support/stateReference';

const STATES = 200;
const RING = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
const all = Array.from({ length: STATES }, (_, state) => state);

/** A cell's state picks the neighbour that it copies. A tree that saw the centre only last would have to recall all eight. */
const TEXT = [
  `@TABLE\nn_states:${STATES}\nneighborhood:Moore\nsymmetries:none`,
  ...RING.flatMap((name, at) => [
    `var ${name}={${all.join()}}`,
    `var to${name}={${all.filter((state) => state > 0 && state % 8 === at).join()}}`,
  ]),
  ...RING.map((name) => `to${name},${RING.join()},${name}`),
].join('\n');
const OFFSETS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

function step(points: StatePoints): StatePoints {
  const states = new Map(points.map(([x, y, state]) => [`${x},${y}`, state]));
  return sortedStates(
    points.map(([x, y, state]) => [x, y, states.get(`${x + OFFSETS[state % 8][0]},${y + OFFSETS[state % 8][1]}`) ?? 0]),
  );
}

describe('A table whose states look at different neighbours', () => {
  let rule: TreeRule;
  before(() => void (rule = parseRuleFile(TEXT, 'Copy')));

  it('gets a tree that looks at the centre first', () => {
    assert.equal(rule.tree.centreFirst, true);
    assert.equal(
      nextInTree(rule.tree, (dx, dy) => (dx === 0 && dy === 0 ? 11 : 100 + dx + 10 * dy)),
      111,
    );
  });

  for (const engine of ENGINES) {
    it(`runs on ${engine}`, () => {
      const start = stateSoup(1, STATES, ENDLESS, 50, 1);
      const model = createModel({ cells: cellsFromPoints(start), rule, board: ENDLESS, generation: 0n }, { engine });
      model.advance(5n);
      const expected = [1, 2, 3, 4, 5].reduce(step, start);
      assert.ok(expected.length > 500);
      assert.deepEqual(statePointsOf(model.cells()), expected);
    });
  }
});
