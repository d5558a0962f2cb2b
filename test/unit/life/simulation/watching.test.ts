import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { snapshotOf } from '../../../../src/core/life/engines/snapshot';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { containsRect, grownBy, type Rect } from '../../../../src/core/life/geometry/rect';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { drawPicture, packed, unpacked, type View } from '../../../../src/core/life/render/frame';
import { countDots, unpackValues } from '../../../../src/core/life/render/packedDots';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { Pace } from '../../../../src/core/life/simulation/messages';
import { faster, slower } from '../../../../src/core/life/simulation/pace';
import { GLIDER, TestGame, VIEWPORT } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture, type Points } from '../../../support/reference';
import { rect } from '../../../support/TestSession';
import { GUN } from '../engines/support';

/** It flies west at c/2. */
const SHIP = picture('.O..O', 'O....', 'O...O', 'OOOO.');
const BLOCK = picture('OO', 'OO');
const VIEW: View = { viewport: VIEWPORT, explain: false, ages: false };
const FOLLOWING = { columns: 400, rows: 300, surroundings: false };

function following(points: Points, area?: Rect, rule = LIFE): TestGame {
  const test = new TestGame(points, { board: ENDLESS, rule });
  test.game.frames.look({ ...VIEW, following: FOLLOWING, target: area && { id: 1, area, generation: 0n } });
  test.clock.settle();
  return test;
}

function boxIn({ frame }: TestGame): Rect {
  return frame.followed?.box ?? assert.fail('Nothing is followed');
}

describe('Faster and Slower', () => {
  const speedOf = ({ delayMs, stepSize }: Pace): number => Number(stepSize) / delayMs;

  it('climb one ladder in even steps, and undo each other', () => {
    let pace: Pace = { delayMs: 60_000, stepSize: 1n };
    for (let rung = 0; rung < 30; rung++) {
      const next = faster(pace);
      const gain = speedOf(next) / speedOf(pace);
      assert.ok(gain >= 1.5 && gain <= 3, `${gain} from ${pace.delayMs} ms`);
      assert.deepEqual(slower(next), pace);
      pace = next;
    }
    assert.deepEqual(pace, { delayMs: 16, stepSize: 2n ** 19n });
  });

  it('start from any typed pace, and stop at the ends', () => {
    assert.deepEqual(faster({ delayMs: 70, stepSize: 30n }), { delayMs: 50, stepSize: 30n });
    assert.deepEqual(slower({ delayMs: 0, stepSize: 1n }), { delayMs: 16, stepSize: 1n });
    assert.deepEqual(faster({ delayMs: 0, stepSize: 3n }), { delayMs: 0, stepSize: 6n });
    assert.equal(slower({ delayMs: 60_000, stepSize: 1n }).delayMs, 60_000);
    assert.equal(faster({ delayMs: 16, stepSize: 2n ** 1000n }).stepSize, 2n ** 1000n);
  });
});

describe('A run at delay 0', () => {
  it('starts at a thousand steps a second, and doubles that every second', () => {
    const test = new TestGame(BLOCK);
    [test.drawingMs, test.clock.lateness] = [50, 10];
    test.game.setPace({ delayMs: 0 });
    test.game.run();
    for (const expected of [1443, 4328, 10_099, 21_640]) {
      test.clock.pass(1000);
      const share = Number(test.frame.generation) / expected;
      assert.ok(share > 0.9 && share < 1.01, `${test.frame.generation} for ${expected}`);
    }
  });
});

describe('A frame that follows', () => {
  it('holds a ship that has flown any distance', async () => {
    const test = following(SHIP);
    await test.do((game) => game.goTo(2n ** 100n));
    assert.deepEqual(boxIn(test), { ...rect(0, 0, 5, 4), left: -(2n ** 99n) });
    assert.deepEqual([countDots(test.frame.picture.alive), test.frame.picture.viewport.scale], [9, 0]);
  });

  it('zooms out no further than a growing pattern needs', async () => {
    const test = following(GUN);
    await test.do((game) => game.goTo(4n << 40n));
    const { scale, columns, rows } = test.frame.picture.viewport;
    assert.ok(scale === 32 && columns <= 400 && rows <= 300, `${columns} x ${rows} at ${scale}`);
  });

  for (const rule of ['B3/S23', 'LifeHistory']) {
    it(`keeps to one ship among others, over huge steps and back, under ${rule}`, async () => {
      const all = [...SHIP, ...moved(SHIP, 0, 12), ...moved(GLIDER, 20, 20), ...moved(BLOCK, 12, 0)];
      const test = following(all, rect(7, 14, 1, 1), parseRule(rule));
      assert.deepEqual(boxIn(test), rect(0, 12, 5, 4));
      for (const generation of [10n ** 6n, 10n ** 6n + 3n, 2n ** 40n + 1n, 6n]) {
        await test.do((game) => game.goTo(generation));
        const due = { ...rect(0, 12, 5, 4), left: -generation / 2n };
        assert.ok(containsRect(grownBy(due, 2n), boxIn(test)), `generation ${generation}`);
      }
    });
  }

  it('stays with what a collision leaves, and says so if that is nothing', async () => {
    const eater = moved(picture('OO..', 'O.O.', '..O.', '..OO'), 10, 10);
    const [eaten, dying] = [
      following([...GLIDER, ...eater], rect(1, 1, 1, 1)),
      following(picture('OO'), rect(0, 0, 1, 1)),
    ];
    for (let step = 0; step < 60; step++) await eaten.do((game) => game.step());
    assert.deepEqual([eaten.frame.population, boxIn(eaten)], [7n, rect(10, 10, 4, 4)]);
    await dying.do((game) => game.step());
    assert.deepEqual(dying.frame.followed, { target: 1, box: undefined });
  });

  it('shows the start position where the page looks', () => {
    assert.deepEqual(following(moved(SHIP, 900, 900)).frame.picture.viewport, VIEWPORT);
  });
});

describe('A picture that is zoomed out', () => {
  const viewport = { left: 0n, top: 0n, columns: 200, rows: 100, scale: 3 };

  it('shades dense dots more than sparse ones, and keeps a lone cell visible', () => {
    const dotsWith = (cells: number, row: number): Points =>
      Array.from({ length: 10 * cells }, (_, i) => [
        (i % 10) * 8 + (Math.floor(i / 10) % 8),
        row * 8 + Math.floor(i / 80),
      ]);
    const cells = cellsFromPoints([...dotsWith(1, 0), ...dotsWith(6, 1), ...dotsWith(40, 2), [900, 700]]);
    const { shades } = drawPicture(
      snapshotOf(cells, 0n),
      { rule: LIFE, board: ENDLESS },
      { ...VIEW, viewport, shaded: true },
    );
    const [sparse, middling, dense, lone] = unpackValues(shades ?? assert.fail(), 31).filter(
      (_, dot) => dot % 10 === 0,
    );
    assert.ok(sparse < middling && middling < dense && lone >= middling, [sparse, middling, dense, lone].join());
  });

  it('sends its states in a fraction of the room, and loses none', () => {
    const cells = randomCells(rect(0, 0, 300, 200), 0.1, 1, [1, 2, 3, 4]);
    const start = { rule: parseRule('B2/S/5'), board: ENDLESS };
    const whole = drawPicture(snapshotOf(cells, 0n), start, { ...VIEW, viewport: { ...viewport, scale: 1 } });
    const sent = packed(whole);
    assert.ok(!sent.states && (sent.packedStates?.words.byteLength ?? Infinity) < (200 * 100) / 8);
    assert.deepEqual(unpacked(sent), whole);
  });
});
