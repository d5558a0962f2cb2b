import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boardKey, type BoundedBoard } from '../../../src/core/life/geometry/board';
import { containsPoint, type Point } from '../../../src/core/life/geometry/rect';
import { squareOnBoard } from '../../../src/core/life/geometry/topology';
import {
  boxOf,
  type Camera,
  fit,
  type Pixel,
  pixelOfDot,
  rowHeight,
  squareAt,
  squaresOf,
  viewportOf,
  zoom,
} from '../../../src/webview/life/canvas/camera';
import { type JoinMark, joinMarks } from '../../../src/webview/life/canvas/paintJoins';

const STAGE = { width: 640, height: 400, ratio: 1 };
const SEEDED = { seed: 6, numRuns: 300 };
const far = fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n });
const camera = fc.record({
  size: fc.integer({ min: 6, max: 90 }),
  scale: fc.constant(0),
  left: far,
  top: far,
  hexagonal: fc.constant(true),
});
const pixel = fc.record({ x: fc.nat(STAGE.width - 1), y: fc.nat(STAGE.height - 1) });

function distance(seen: Camera, square: Point, { x, y }: Pixel): number {
  const corner = pixelOfDot(seen, square.x, square.y);
  return Math.hypot(corner.x + seen.size / 2 - x - 0.5, corner.y + rowHeight(seen) / 2 - y - 0.5);
}

describe('A camera on hexagons', () => {
  it('finds the nearest one under each pixel, inside its viewport', () =>
    fc.assert(
      fc.property(camera, pixel, (seen, at) => {
        const square = squareAt(seen, at);
        assert.ok(containsPoint(squaresOf(viewportOf(seen, STAGE) ?? assert.fail()), square));
        for (const [dx, dy] of [
          [-1n, -1n],
          [0n, -1n],
          [-1n, 0n],
          [1n, 0n],
          [0n, 1n],
          [1n, 1n],
        ]) {
          // Rows are a whole number of pixels apart.
          assert.ok(distance(seen, square, at) <= distance(seen, { x: square.x + dx, y: square.y + dy }, at) + 1);
        }
      }),
      SEEDED,
    ));

  it('keeps what is under the pointer there as it zooms', () =>
    fc.assert(
      fc.property(camera, pixel, (seen, at) => {
        const zoomed = zoom(seen, 'in', at, STAGE);
        assert.ok(distance(zoomed, squareAt(seen, at), at) <= 0.6 * zoomed.size + 2);
      }),
      SEEDED,
    ));

  it('fits the whole slanting board', () => {
    const board = { left: 0n, top: 0n, width: 30n, height: 20n };
    const { x, y, width, height } = boxOf(fit(board, STAGE, true), board);
    assert.deepEqual([x, y >= 0, width, y + height <= STAGE.height], [4, true, 16 * 39.5, true]);
  });
});

describe('The arrows on joined edges', () => {
  const size = { width: 10, height: 10 };
  const boards: BoundedBoard[] = [
    { edges: 'wrap', ...size },
    { edges: 'wrap', ...size, shift: { along: 'width', by: 4 } },
    { edges: 'wrap', ...size, shift: { along: 'height', by: -2 } },
    { edges: 'klein', ...size, twisted: 'height' },
    { edges: 'klein', ...size, twisted: 'width', shift: { along: 'width', by: 1 } },
    { edges: 'cross', ...size },
    { edges: 'sphere', ...size },
  ];
  /** The square that lies so far ahead of an arrow, on the board or just beyond its edge. */
  const ahead = ({ along, isLast, backwards, offset }: JoinMark, by: number, beyond: number): Point => {
    const [on, across] = [
      BigInt(Math.round(4.5 + offset + (backwards ? -by : by))),
      BigInt(isLast ? 9 + beyond : 0 - beyond),
    ];
    return along === 'width' ? { x: on, y: across } : { x: across, y: on };
  };

  for (const board of boards) {
    it(`meet as the squares do: ${boardKey(board)}`, () => {
      const marks = joinMarks(board);
      assert.equal(marks.length, 4);
      for (const mark of marks) {
        const partner = marks.find((other) => other !== mark && other.arrows === mark.arrows) ?? assert.fail();
        const by = Number.isInteger(mark.offset) ? 1.5 : 1;
        assert.deepEqual(squareOnBoard(board, ahead(mark, by, 1)), ahead(partner, by, 0));
      }
    });
  }

  it('are left off dead and endless sides', () => {
    assert.deepEqual(joinMarks({ edges: 'dead', ...size }), []);
    assert.deepEqual(
      joinMarks({ edges: 'wrap', width: 0, height: 9 }).map(({ along }) => along),
      ['width', 'width'],
    );
  });
});
