import fc from 'fast-check';
import assert from 'node:assert/strict';
import { containsRect, movedBy, type Rect } from '../../../src/core/life/geometry/rect';
import { type Camera, boxOf, fit, inPixels, magnificationOf, squareAt } from '../../../src/webview/life/canvas/camera';
import {
  describePlace,
  describeRule,
  describeScale,
  describeStep,
} from '../../../src/webview/life/controls/statusText';
import { readStoredPage } from '../../../src/webview/life/stored';
import { Afterglow, JUST_BORN, JUST_DIED } from '../../../src/webview/life/watch/Afterglow';
import { Steering } from '../../../src/webview/life/watch/Steering';
import following from '../../fixtures/life/page-version1-following.json';
import { rect } from '../../support/TestSession';

const STAGE = { width: 900, height: 600, ratio: 1 };
const START = fit(rect(-18, -18, 40, 40), STAGE);
const SHIP = rect(0, 0, 5, 4);

/** The camera at each display frame, of which there are `ticks` a step. The subject must never leave the stage. */
function watch(subjects: Rect[], ticks: number, cutsOnly = false): Camera[] {
  const steering = new Steering(magnificationOf(START), false);
  const cameras = [START];
  for (const subject of subjects) {
    let camera = steering.see(cameras[cameras.length - 1], STAGE, subject, cameras.length * 16, cutsOnly);
    for (let tick = 0; tick < ticks; tick++) {
      cameras.push((camera = steering.glide(camera, STAGE, 16) ?? camera));
      assert.ok(containsRect(rect(0, 0, STAGE.width, STAGE.height), inPixels(camera, subject)));
    }
  }
  return cameras;
}

function flight(steps: number, stride: bigint): Rect[] {
  return Array.from({ length: steps }, (_, step) => movedBy(SHIP, { x: BigInt(step) * stride, y: 0n }));
}

function movesOf(cameras: Camera[]): number[] {
  return cameras.slice(1).map(({ left }, index) => Number(left - cameras[index].left));
}

describe('Steering', () => {
  it('leaves the camera alone while an oscillator stays in view', () => {
    const phases = Array.from({ length: 20 }, (_, step) => (step % 2 ? rect(9, 9, 3, 1) : rect(10, 8, 1, 3)));
    assert.ok(watch(phases, 6).every((camera) => camera === START));
  });

  it('glides after a slow ship, a few pixels at a time and never backwards', () => {
    const moves = movesOf(watch(flight(100, 1n), 12));
    assert.ok(moves.every((move) => move >= 0 && move < START.size));
    assert.ok(moves.slice(-200).every((move) => move === 1 || move === 2));
  });

  it('holds a fast ship in the middle, at any distance', () => {
    for (const stride of [4n, 64n, 2n ** 200n]) {
      const places = flight(200, stride);
      const { x, width } = boxOf(watch(places, 1)[200], places[199]);
      assert.ok(Math.abs(x + width / 2 - STAGE.width / 2) < 30, `${x} at ${stride} a step`);
    }
  });

  it('zooms out with a growing pattern, and back in to where it was', () => {
    const growing = Array.from({ length: 60 }, (_, step) => ({ ...SHIP, width: 5n << BigInt(step) }));
    const cameras = watch([...growing, SHIP, SHIP, SHIP], 60);
    assert.ok(boxOf(cameras[3600], growing[59]).width > STAGE.width / 2);
    assert.equal(magnificationOf(cameras[cameras.length - 1]), magnificationOf(START));
  });

  it('only cuts, now and then, where motion is reduced', () => {
    const cuts = movesOf(watch(flight(100, 1n), 3, true)).filter((move) => move !== 0);
    assert.ok(cuts.length === 3 && cuts.every((move) => move > STAGE.width / 3), cuts.join());
  });
});

describe('Fit', () => {
  it('fills the view at any size', () => {
    const property = fc.property(
      fc.bigInt(30n, 5000n),
      fc.constantFrom(0n, 3n, 90n),
      fc.constantFrom(1, 2),
      (side, shift, ratio) => {
        const area = { left: -7n, top: 3n, width: side << shift, height: 1n };
        const { width } = boxOf(fit(area, { ...STAGE, ratio }), area);
        assert.ok(width <= STAGE.width && width > 0.85 * STAGE.width, `${width}`);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('finds each square at its own pixels, at a size that is not whole', () => {
    const camera = { size: 2.640625, scale: 0, left: -100n, top: 0n };
    for (let x = 0; x < 200; x++) {
      const box = boxOf(camera, { ...rect(0, 0, 1, 1), left: squareAt(camera, { x, y: 0 }).x });
      assert.ok(box.x <= x && x < box.x + box.width);
    }
  });
});

describe('Ages and trails', () => {
  const row = (dots: number, left = 0n, scale = 0) => ({
    viewport: { left, top: 0n, columns: 4, rows: 1, scale },
    alive: Uint32Array.of(dots),
  });

  it('count steps, outlast a pan and a zoom, and start again on the way back', () => {
    const afterglow = new Afterglow();
    afterglow.see(row(0b0011), 0n);
    afterglow.see(row(0b0110), 1n);
    assert.deepEqual([...afterglow.see(row(0b1010), 2n)], [JUST_DIED - 1, JUST_BORN + 2, JUST_DIED, JUST_BORN]);
    assert.deepEqual([...afterglow.see(row(0b0101, 1n), 2n)], [JUST_BORN + 2, JUST_DIED, JUST_BORN, 0]);
    assert.deepEqual([...afterglow.see(row(0b0011, 0n, 1), 2n)], [JUST_BORN + 2, JUST_BORN, 0, 0]);
    assert.deepEqual([...afterglow.see(row(0b0110), 1n)], [0, JUST_BORN, JUST_BORN, 0]);
  });
});

describe('The status line', () => {
  it('is silent about the defaults', () => {
    assert.deepEqual([describeRule('B3/S23'), describeStep({ delayMs: 5, stepSize: 1n })], [undefined, undefined]);
  });

  it('names rules, steps, scales and far places briefly', () => {
    assert.deepEqual(['B36/S23', 'B35/S23'].map(describeRule), ['HighLife (B36/S23)', 'B35/S23']);
    assert.equal(describeStep({ delayMs: 0, stepSize: 4096n }), 'Step size 4,096');
    assert.equal(describeStep({ delayMs: 0, stepSize: 2n ** 80n }), 'Step size 2^80');
    const scales = [
      [24, 0],
      [2.5, 6],
      [2, 2000],
    ].map(([size, scale]) => describeScale({ ...START, size, scale }, 2));
    assert.deepEqual(scales, ['Scale 12:1', 'Scale 1:51', 'Scale 1:2^2000']);
    assert.equal(describePlace({ x: -1234n, y: 10n ** 30n + 7n }), 'x -1,234  y 1.00e30…000007');
  });
});

describe('A stored page that follows', () => {
  it('opens whole', () => {
    const { follow, display } = readStoredPage(following);
    assert.deepEqual(display, { shaded: false, ages: true, trails: true });
    assert.deepEqual(follow, {
      on: true,
      declined: false,
      camera: { size: 1.5, scale: 2, left: -5000n, top: 40n },
      target: { id: 7, area: rect(-9000, 12, 7, 5), generation: 18_000n },
    });
  });
});
