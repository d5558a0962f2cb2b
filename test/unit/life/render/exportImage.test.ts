import assert from 'node:assert/strict';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { UserError } from '../../../../src/core/common/errors';
import { seededRandom } from '../../../../src/core/common/random';
import { identify } from '../../../../src/core/life/analysis/identify';
import { translate } from '../../../../src/core/life/cells/transform';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { LIBRARY, libraryCells } from '../../../../src/core/life/library/library';
import { exportImage } from '../../../../src/core/life/render/images/exportImage';
import { loopLength } from '../../../../src/core/life/render/images/loopLength';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { moved, positionOf } from '../../../support/positions';
import { picture, type Points, referenceRun, sorted } from '../../../support/reference';

const GLIDER = picture('.O.', '..O', 'OOO');
const BLINKER = picture('OOO');
const TORUS = { edges: 'wrap', width: 8, height: 6 } as const;

const rect = (...values: number[]) => {
  const [left, top, width, height] = values.map(BigInt);
  return { left, top, width, height };
};

function soup(width, height): Points {
  const random = seededRandom(width);
  return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]).filter(
    () => random() < 0.4,
  );
}

/** The squares whose middle pixel is dark, in a picture that is `columns` squares wide. */
function darkSquares({ width, height, data }, columns): Points {
  const pitch = Math.floor(width / columns);
  const points: Points = [];
  for (let y = pitch >> 1; y < height - (height % pitch); y += pitch) {
    for (let x = pitch >> 1; x < columns * pitch; x += pitch) {
      if (data[4 * (y * width + x)] < 128) points.push([Math.floor(x / pitch), Math.floor(y / pitch)]);
    }
  }
  return points;
}

const png = (request) => PNG.sync.read(Buffer.from(exportImage({ format: 'png', ...request })));
const svg = (request) => Buffer.from(exportImage({ format: 'svg', ...request })).toString();
const gif = (request) => new GifReader(exportImage({ format: 'gif', ...request }));

function svgSquares(text): Points {
  const path = /id="cells"[^>]* d="([^"]*)"/.exec(text)[1];
  return [...path.matchAll(/M(\d+) (\d+)h(\d+)v1H\1z/g)].flatMap(([, x, y, length]) =>
    Array.from({ length: Number(length) }, (_, i) => [Number(x) + i, Number(y)]),
  );
}

function gifSquares(reader, columns): Points[] {
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    const data = new Uint8Array(reader.width * reader.height * 4);
    reader.decodeAndBlitFrameRGBA(frame, data);
    return darkSquares({ width: reader.width, height: reader.height, data }, columns);
  });
}

