import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { translate } from '../../../../src/core/life/cells/transform';
import { sameCells } from '../../../../src/core/life/cells/tree';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { createModel, ENGINES } from '../../../../src/core/life/engines/createModel';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { picture, referenceRun, sorted } from '../../../support/reference';
import { assertHolds, GLIDER, GUN, moved, positionOf, R_PENTOMINO, repeatedBlocks, soup } from './support';

const METHUSELAHS = [
  { name: 'the R-pentomino', points: R_PENTOMINO, generation: 1103n, population: 116n },
  { name: 'the acorn', points: picture('.O.....', '...O...', 'OO..OOO'), generation: 5206n, population: 633n },
  { name: 'diehard', points: picture('......O.', 'OO......', '.O...OOO'), generation: 130n, population: 0n },
];

function advanced(position, generations, engine?) {
  const model = createModel(position, { engine });
  model.advance(generations);
  assert.equal(model.generation, position.generation + generations);
  return model;
}

describe('known answers', () => {
  for (const engine of ENGINES) {
    for (const { name, points, generation, population } of METHUSELAHS) {
      it(`${engine}: ${name} has ${population} cells at generation ${generation}`, () => {
        assert.equal(advanced(positionOf(points), generation, engine).population(), population);
      });
    }

    it(`${engine}: two gliders 2e9 apart, near 10^30, from a generation past 2^53`, () => {
      const start = positionOf([...GLIDER, ...moved(GLIDER, 2e9, -2e9)], { generation: 2n ** 60n + 1n });
      const cells = translate(start.cells, 10n ** 30n, -(10n ** 30n));
      const model = advanced({ ...start, cells }, 4000n, engine);
      assert.ok(sameCells(model.cells(), translate(cells, 1000n, 1000n)));
    });

    it(`${engine}: an empty board and a blinker reach generation 10^30 + 1`, () => {
      const empty = advanced(positionOf([]), 10n ** 30n + 1n, engine);
      assert.deepEqual([empty.population(), empty.bounds()], [0n, undefined]);
      const blinker = advanced(positionOf(picture('...', 'OOO')), 10n ** 30n + 1n, engine);
      assert.deepEqual(pointsOf(blinker.cells()), picture('.O', '.O', '.O'));
    });
  }

  for (const engine of ['auto', 'hashlife']) {
    it(`${engine}: a gun has fired a glider every 30 generations after 3e30`, () => {
      assert.equal(advanced(positionOf(GUN), 3n * 10n ** 30n, engine).population(), 36n + 5n * 10n ** 29n);
    });

    it(`${engine}: a glider travels exactly 2^200 + 3 squares`, () => {
      const [start, distance] = [positionOf(GLIDER), 2n ** 200n + 3n];
      assert.ok(sameCells(advanced(start, 4n * distance, engine).cells(), translate(start.cells, distance, distance)));
    });

    it(`${engine}: a tree of 1,000 levels is never expanded`, () => {
      const cells = repeatedBlocks(1000);
      const model = advanced(positionOf([], { cells }), 12345n, engine);
      assert.equal(model.population(), 4n ** 996n);
      assert.ok(sameCells(model.cells(), cells));
      const viewport = { left: -1n, top: -1n, columns: 3, rows: 1, scale: 999 };
      assert.deepEqual([...model.draw(viewport)], [0b011]);
    });

    it(`${engine}: refuses to go past its limit`, () => {
      assert.throws(() => advanced(positionOf(GLIDER), 2n ** 3000n, engine), /too far/);
    });
  }

  it('tiles refuse cells that are too far apart, which auto runs', () => {
    const start = positionOf([...GLIDER, ...moved(GLIDER, 2 ** 52, 0)]);
    assert.throws(() => advanced(start, 1n, 'tiles'), /too far for the tiles engine/);
    assert.equal(advanced(start, 100n).bounds().width, 2n ** 52n + 3n);
  });

  it('a glider on a 20 x 20 torus reaches generation 10^30 + 6', () => {
    const board = { edges: 'wrap', width: 20, height: 20 };
    // Its period there is 80, which divides 10^30.
    const model = advanced(positionOf(GLIDER, { board }), 10n ** 30n + 6n);
    assert.deepEqual(pointsOf(model.cells()), referenceRun(GLIDER, LIFE, board, 6));
  });

  it('skipping whole cycles gives the same cells as computing them', () => {
    // The glider comes back after 4 * 11 * 13 generations.
    const board = { edges: 'wrap', width: 11, height: 13 };
    const model = advanced(positionOf(GLIDER, { board }), 4n * 10n ** 12n);
    assert.deepEqual(pointsOf(model.cells()), sorted(moved(GLIDER, 1e12, 1e12).map(([x, y]) => [x % 11, y % 13])));
  });

  it('a soup in a box settles, and then any generation is near', () => {
    const start = positionOf(soup(1, 50, 40), { board: { edges: 'dead', width: 50, height: 40 } });
    assert.ok(sameCells(advanced(start, 3n * 10n ** 20n + 1n).cells(), advanced(start, 6001n).cells()));
  });

  // Enough tiles come and go here for them to be sorted, and looked up for a small view.
  for (const board of [{ edges: 'none' }, { edges: 'wrap', width: 1501, height: 1473 }]) {
    it(`tiles: 900 gliders keep their places over 2,000 generations, with edges "${board.edges}"`, () => {
      const fleet = Array.from({ length: 900 }, (_, i) => moved(GLIDER, (i % 30) * 49, Math.floor(i / 30) * 47)).flat();
      const { width = Infinity, height = Infinity } = board;
      const expected = cellsFromPoints(moved(fleet, 500, 500).map(([x, y]) => [x % width, y % height]));
      const model = advanced(positionOf(fleet, { board }), 2000n, 'tiles');
      for (const scale of [0, 1, 3, 5, 6]) {
        assertHolds(model, expected, {
          left: 499n >> BigInt(scale),
          top: 501n >> BigInt(scale),
          columns: 70,
          rows: 9,
          scale,
        });
      }
    });
  }

  it('a glider crosses the corner of a torus with a million squares a side', () => {
    const board = { edges: 'wrap', width: 1_000_000, height: 999_999 };
    const model = advanced(positionOf(moved(GLIDER, 999_990, 999_989), { board }), 80n);
    assert.deepEqual(pointsOf(model.cells()), moved(GLIDER, 10, 10));
  });
});
