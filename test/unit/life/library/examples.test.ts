import assert from 'node:assert/strict';
import { identify } from '../../../../src/core/life/analysis/identify';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { libraryCards } from '../../../../src/core/life/library/cards';
import {
  CLASSICS,
  EXAMPLES,
  LIBRARY,
  libraryCells,
  libraryRule,
  summary,
} from '../../../../src/core/life/library/library';
import { RULE_GROUPS } from '../../../../src/core/life/rules/knownRules';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { StatePoints } from '../../../support/stateReference';

const startOf = (entry) => ({ cells: libraryCells(entry), rule: libraryRule(entry), board: ENDLESS, generation: 0n });

function after(start, generations: number): StatePoints {
  const model = createModel(start, { engine: 'tiles' });
  model.advance(BigInt(generations));
  return statePointsOf(model.cells());
}

/** The states of one square, from generation 0. */
function statesAt(start, x: number, y: number, generations: number): number[] {
  const model = createModel(start);
  return Array.from({ length: generations }, () => {
    const state = statePointsOf(model.cells()).find((point) => point[0] === x && point[1] === y)?.[2] ?? 0;
    model.advance(1n);
    return state;
  });
}

const timesOf = (state: number, states: number[]): number[] =>
  [...states.keys()].filter((time) => states[time] === state);

const DEMONSTRATIONS = {
  sierpinski(start) {
    const pascal: StatePoints = [];
    for (let n = 0; n <= 40; n++) for (let k = 0; k <= n; k++) if ((n & k) === k) pascal.push([2 * k - n, n, 1]);
    assert.deepEqual(after(start, 40), pascal);
  },
  'traffic-jam'(start) {
    const free = (time: number) => Array.from({ length: 8 }, (_, car) => [2 * car + time - 7, 0, 1]);
    assert.notDeepEqual(after(start, 6), free(6));
    for (const time of [7, 100]) assert.deepEqual(after(start, time), free(time));
  },
  wall(start) {
    const end = after(start, 100);
    assert.deepEqual(
      end.filter(([, , state]) => state !== 2),
      after(start, 0).filter(([, , state]) => state === 6),
    );
    assert.equal(identify({ ...start, cells: libraryCells({ rle: 'bo$2bo$3o!' }) }).kind, 'spaceship');
  },
  'wire-clock'(start) {
    assert.deepEqual(timesOf(1, statesAt(start, 8, 1, 32)), [6, 14, 22, 30]);
  },
  diodes(start) {
    assert.deepEqual(
      [1, 5].map((y) => timesOf(1, statesAt(start, 10, y, 30)).length),
      [1, 0],
    );
  },
  ant(start) {
    const antAt = (time: number) => after(start, time).find(([, , state]) => state > 1);
    const lap = (time: number) => antAt(time + 104).map((value, i) => Math.abs(value - antAt(time)[i]));
    assert.notDeepEqual(lap(9500), [2, 2, 0]);
    for (const time of [10_000, 10_051, 12_000]) assert.deepEqual(lap(time), [2, 2, 0]);
  },
  construction(start) {
    assert.deepEqual(
      after(start, 10)
        .filter(([x]) => x === 5)
        .map(([, , state]) => state),
      [10, 11, 25],
    );
  },
  crossing(start) {
    const pulses = (position) => [timesOf(13, statesAt(position, 4, 4, 12)), timesOf(16, statesAt(position, 2, 6, 12))];
    assert.deepEqual(pulses(start), [[4], [6]]);
    assert.deepEqual(pulses({ ...start, rule: parseRule('JvN29') }), [[], []]);
  },
};

describe("the library's patterns of other rules", () => {
  for (const entry of EXAMPLES) {
    it(`is right about ${entry.name}: ${summary(entry)}`, () => {
      if (entry.category === 'demonstration') return DEMONSTRATIONS[entry.id](startOf(entry));
      const { category, period = 1, dx = 0, dy = 0 } = entry;
      const found = identify(startOf(entry));
      assert.deepEqual([found.kind, found.period, found.dx, found.dy], [category, period, dx, dy]);
    });
  }

  it('come after the classics, under the heading of each family', () => {
    const cards = libraryCards();
    assert.equal(new Set(LIBRARY.map(({ id }) => id)).size, cards.length);
    assert.ok(cards.slice(0, CLASSICS.length).every(({ rule }) => rule === undefined));
    assert.deepEqual(
      [...new Set(cards.slice(CLASSICS.length).map(({ heading }) => heading))],
      RULE_GROUPS.slice(1).map(({ heading }) => heading),
    );
  });
});
