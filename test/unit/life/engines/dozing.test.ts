import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { quadtreeOf } from '../../../../src/core/life/cells/tree';
import { StateTiles } from '../../../../src/core/life/engines/stateTiles/StateTiles';
import { Tiles } from '../../../../src/core/life/engines/tiles/Tiles';
import { finish } from '../../../../src/core/life/engines/work';
import { parseFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { picture } from '../../../support/reference';
import { assertHolds, GLIDER, moved, soup, soupCells } from './support';

const PENTADECATHLON = picture('..O....O..', 'OO.OOOO.OO', '..O....O..');
const FIGURE_EIGHT = picture('OOO...', 'OOO...', 'OOO...', '...OOO', '...OOO', '...OOO');
const VIEW = { left: -20n, top: -20n, columns: 300, rows: 300, scale: 0 };

/** The tiles of bytes share no code with those of bits, and never doze. */
function bothEngines(cells, spelling = 'B3/S23', maxMemoryMb = 64) {
  const setup = { ...parseFileRule(spelling), generation: 0n, maxMemoryMb };
  const tiles = finish(Tiles.of(quadtreeOf(cells), setup));
  const oracle = finish(StateTiles.of(quadtreeOf(cells), { ...setup, maxMemoryMb: 64 }));
  const check = () => {
    oracle.advance(tiles.generation - oracle.generation);
    const previous = tiles.drawPrevious(VIEW);
    if (previous) assert.deepEqual(previous, oracle.drawPrevious(VIEW));
    assertHolds(tiles, oracle.cells(), VIEW);
  };
  return { tiles, check, dozes: () => tiles.grid.wasm.debt.value > 0, awake: () => tiles.grid.wasm.lastComputed.value };
}

describe('Tiles under oscillators', () => {
  for (const [name, oscillator] of Object.entries({ PENTADECATHLON, FIGURE_EIGHT })) {
    it(`doze under a ${name} anywhere across their borders, and can be read in every phase`, () => {
      const copies = Array.from({ length: 144 }, (_, i) =>
        moved(oscillator, (i % 12) * 97 + 22, ((i / 12) | 0) * 97 + 22),
      );
      const { tiles, check, awake } = bothEngines(cellsFromPoints(copies.flat()));
      tiles.advance(400n);
      for (const step of [0n, 1n, 1n, 2n, 3n, 5n, 7n, 31n, 5040n, 10n ** 3n + 1n]) {
        tiles.advance(step);
        check();
        assert.equal(awake(), 0);
      }
    });

    it(`wake in the right phase when a glider meets a ${name}`, () => {
      for (let trial = 0; trial < 16; trial++) {
        const [x, y, distance] = [20 + trial, 34 - trial, 110 + trial];
        const points = [...moved(oscillator, x, y), ...moved(GLIDER, x - distance + (trial % 5), y - distance)];
        const { tiles, check, dozes } = bothEngines(cellsFromPoints(points));
        tiles.advance(250n);
        assert.ok(dozes());
        tiles.advance(300n);
        check();
      }
    });
  }

  it('catch up as if the neighbours had not changed, when a spreading soup wakes them', () => {
    const field = Array.from({ length: 400 }, (_, i) =>
      moved(i % 3 ? PENTADECATHLON : FIGURE_EIGHT, (i % 20) * 47 + 60, Math.floor(i / 20) * 43),
    );
    const strip = soup(3, 40, 860);
    const { tiles, check, dozes } = bothEngines(cellsFromPoints([...field.flat(), ...strip]));
    tiles.advance(3000n);
    assert.ok(dozes());
    check();
  });

  it('doze through long runs without being read', () => {
    const { tiles, check } = bothEngines(cellsFromPoints([...moved(PENTADECATHLON, 90, 27), ...GLIDER]));
    tiles.advance(3n * 5040n + 7n);
    check();
  });

  for (const rule of ['B2-a/S12', 'B2n3/S23-q', 'B2/S34H', 'B045/S01567']) {
    it(`keep the cells of a soup under ${rule} on every kind of board, also when paused`, () => {
      const random = seededRandom(5);
      let dozed = 0;
      for (const board of ['', ':T32,64', ':T192,192', ':T200,170', ':P160,160', ':P171,190']) {
        const [width, height] = board ? board.slice(2).split(',').map(Number) : [190, 190];
        const { tiles, check, dozes } = bothEngines(cellsFromPoints(soup(width, width, height, 0.5)), rule + board);
        while (tiles.generation < 1500n) {
          tiles.advance(BigInt(Math.floor(random() * 250)), () => random() < 0.5);
          dozed += Number(dozes());
          check();
        }
      }
      assert.ok(dozed > 10, `tiles dozed at ${dozed} checks`);
    });
  }

  it('are mostly not computed in an old soup, while ships keep the pool sweeping and sorting', () => {
    const { tiles, check, awake } = bothEngines(soupCells(1, 1024), 'B2-a/S12', 1);
    tiles.advance(100n);
    const early = awake();
    while (tiles.generation < 1500n) tiles.advance(350n, () => true);
    check();
    assert.ok(awake() < early / 5, `${awake()} of ${early} tiles are awake`);
  });
});
