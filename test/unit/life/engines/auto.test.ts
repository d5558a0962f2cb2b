import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { sameCells, type Cells } from '../../../../src/core/life/cells/tree';
import { Auto } from '../../../../src/core/life/engines/auto/Auto';
import { MORE_STATES, TWO_STATES } from '../../../../src/core/life/engines/auto/pairs';
import { createModel, ENGINES } from '../../../../src/core/life/engines/createModel';
import { finish } from '../../../../src/core/life/engines/work';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { stateSoup } from '../../../support/stateArbitraries';
import { GUN, moved, positionOf, R_PENTOMINO, repeatedBlocks, soupCells } from './support';

const GUNS = cellsFromPoints(Array.from({ length: 40 }, (_, index) => moved(GUN, 50 * index, -20 * index)).flat());

/** The engines that Auto uses on its way, in order. It counts work and not time, so every machine sees the same. */
function enginesFor(cells: Cells, generations: bigint, rule = LIFE): string[] {
  const pair = rule.states === 2 ? TWO_STATES : MORE_STATES;
  const auto = finish(Auto.of(pair, cells, { rule, board: ENDLESS, generation: 0n, maxMemoryMb: 512 }));
  const used: string[] = [auto.engineName];
  while (auto.generation < generations) {
    auto.advance(generations - auto.generation, () => true);
    if (used.at(-1) !== auto.engineName) used.push(auto.engineName);
  }
  return used;
}

describe('Auto', () => {
  it('keeps a soup on tiles', () => assert.deepEqual(enginesFor(soupCells(1, 256), 5000n), ['tiles']));

  it('hands a machine to HashLife, and leaves it there', () => {
    assert.deepEqual(enginesFor(GUNS, 50_000n), ['tiles', 'hashlife']);
  });

  it('hands a leap to HashLife, even that of a chaotic start', () => {
    assert.equal(enginesFor(cellsFromPoints(R_PENTOMINO), 2n ** 60n).at(-1), 'hashlife');
  });

  it('never expands a pattern that repeats in space', () => {
    assert.deepEqual(enginesFor(repeatedBlocks(30), 1000n), ['hashlife']);
  });
});

/** WireWorld loops of many lengths, with an electron in each. */
function clocks(count: number): Cells {
  const loop = (length: number, y: number): [number, number, number][] => [
    [0, y + 1, 3],
    [length + 1, y + 1, 3],
    ...Array.from({ length }, (_, i): [number, number, number] => [i + 1, y, [2, 1][i] ?? 3]),
    ...Array.from({ length }, (_, i): [number, number, number] => [i + 1, y + 2, 3]),
  ];
  return cellsFromPoints(Array.from({ length: count }, (_, i) => loop(3 + (i % 7), 4 * i)).flat());
}

describe('Auto with more states', () => {
  it('keeps Generations and History soups on tiles', () => {
    assert.deepEqual(enginesFor(soupCells(1, 256), 512n, parseRule('345/2/4')), ['tiles']);
    assert.deepEqual(enginesFor(soupCells(1, 256), 2048n, parseRule('LifeHistory')), ['tiles']);
  });

  it('hands machines to HashLife, and leaves them there', () => {
    assert.deepEqual(enginesFor(clocks(100), 100_000n, parseRule('WireWorld')), ['tiles', 'hashlife']);
    assert.deepEqual(enginesFor(GUNS, 50_000n, parseRule('LifeHistory')), ['tiles', 'hashlife']);
  });

  it('hands a leap to HashLife, even that of a chaotic start', () => {
    assert.deepEqual(enginesFor(cellsFromPoints([[0, 0, 2]]), 2n ** 60n, parseRule('Langtons-Ant')), [
      'tiles',
      'hashlife',
    ]);
  });

  it('never expands a pattern that repeats in space', () => {
    assert.deepEqual(enginesFor(repeatedBlocks(30), 1000n, parseRule('LifeHistory')), ['hashlife']);
  });

  it('takes chaos back from HashLife, with every state intact', () => {
    const rule = parseRule('12/12/4');
    const cells = cellsFromPoints(stateSoup(1, 4, ENDLESS, 200));
    const auto = finish(Auto.of(MORE_STATES, cells, { rule, board: ENDLESS, generation: 0n, maxMemoryMb: 512 }));
    for (const engine of ['hashlife', 'tiles']) {
      while (auto.engineName !== engine && auto.generation < 500n) auto.advance(20_000n - auto.generation, () => true);
      assert.equal(auto.engineName, engine);
    }
    auto.advance(3n);
    const follower = createModel(positionOf([], { cells, rule }), { engine: 'tiles' });
    follower.advance(auto.generation);
    assert.ok(sameCells(auto.cells(), follower.cells()));
    assert.equal(auto.states.oddPopulation(), follower.states.oddPopulation());
  });

  it('takes back an ant that wanders over random paint', () => {
    const paint = stateSoup(2, 2, ENDLESS, 700);
    const cells = cellsFromPoints([...paint.filter(([x, y]) => x !== 0 || y !== 0), [0, 0, 2]]);
    assert.deepEqual(enginesFor(cells, 1_000_000n, parseRule('Langtons-Ant')), ['tiles', 'hashlife', 'tiles']);
  });
});

describe('createModel', () => {
  for (const engine of ENGINES) {
    it(`on ${engine}, shows a position that it cannot run, and says why`, () => {
      const cases = [
        [{ family: 'missing', name: 'NoSuchRule', states: 256 }, /needs the file NoSuchRule\.rule/],
        [parseRule('WireWorld'), /the rule WireWorld has no state 5/],
      ] as const;
      for (const [rule, reason] of cases) {
        const cells = cellsFromPoints([[0, 0, 5]]);
        const model = createModel(positionOf([], { cells, rule }), { engine });
        assert.throws(() => model.advance(1n), reason);
        assert.ok(sameCells(model.cells(), cells));
      }
    });
  }
});
