import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { exportImage } from '../../../../src/core/life/render/images/exportImage';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { positionOf } from '../../../support/positions';
import type { Points } from '../../../support/reference';

const RING: Points = [
  [1, 1],
  [2, 1],
  [1, 2],
  [3, 2],
  [2, 3],
  [3, 3],
];
const position = positionOf(RING, parseRule('B2/S34H'), { edges: 'dead', width: 5, height: 5 });

describe('A picture under a hexagonal rule', () => {
  it('shows the six neighbours as a ring, at one distance from their middle', () => {
    const { width, height, data } = PNG.sync.read(Buffer.from(exportImage({ position, format: 'png' })));
    const isInk = (degrees: number, distance: number) => {
      const angle = (degrees * Math.PI) / 180;
      const [x, y] = [width / 2 + distance * Math.cos(angle), height / 2 + distance * Math.sin(angle)].map(Math.floor);
      return data[4 * (y * width + x)] < 100;
    };
    for (let degrees = 0; degrees < 360; degrees += 60) {
      assert.deepEqual(
        [8, 16, 32, 40].map((distance) => isInk(degrees, distance)),
        [false, true, true, false],
      );
    }
  });

  it('loses no cell where a hexagon is one pixel', () => {
    const wide = { ...position, board: { edges: 'dead', width: 1000, height: 5 } } as const;
    const { data } = PNG.sync.read(Buffer.from(exportImage({ position: wide, format: 'png' })));
    assert.equal(data.filter((part, index) => index % 4 === 0 && part < 100).length, RING.length);
  });

  it('is an SVG of hexagons that share their corners', () => {
    const svg = Buffer.from(exportImage({ position, format: 'svg' })).toString();
    const cells = /id="cells"[^>]* d="([^"]*)"/.exec(svg)?.[1] ?? '';
    const tops = [...cells.matchAll(/M(\d+) (\d+)l1 1v2l-1 1l-1-1v-2z/g)].map(([, x, y]) => `${x},${y}`);
    assert.deepEqual(tops, ['6,3', '8,3', '5,6', '9,6', '6,9', '8,9']);
  });
});
