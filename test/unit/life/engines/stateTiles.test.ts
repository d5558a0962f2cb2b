import assert from 'node:assert/strict';
import fc from 'fast-check';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { anyBoards, nearRules, stateCases } from '../../../support/stateArbitraries';
import { stateRun } from '../../../support/stateReference';

describe('State tiles', () => {
  it('agree with the reference', () => {
    fc.assert(
      fc.property(
        stateCases(nearRules, fc.oneof(anyBoards(5), anyBoards(40))),
        fc.bigInt(0n, 1n),
        ({ rule, board, points }, generation) => {
          const model = createModel({ cells: cellsFromPoints(points), rule, board, generation }, { engine: 'tiles' });
          model.advance(6n);
          assert.deepEqual(statePointsOf(model.cells()), stateRun(points, rule, board, 6, generation));
        },
      ),
      { seed: 1, numRuns: 30, endOnFailure: true },
    );
  });
});
