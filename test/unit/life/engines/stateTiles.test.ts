import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { drawCells } from '../../../../src/core/life/cells/draw';
import { drawTreeStates } from '../../../../src/core/life/cells/drawStates';
import { oddPopulation } from '../../../../src/core/life/cells/states';
import { translate } from '../../../../src/core/life/cells/transform';
import { type Cells, quadtreeOf } from '../../../../src/core/life/cells/tree';
import { MemoryCapError } from '../../../../src/core/life/engines/CellModel';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { seamsOf } from '../../../../src/core/life/engines/stateTiles/seams';
import { StateTiles } from '../../../../src/core/life/engines/stateTiles/StateTiles';
import { finish } from '../../../../src/core/life/engines/work';
import { ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { squareOnBoard } from '../../../../src/core/life/geometry/topology';
import { buildTree } from '../../../../src/core/life/rules/buildTree';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { NearRule, TreeRule } from '../../../../src/core/life/rules/rule';
import { treeOf } from '../../../../src/core/life/rules/treeOf';
import { anyBoards, boundedBoards, markedRules, nearRules, stateSoup } from '../../../support/stateArbitraries';
import { type StatePoints, stateRun } from '../../../support/stateReference';
import { assertHolds, GLIDER, moved, repeatedBlocks, soupCells } from './support';

const VIEW = { left: -50n, top: -50n, columns: 130, rows: 130, scale: 0 };
const near = (name: string) => parseRule(name) as NearRule;
const [BRAIN, HISTORY] = [near('/2/3'), near('LifeHistory')];
const between = (min: number, max: number) => fc.integer({ min, max });
const soupOf = (seed: number, states: number, side: number) => cellsFromPoints(stateSoup(seed, states, ENDLESS, side));

function loading(cells: Cells, rule: NearRule, changes = {}) {
  return StateTiles.of(quadtreeOf(cells), { rule, board: ENDLESS, generation: 0n, maxMemoryMb: 256, ...changes });
}

const modelOf = (cells: Cells, rule: NearRule, changes = {}) => finish(loading(cells, rule, changes));

function assertHoldsStates(model: StateTiles, cells: Cells, viewport = VIEW): void {
  assertHolds(model, cells, viewport);
  if (!model.states) return;
  assert.deepEqual(model.states.draw(viewport), drawTreeStates(quadtreeOf(cells), viewport));
  assert.equal(model.states.oddPopulation(), oddPopulation(cells));
}

function assertAgrees(rule: NearRule, board: LifeBoard, points: StatePoints, steps: number[], generation = 0n): void {
  const model = modelOf(cellsFromPoints(points), rule, { board, generation });
  for (const step of steps) {
    points = stateRun(points, rule, board, step, model.generation);
    model.advance(BigInt(step));
    assertHoldsStates(model, cellsFromPoints(points));
  }
}

function asTree(rule: NearRule, tree = treeOf(rule)): TreeRule {
  return { family: 'tree', name: 'Tree', states: rule.states, neighbourhood: 'moore', tree, digest: '1', styles: {} };
}

describe('tiles of bytes', () => {
  const steps = fc.array(between(0, 3), { minLength: 2, maxLength: 3 });

  it('agree with the reference over random rules, small boards and steps', () => {
    const boards = fc.oneof(anyBoards(3), anyBoards(12));
    fc.assert(
      fc.property(nearRules, boards, fc.nat(), steps, fc.bigInt(0n, 3n), (rule, board, seed, steps, generation) =>
        assertAgrees(rule, board, stateSoup(seed, rule.states, board, 8), steps, generation),
      ),
      { seed: 1, numRuns: 120 },
    );
  });

  it('agree where the edges cut through tiles, or lie along theirs, and most squares sleep', () => {
    const side = fc.constantFrom(31, 32, 33, 48, 64, 65);
    const boards = fc.tuple(boundedBoards(30), side, side).map(([board, width, height]) => {
      const even = (length: number): number => (board.edges === 'klein' && board.shift ? length & ~1 : length);
      return {
        ...board,
        width: board.width && even(width),
        height: board.height && even(board.edges === 'sphere' ? width : height),
      };
    });
    const isNearCorner = (value: number): boolean => (value + 3) % 32 < 6;
    fc.assert(
      fc.property(nearRules, boards, fc.nat(), (rule, board, seed) => {
        const soup = stateSoup(seed, rule.states, board, 6);
        assertAgrees(
          rule,
          board,
          soup.filter(([x, y]) => isNearCorner(x) && isNearCorner(y)),
          [1, 3],
        );
      }),
      { seed: 2, numRuns: 30 },
    );
  });

  it('agree on marks in soups of a few states each, where the rarer births happen', () => {
    const palettes = fc.array(between(2, 25), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(markedRules, palettes, fc.nat(), (rule, palette, seed) => {
        const soup = stateSoup(seed, palette.length + 1, ENDLESS, 10);
        const points = soup.map(([x, y, state]): StatePoints[number] => [x, y, palette[state - 1] % rule.states || 1]);
        assertAgrees(rule, ENDLESS, points, [1, 1]);
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  it('come to the same cells by a kernel and by the tree of its rule, over a long run', () => {
    for (const name of ['B36/S23', '/2/3', '345/2/4', '2/13/5V', 'LifeHistory', 'B2-a/S12Super', 'LifeInvestigator']) {
      const rule = near(name);
      const board = { edges: 'klein', width: 150, height: 97, twisted: 'width' };
      const start = translate(soupOf(4, Math.min(rule.states, 6), 60), 30n, 30n);
      const [byKernel, byTree] = [rule, asTree(rule)].map((each) => modelOf(start, each, { board }));
      for (const model of [byKernel, byTree]) model.advance(300n);
      assert.ok(byKernel.population() > 0n, name);
      assertHoldsStates(byTree, byKernel.cells());
    }
  });

  it('run a tree of 256 states', () => {
    const add = (sum: number, state: number, input: number): number => (sum + state * (2 * input + 1)) % 256;
    const decide = (sum: number, next: { [state: number]: number }): void => {
      for (let state = 0; state < 256; state++) next[state] = (sum + state) % 256;
    };
    const rule = asTree({ ...LIFE, states: 256 }, buildTree({ states: 256, neighbours: 8, start: 0, add, decide }));
    assertAgrees(rule, ENDLESS, stateSoup(5, 256, ENDLESS, 8), [1, 2]);
  });

  it('cover the rim of any board with seams, once and as the topology says', () => {
    fc.assert(
      fc.property(
        boundedBoards(9).filter(({ width, height }) => width * height > 0),
        (board) => {
          const covered = seamsOf(board).flatMap(({ first, downwards, length, rim, rimStep }) =>
            Array.from({ length: Number(length) }, (_, index) => {
              const i = BigInt(index);
              const place = { x: rim.x + i * rimStep.x, y: rim.y + i * rimStep.y };
              const square = downwards ? { x: first.x, y: first.y + i } : { x: first.x + i, y: first.y };
              assert.deepEqual(square, squareOnBoard(board, place));
              return `${place.x},${place.y}`;
            }),
          );
          const rimSquares = board.edges === 'dead' ? 0 : 2 * (board.width + board.height) + 4;
          assert.deepEqual([covered.length, new Set(covered).size], [rimSquares, rimSquares]);
          assert.ok(seamsOf(board).length <= 12);
        },
      ),
      { seed: 6, numRuns: 300 },
    );
  });

  it('take a glider over the twisted edge of the largest board, in a few tiles', () => {
    const board = { edges: 'klein', width: 1_000_000, height: 1_000_000, twisted: 'width' };
    const model = modelOf(cellsFromPoints(moved(GLIDER, 100, 999_990)), LIFE, { board, maxMemoryMb: 1 });
    model.advance(40_000n);
    const mirrored = moved(GLIDER, 10_100, 9_990).map(([x, y]): [number, number] => [999_999 - x, y]);
    assertHoldsStates(model, cellsFromPoints(mirrored));
    assert.ok(model.memoryMb < 0.5);
  });

  it('run a tube far along its endless side', () => {
    const [board, far] = [{ edges: 'wrap', width: 40, height: 0 } as const, 10n ** 30n + 7n];
    const points = stateSoup(7, 3, board, 6).filter(([x]) => x > 33);
    const model = modelOf(translate(cellsFromPoints(points), 0n, far), BRAIN, { board });
    model.advance(9n);
    assertHoldsStates(model, translate(cellsFromPoints(stateRun(points, BRAIN, board, 9)), 0n, far));
  });

  it('draw this generation, its states and the one before, at any place and scale', () => {
    const rule = near('2345/34/9');
    const before = stateRun(stateSoup(8, rule.states, ENDLESS, 70, 0.3), rule, ENDLESS, 1);
    const after = stateRun(before, rule, ENDLESS, 1);
    const anyPlace = fc.constantFrom(0n, -20n, 1001n, 2n ** 40n - 9n, -(2n ** 70n) - 30n, 10n ** 30n);
    fc.assert(
      fc.property(anyPlace, anyPlace, between(-40, 5), between(-40, 5), between(1, 90), (x, y, dx, dy, columns) => {
        const [previous, current] = [before, after].map((points) => translate(cellsFromPoints(points), x, y));
        const model = modelOf(previous, rule);
        assert.equal(model.drawPrevious(VIEW), undefined);
        model.advance(1n);
        for (const scale of [0, 1, 2, 3, 4, 5, 6, 7, 11, 40, 71, 120]) {
          const [left, top] = [(x >> BigInt(scale)) + BigInt(dx), (y >> BigInt(scale)) + BigInt(dy)];
          const viewport = { left, top, columns, rows: 50, scale };
          const lowest = new Uint8Array(columns * 50);
          for (const [dotX, dotY, state] of after) {
            const column = Number(((x + BigInt(dotX)) >> BigInt(scale)) - left);
            const dot = Number(((y + BigInt(dotY)) >> BigInt(scale)) - top) * columns + column;
            if (column >= 0 && column < columns) lowest[dot] = Math.min(lowest[dot] || 255, state);
          }
          assertHolds(model, current, viewport);
          assert.deepEqual(model.states?.draw(viewport), lowest);
          assert.deepEqual(model.drawPrevious(viewport), drawCells(previous, viewport));
        }
      }),
      { seed: 9, numRuns: 12 },
    );
  });

  it('draw a small view of many tiles', () => {
    const cells = soupOf(10, 3, 300);
    assertHoldsStates(modelOf(cells, BRAIN), cells, { left: -21n, top: 30n, columns: 40, rows: 9, scale: 1 });
  });

  it('skip ahead once everything sleeps, or the board repeats', () => {
    const blinker = cellsFromPoints([0, 1, 2].map((x): [number, number] => [x, 0]));
    const [sleeper, follower] = [modelOf(blinker, HISTORY), modelOf(blinker, HISTORY)];
    sleeper.advance(10n ** 30n + 1n);
    follower.advance(3n);
    assertHoldsStates(sleeper, follower.cells());

    const board = { edges: 'klein', width: 11, height: 7, twisted: 'width' } as const;
    const [lap, points] = [4 * 11 * 14, GLIDER.map(([x, y]): StatePoints[number] => [x, y, 1])];
    const [leaper, walker] = [0, 1].map(() => modelOf(cellsFromPoints(points), HISTORY, { board }));
    leaper.advance(BigInt(lap) * 10n ** 30n + 5n);
    walker.advance(BigInt(lap + 5));
    assert.ok(leaper.repeats && !walker.repeats);
    assertHoldsStates(leaper, walker.cells());
  });

  it('can pause while they load and within one generation, and show only whole generations', () => {
    const cells = soupCells(11, 2048);
    const model = createModel({ cells, rule: BRAIN, board: ENDLESS, generation: 0n }, { engine: 'tiles' });
    const follower = modelOf(cells, BRAIN);
    const whole = { left: -2n, top: -2n, columns: 260, rows: 260, scale: 3 };
    const calls = [0, 0, 0];
    while (model.generation < 2n) {
      calls[Number(model.generation)]++;
      model.advance(2n - model.generation, () => true);
      const previous = model.drawPrevious(whole);
      if (follower.generation < model.generation) follower.advance(1n);
      if (previous) assert.deepEqual(previous, follower.drawPrevious(whole));
      if (model.generation > 0n) assert.deepEqual(model.states?.draw(whole), follower.states?.draw(whole));
    }
    assert.ok(calls[0] > 10 && calls[1] > 1, calls.join());
    assertHolds(model, follower.cells(), whole);
  });

  it('hold a whole generation at every pause, while they free and make tiles', () => {
    const start = soupOf(12, 3, 40);
    const [model, follower] = [modelOf(start, BRAIN), modelOf(start, BRAIN)];
    let pauses = 0;
    for (; model.generation < 300n; pauses++) {
      model.advance(300n - model.generation, () => true);
      follower.advance(model.generation - follower.generation);
      assertHoldsStates(model, follower.cells());
    }
    assert.ok(pauses > 3);
  });

  it('stop at the cap with the last whole generation, each time they are asked', () => {
    const [start, rule] = [soupOf(13, 3, 30), near('12/12/3')];
    const [model, follower] = [modelOf(start, rule, { maxMemoryMb: 0.5 }), modelOf(start, rule)];
    for (let attempt = 0; attempt < 2; attempt++) {
      assert.throws(() => model.advance(10n ** 9n), new MemoryCapError(0.5));
      assert.ok(model.generation > 100n && model.memoryMb <= 0.5);
      follower.advance(model.generation - follower.generation);
      assertHoldsStates(model, follower.cells());
    }
  });

  it('refuse a pattern or a tree that does not fit under the cap, and a state that the rule lacks', () => {
    assert.throws(() => modelOf(repeatedBlocks(25), HISTORY, { maxMemoryMb: 4 }), MemoryCapError);
    assert.throws(() => modelOf(soupCells(14, 1024), HISTORY, { loadingMemoryMb: 2 }), MemoryCapError);
    assert.throws(() => modelOf(soupOf(14, 2, 4), near('JvN29'), { maxMemoryMb: 0.1 }), MemoryCapError);
    assert.throws(() => modelOf(cellsFromPoints([[0, 0, 9]]), HISTORY), /LifeHistory has no state 9/);
  });
});
