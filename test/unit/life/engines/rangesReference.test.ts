import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { bounds } from '../../../../src/core/life/cells/measure';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { ENDLESS, isBounded, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { SHAPES } from '../../../../src/core/life/rules/range/rangeRule';
import { planeOf, type RangeFields, RangeReference, spell } from '../../../support/rangeReference';
import type { StatePoints } from '../../../support/stateReference';
import { soup } from './support';

interface Case {
  readonly reference: RangeReference;
  readonly board: LifeBoard;
  readonly points: StatePoints;
  readonly generation: bigint;
}

function dice(seed: number) {
  const random = seededRandom(seed);
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  const pick = <Item>(...items: Item[]): Item => items[between(0, items.length - 1)];
  return { between, pick };
}
type Dice = ReturnType<typeof dice>;

function anyBoard({ between, pick }: Dice): LifeBoard {
  const side = (): number => pick(between(1, 6), pick(31, 32, 33, 64, 65), between(7, 80));
  return pick<LifeBoard>(
    ENDLESS,
    { edges: 'dead', width: side(), height: side() },
    { edges: 'wrap', width: side(), height: side() },
  );
}

function anyNeighbourhood({ between, pick }: Dice, shape: string, range: number, states: number): Partial<RangeFields> {
  // Digits that repeat make lines and areas of one weight, which the engine treats differently.
  const [usual, rarely] = [pick(0, 1, 9, 15), pick(0, 1, 30)];
  const hex = (length: number): string =>
    Array.from({ length }, () => (between(0, rarely) === 0 ? between(0, 15) : usual).toString(16)).join('');
  const ending = pick('', 'H', 'L');
  if (shape === '@') return { digits: hex(range * (range + 1)), ending };
  if (shape !== 'W') return {};
  const stateDigits = Array.from({ length: states }, (_, state) =>
    between(0, state || pick(0, 0, 1) ? 15 : 0).toString(16),
  );
  return { digits: hex((2 * range + 1) ** 2 * pick(1, 2)), stateDigits: pick(undefined, stateDigits.join('')), ending };
}

/** The limits are taken from counts that the soup has, so that they matter at any range. */
function anyCase(roll: Dice, shape: string, range: number, board: LifeBoard, side: number): Case {
  const { between, pick } = roll;
  const states = pick(2, 2, 2, 3, between(4, 40), 256);
  const [width, height] = isBounded(board) ? [board.width, board.height] : [Infinity, Infinity];
  const [left, top] = [width, height].map((length) => (length < Infinity ? between(0, length) : between(-70, 60)));
  const [points, tenths]: [StatePoints, number] = [[], pick(1, 5, 10)];
  for (let y = 0; y < Math.min(side, height); y++) {
    for (let x = 0; x < Math.min(side, width); x++) {
      const state = pick(1, 1, 1, states - 1, between(1, states - 1));
      if (between(1, 10) <= tenths) points.push([(left + x) % width, (top + y) % height, state]);
    }
  }
  const middle = pick(undefined, undefined, 0, 1);
  const shaped = {
    range,
    states,
    middle,
    shape,
    birth: [],
    survival: [],
    ...anyNeighbourhood(roll, shape, range, states),
  };
  const [counter, plane] = [new RangeReference(shaped), planeOf(points, board)];
  const anyCount = (): number => Math.max(counter.count(plane, left + between(-1, side), top + between(-1, side)), 0);
  const anyList = (): [number, number][] =>
    Array.from({ length: middle === undefined ? pick(0, 1, 1, 2, 5) : 1 }, () => {
      const [a, b] = [anyCount(), anyCount()];
      return [Math.min(a, b), Math.max(a, b)];
    });
  const [birth, survival] = [anyList(), anyList()];
  if (birth.length > 0 && pick(true, false, false)) birth[0][0] = 0;
  if (survival.length > 0 && pick(true, false))
    survival[0][1] = Math.max(
      counter.count(() => 1, 0, 0),
      survival[0][1],
    );
  const reference = new RangeReference({ ...shaped, birth, survival });
  const isRefused = (reference.hasB0 && states > 2) || (middle === 1 && survival[0][0] === 0);
  return isRefused ? anyCase(roll, shape, range, board, side) : { reference, board, points, generation: pick(0n, 7n) };
}

function modelOf({ reference, board, points, generation }: Case) {
  return createModel({ cells: cellsFromPoints(points), rule: parseRule(spell(reference.fields)), board, generation });
}

function followReference(start: Case, steps: number[]): void {
  const { reference, board } = start;
  const [model, message] = [modelOf(start), `${spell(reference.fields)} on ${JSON.stringify(board)}`];
  let { points, generation } = start;
  for (const step of steps) {
    model.advance(BigInt(step));
    for (let i = 0; i < step; i++) points = reference.step(points, board, generation++);
    assert.equal(statePointsOf(model.cells()).join(' '), points.join(' '), message);
    assert.deepEqual(
      [model.generation, model.population(), model.bounds()],
      [generation, BigInt(points.length), bounds(cellsFromPoints(points))],
    );
  }
}

describe('the ranges engine against the reference', () => {
  SHAPES.forEach((shape, seed) => {
    it(`agrees under N${shape}, on any board and in any steps`, () => {
      const roll = dice(seed);
      for (let run = 0; run < (shape === '@' || shape === 'W' ? 40 : 12); run++) {
        const start = anyCase(roll, shape, roll.pick(1, 2, roll.between(3, 5)), anyBoard(roll), roll.between(4, 20));
        followReference(start, [roll.between(1, 2), roll.between(1, 3)]);
      }
      // Several bands of rows and several blocks, full of cells.
      followReference(anyCase(roll, shape, roll.between(4, 9), { edges: 'wrap', width: 75, height: 70 }, 75), [1, 1]);
    });

    it(`agrees under N${shape} at longer ranges, in squares picked at random`, () => {
      const roll = dice(100 + seed);
      const most = { G: 50, '@': 40, W: 14 }[shape as string] ?? 150;
      for (const range of [roll.between(6, 9), roll.between(10, 14), most]) {
        const torus = { edges: 'wrap', width: roll.between(20, 300), height: roll.between(20, 300) } as const;
        const start = anyCase(roll, shape, range, roll.pick<LifeBoard>(ENDLESS, torus), 2 * Math.min(range, 60));
        const model = modelOf(start);
        model.advance(1n);
        const [before, after] = [start.points, statePointsOf(model.cells())].map((points) =>
          planeOf(points, start.board),
        );
        for (let probe = 0; probe < 3000 / range; probe++) {
          let [x, y] = start.points[roll.between(0, start.points.length - 1)].map(
            (at) => at + roll.between(-range, range),
          );
          if (isBounded(start.board))
            [x, y] = [(x + 9 * torus.width) % torus.width, (y + 9 * torus.height) % torus.height];
          assert.equal(
            after(x, y),
            start.reference.next(before, x, y, start.generation),
            spell(start.reference.fields),
          );
        }
      }
    });
  });

  it('agrees under rules of so many intervals that counts are looked up', () => {
    const every = (step: number, first: number): [number, number][] =>
      Array.from({ length: 20 }, (_, i) => [first + i * step, first + i * step]);
    const points = soup(1, 20, 20).map(([x, y]): StatePoints[number] => [x, y, 1]);
    for (const [range, states, firstBirth] of [
      [4, 5, 1],
      [4, 2, 0],
      [8, 2, 0],
    ]) {
      const reference = new RangeReference({
        range,
        states,
        shape: 'M',
        birth: every(2, firstBirth),
        survival: every(3, 2),
      });
      followReference({ reference, board: ENDLESS, points, generation: 1n }, [1, 1]);
    }
  });

  it('agrees at ranges at which blocks are trimmed and joined', () => {
    const roll = dice(300);
    for (let run = 0; run < 16; run++) {
      const [width, height] = [roll.between(20, 200), roll.between(20, 200)];
      const board = roll.pick<LifeBoard>(ENDLESS, { edges: 'dead', width, height }, { edges: 'wrap', width, height });
      followReference(
        anyCase(roll, roll.pick('3', '+', 'X'), roll.between(24, 34), board, roll.between(5, 50)),
        [1, 2],
      );
    }
  });

  it('agrees while parts of a board fall asleep and are woken', () => {
    const roll = dice(200);
    for (let run = 0; run < 20; run++) {
      const board = {
        edges: roll.pick('dead', 'wrap'),
        width: roll.between(60, 140),
        height: roll.between(20, 70),
      } as const;
      followReference(anyCase(roll, roll.pick(...SHAPES), roll.between(1, 2), board, 12), [roll.between(1, 9), 6]);
    }
  });
});
