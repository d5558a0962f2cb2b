import assert from 'node:assert/strict';
import { CellsBuilder } from '../../../../src/core/life/cells/CellsBuilder';
import { type Cells, quadtreeOf, sameCells } from '../../../../src/core/life/cells/tree';
import { Auto } from '../../../../src/core/life/engines/auto/Auto';
import { TWO_STATES } from '../../../../src/core/life/engines/auto/pairs';
import { MemoryCapError } from '../../../../src/core/life/engines/CellModel';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { HashLife } from '../../../../src/core/life/engines/hashlife/HashLife';
import { Tiles } from '../../../../src/core/life/engines/tiles/Tiles';
import { finish } from '../../../../src/core/life/engines/work';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { Timeline } from '../../../../src/core/life/simulation/Timeline';
import { GLIDER, TestGame } from '../../../support/lifeGame';
import { positionOf } from '../../../support/positions';
import { rect } from '../../../support/TestSession';
import { soupCells } from '../engines/support';

/** A blinker in each of `side` x `side` tiles. */
function blinkers(side: number): Cells {
  const builder = new CellsBuilder();
  for (let tile = 0; tile < side * side; tile++)
    builder.addRun(32 * (tile % side) + 9, 32 * Math.floor(tile / side) + 9, 3);
  return builder.build();
}

describe('The memory cap of a board', () => {
  const { Instance } = WebAssembly;
  let memories: WebAssembly.Memory[];
  const megabytes = (some: WebAssembly.Memory[]) =>
    some.reduce((sum, { buffer }) => sum + buffer.byteLength / 2 ** 20, 0);

  beforeEach(() => {
    memories = [];
    WebAssembly.Instance = class extends Instance {
      constructor(...args: ConstructorParameters<typeof Instance>) {
        super(...args);
        memories.push(this.exports.memory as WebAssembly.Memory);
      }
    };
  });
  afterEach(() => (WebAssembly.Instance = Instance));

  const run = (side: number) => {
    const board = { edges: 'dead', width: 32 * side, height: 32 * side } as const;
    const test = new TestGame([], { cells: blinkers(side), board }, 64);
    test.game.run();
    test.clock.pass(1000);
    return test;
  };

  it('covers the search for a period, which gives way to the run', () => {
    const test = run(300);
    assert.deepEqual([test.warnings, test.game.phase, memories.length], [[], 'running', 2]);
    assert.ok(megabytes(memories) <= 64, `${megabytes(memories)} MB`);
  });

  it('leaves that search room for a pattern of some size', () => {
    assert.deepEqual(run(40).frame.outcome, { kind: 'repeats', period: 2, moves: false });
  });

  it('covers both engines while Auto changes over', () => {
    // One cell grows into a solid square, which outgrows tiles.
    const setup = { rule: parseRule('B12345678/S012345678'), board: ENDLESS, generation: 0n, maxMemoryMb: 1 };
    const auto = finish(Auto.of(TWO_STATES, positionOf([[0, 0]]).cells, setup, 1.5));
    const tiles = auto['engine'];
    while (auto.engineName === 'tiles') auto.advance(1n, () => true);
    assert.ok(tiles.memoryMb > 0.9 && tiles.memoryMb + auto['engine'].memoryMb <= 1.5);
    auto.advance(2000n - auto.generation);
    assert.equal(auto.population(), 4001n ** 2n);
  });

  it('is not passed by an engine that is loading', () => {
    const setup = { ...positionOf([]), maxMemoryMb: 100, loadingMemoryMb: 0.5 };
    const cells = soupCells(1, 2048);
    assert.throws(() => finish(Tiles.of(quadtreeOf(cells), setup)), MemoryCapError);
    assert.throws(() => finish(HashLife.ofCells(cells, setup)), MemoryCapError);
  });
});

describe('Checkpoints', () => {
  const small = positionOf(GLIDER);

  /** Records generations of a pattern as if the run had become it, and returns how often it was copied. */
  function record(timeline: Timeline, cells: Cells, from: bigint, count: number): number {
    const model = createModel({ ...small, cells, generation: from }, { engine: 'tiles' });
    const copy = model.copyCells.bind(model);
    let copies = 0;
    for (let i = 0; i < count; i++) {
      model.advance(1n);
      model.copyCells = () => (copies++, copy());
      timeline.record(model, 50);
    }
    return copies;
  }

  it('resume once a pattern that was too large to copy has shrunk', () => {
    const huge = blinkers(260);
    const timeline = new Timeline(small, 5n, 2 ** 26, () => 0);
    assert.ok(record(timeline, huge, 0n, 30) <= 7);
    assert.equal(timeline.bytes, 0);
    record(timeline, small.cells, 30n, 30);
    assert.equal(timeline.before(60n).generation, 59n);
  });

  for (const engine of ['tiles', 'hashlife'] as const) {
    it(`are copied from ${engine} in many slices, between which the generation can be drawn`, () => {
      const model = createModel({ ...small, cells: soupCells(1, 2048) }, { engine });
      const timeline = new Timeline(small, 5n, 2 ** 26, () => 0);
      model.advance(1n);
      timeline.record(model, 50, () => true);
      let slices = 0;
      for (; !timeline.finishCheckpoint(() => true); slices++) {
        assert.equal(timeline.bytes, 0);
        model.draw({ left: 0n, top: 0n, columns: 64, rows: 64, scale: 1 });
      }
      assert.ok(slices >= 8, `${slices} slices`);
      const oracle = createModel({ ...small, cells: soupCells(1, 2048) }, { engine: 'tiles' });
      oracle.advance(1n);
      assert.ok(sameCells(timeline.before(2n).cells, oracle.cells()));
    });
  }

  it('begin once a large start has shrunk', () => {
    const cells = soupCells(1, 5500);
    const timeline = new Timeline({ ...small, cells }, 1n, 2 ** 26, () => 0);
    record(timeline, small.cells, 0n, 30);
    assert.equal(timeline.before(30n).generation, 29n);
  });

  it('come close together again once they have become cheap', () => {
    let [time, costMs] = [0, 100];
    const timeline = new Timeline(small, 5n, 2 ** 26, () => (time += costMs));
    record(timeline, small.cells, 0n, 10);
    costMs = 0;
    record(timeline, small.cells, 10n, 50);
    assert.equal(timeline.before(60n).generation, 59n);
  });

  it('are not pushed out by one that is larger than their cap', () => {
    const timeline = new Timeline(small, 5n, 20_000, () => 0);
    record(timeline, small.cells, 0n, 10);
    record(timeline, randomCells(rect(0, 0, 512, 512), 0.4, 1), 10n, 10);
    assert.equal(timeline.before(20n).generation, 10n);
  });
});
