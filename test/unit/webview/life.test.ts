import fc from 'fast-check';
import assert from 'node:assert/strict';
import { containsRect } from '../../../src/core/life/geometry/rect';
import { positionKey } from '../../../src/core/life/pattern/pattern';
import {
  boxOf,
  fit,
  keepInView,
  pan,
  squareAt,
  squaresOf,
  viewportOf,
  zoom,
} from '../../../src/webview/life/canvas/camera';
import { line } from '../../../src/webview/life/input/strokes';
import { readStoredPage } from '../../../src/webview/life/stored';
import version1 from '../../fixtures/life/page-version1.json';
import { GLIDER } from '../../support/lifeGame';
import { positionOf } from '../../support/positions';

const PLAIN = { left: 0n, top: 0n, width: 20n, height: 20n };
const STAGE = { width: 900, height: 610, ratio: 1 };

describe('The camera', () => {
  const length = fc
    .tuple(fc.bigInt(1n, 5000n), fc.constantFrom(0n, 0n, 8n, 100n))
    .map(([value, shift]) => value << shift);
  const place = fc.bigInt(-(10n ** 30n), 10n ** 30n);
  const areas = fc.record({ left: place, top: place, width: length, height: length });
  const pixels = fc.integer({ min: 200, max: 3000 });
  const stages = fc.record({ width: pixels, height: pixels, ratio: fc.constantFrom(1, 1.25, 1.5, 2, 3) });

  it('centres the plain board, in whole pixels', () => {
    assert.deepEqual(boxOf(fit(PLAIN, STAGE), PLAIN), { x: 150, y: 5, width: 600, height: 600 });
  });

  it('fits any area at any distance, and asks for no more dots than the stage has pixels', () => {
    const property = fc.property(areas, stages, (area, stage) => {
      const viewport = viewportOf(fit(area, stage), stage) ?? assert.fail();
      assert.ok(containsRect(squaresOf(viewport), area));
      assert.ok(viewport.columns <= stage.width + 1 && viewport.rows <= stage.height + 1);
    });
    fc.assert(property, { seed: 1 });
  });

  it('keeps what is under the pointer there while zooming', () => {
    const property = fc.property(
      areas,
      stages,
      fc.nat(199),
      fc.constantFrom('in', 'out'),
      (area, stage, x, direction) => {
        const about = { x, y: 199 - x };
        const before = fit(area, stage);
        const after = zoom(before, direction, about, stage);
        const shift = BigInt(Math.max(before.scale, after.scale));
        const [was, is] = [squareAt(before, about), squareAt(after, about)];
        assert.deepEqual([is.x >> shift, is.y >> shift], [was.x >> shift, was.y >> shift]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('never loses a bounded board', () => {
    const lost = pan(fit(PLAIN, STAGE), { x: 5000, y: -5000 });
    assert.deepEqual(boxOf(keepInView(lost, PLAIN, STAGE), PLAIN), { x: 852, y: -552, width: 600, height: 600 });
  });
});

describe('A stroke', () => {
  it('leaves no gap in a quick drag', () => {
    assert.equal(line([0, 0], [-4, 2]).join(' '), '-1,1 -2,1 -3,2 -4,2');
  });
});

describe('The stored Life page', () => {
  it('of version 1 opens whole', () => {
    assert.deepEqual(readStoredPage(version1), {
      version: 1,
      drawerOpen: true,
      tab: 'Analyse',
      explain: true,
      camera: { size: 12, scale: 0, left: -340n, top: 90071992547409930n },
      progress: {
        start: positionKey(positionOf(GLIDER)),
        generation: 1103n,
        pace: { delayMs: 20, stepSize: 8n },
      },
    });
  });

  it('keeps its good parts if one is bad', () => {
    const { camera, tab } = readStoredPage({ ...version1, camera: { size: 0 } });
    assert.deepEqual([camera, tab], [undefined, 'Analyse']);
  });

  it('is the plain game if there is none', () => {
    assert.equal(readStoredPage(undefined).drawerOpen, false);
  });
});