describe('exportImage', () => {
  for (const [width, height] of [
    [1, 1],
    [20, 20],
    [33, 7],
    [300, 41],
    [1500, 9],
  ]) {
    it(`shows every square of a ${width} x ${height} board in all three formats`, () => {
      const board = { edges: 'dead', width, height } as const;
      const points = sorted([[0, 0], ...soup(width, height)]);
      const position = positionOf(points, LIFE, board);
      assert.deepEqual(darkSquares(png({ position }), width), points);
      assert.deepEqual(svgSquares(svg({ position })), points);
      const expected = [points, referenceRun(points, LIFE, board, 1)];
      assert.deepEqual(gifSquares(gif({ position, generations: 2 }), width), expected);
    });
  }

  it('frames a pattern on an endless board with a margin, however far out it lies', () => {
    const position = positionOf(GLIDER);
    const far = { ...position, cells: translate(position.cells, -(10n ** 30n), 10n ** 20n) };
    assert.deepEqual(darkSquares(png({ position: far }), 7), moved(GLIDER, 2, 2));
  });

  it('shows only the area', () => {
    const request = { position: positionOf(moved(GLIDER, -5, -5)), area: rect(-4, -4, 4, 2) };
    assert.deepEqual(darkSquares(png(request), 4), picture('.O', 'OO'));
    assert.deepEqual(svgSquares(svg(request)), picture('.O', 'OO'));
  });

  it('draws many squares to a pixel when it must, and still nothing from outside the area', () => {
    const blocks = [0, 5002, 8000].flatMap((x) => moved(picture('OO', 'OO'), x, 0));
    const request = { position: positionOf(moved(blocks, 1, 0)), area: rect(3, 0, 7998, 2) };
    const still = png(request);
    assert.deepEqual([still.width, still.height], [4000, 1]);
    assert.deepEqual(darkSquares(still, 4000), moved(picture('OO'), 2500, 0));
    assert.deepEqual(gifSquares(gif(request), 2001), [moved(picture('OO'), 1250, 0)]);
  });

  it('runs a GIF on its own board, and loops it forever at the delay', () => {
    const reader = gif({ position: positionOf(GLIDER, LIFE, TORUS), generations: 30, delayMs: 250 });
    const expected = Array.from({ length: 30 }, (_, frame) => referenceRun(GLIDER, LIFE, TORUS, frame));
    assert.deepEqual(gifSquares(reader, 8), expected);
    assert.equal(reader.loopCount(), 0);
    assert.equal(reader.frameInfo(29).delay, 25);
  });

  it('loops a Gosper gun whose stream ends in an eater', () => {
    const at = (id, x, y) => moved(pointsOf(libraryCells(LIBRARY.find((entry) => entry.id === id))), x, y);
    const board = { edges: 'dead', width: 50, height: 36 } as const;
    const full = referenceRun([...at('gosper-glider-gun', 4, 4), ...at('eater', 38, 24)], LIFE, board, 35);
    const position = positionOf(full, LIFE, board);
    const { kind, period } = identify(position);
    assert.deepEqual([kind, period, loopLength(position)], ['oscillator', 30, 30]);
    const frames = gifSquares(gif({ position, generations: 30 }), board.width);
    assert.deepEqual([frames.length, frames[0]], [30, full]);
    frames.forEach((frame, i) => assert.deepEqual(referenceRun(frame, LIFE, board, 1), frames[(i + 1) % 30]));
  });

  it('keeps a delay within what browsers honour', () => {
    const delayOf = (delayMs) => gif({ position: positionOf(GLIDER), delayMs }).frameInfo(0).delay;
    assert.deepEqual([0, 1e9].map(delayOf), [2, 65535]);
  });

  it('fits a GIF on an endless board to all its frames, and reports progress', () => {
    const progress = [];
    const request = { position: positionOf(GLIDER), format: 'gif', generations: 21 } as const;
    const frames = gifSquares(new GifReader(exportImage(request, (fraction) => progress.push(fraction))), 12);
    frames.forEach((frame, i) => assert.deepEqual(frame, moved(referenceRun(GLIDER, LIFE, ENDLESS, i), 2, 2)));
    assert.equal(frames.length, 21);
    assert.deepEqual(
      progress,
      [...new Set(progress)].sort((a, b) => a - b),
    );
    assert.ok(progress.length > 21 && progress.at(-1) === 1);
  });

  it('keeps a title as text', () => {
    const request = { position: positionOf(GLIDER), title: '</title><script>&\u0000\ud800 生命' };
    assert.match(svg(request), /<title>&#60;\/title&#62;&#60;script&#62;&#38; {3}生命<\/title>/);
    assert.deepEqual(darkSquares(png(request), 7), moved(GLIDER, 2, 2));
    assert.ok(Buffer.from(exportImage({ ...request, format: 'png', title: 'Café' })).includes('Café', 0, 'latin1'));
  });

  it('refuses what cannot be made', () => {
    const refuses = (change, message) =>
      assert.throws(
        () => gif({ position: positionOf(GLIDER), ...change }),
        (error) => error instanceof UserError && message.test(error.message),
      );
    refuses({ position: positionOf([]) }, /no live cells/);
    refuses({ position: positionOf([]), format: 'png' }, /no live cells/);
    refuses({ area: rect(0, 0, 0, 5) }, /no squares/);
    refuses({ delayMs: NaN }, /cannot last/);
    for (const generations of [0, 1.5, 5001]) refuses({ generations }, /1 to 5,000 generations/);
  });
});

describe('loopLength', () => {
  it('is the period of the whole board', () => {
    assert.equal(loopLength(positionOf(picture('OO', 'OO'))), 1);
    assert.equal(
      loopLength(positionOf([...BLINKER, ...moved(picture('..O....O', 'OO.OOOO.OO', '..O....O'), 0, 20)])),
      30,
    );
    assert.equal(loopLength(positionOf(GLIDER, LIFE, TORUS)), 96);
  });

  it('is absent for a pattern that leaves, or that repeats only later', () => {
    assert.equal(loopLength(positionOf(GLIDER)), undefined);
    assert.equal(loopLength(positionOf(picture('OO', 'O'))), undefined);
  });

  it('looks only at the area', () => {
    const points = [...BLINKER, ...moved(GLIDER, 20, 20)];
    assert.equal(loopLength(positionOf(points), rect(-2, -2, 8, 8)), 2);
    assert.equal(loopLength(positionOf(points), rect(-2, -2, 30, 30)), undefined);
    assert.equal(loopLength(positionOf(BLINKER), rect(1, 0, 1, 1)), 1);
  });
});
