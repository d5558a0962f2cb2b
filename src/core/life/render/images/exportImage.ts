import { maxBig } from '../../../common/bigints';
import { UserError } from '../../../common/errors';
import { grouped } from '../../../common/words';
import { crop } from '../../cells/combine';
import { bounds } from '../../cells/measure';
import { statesIn } from '../../cells/states';
import type { Cells } from '../../cells/tree';
import type { CellModel } from '../../engines/CellModel';
import { createModel } from '../../engines/createModel';
import { type Snapshot, snapshotOf } from '../../engines/snapshot';
import { boardRect } from '../../geometry/board';
import { type Rect, unionRect } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { latticeOf } from '../../rules/rule';
import { makeGif } from './gif';
import { type InkedDots, type Inks, inksFor } from './inks';
import { layOut, type Layout, MAX_FRAMES } from './layout';
import { makePng } from './png';
import { makeSvg } from './svg';

export type ImageFormat = 'png' | 'svg' | 'gif';

export interface ImageRequest {
  readonly position: Position;
  readonly format: ImageFormat;
  /** Without it: the whole of a bounded board, or all that the frames hold on an endless one. */
  readonly area?: Rect;
  /** A GIF's frames, the first of which shows `position`. */
  readonly generations?: number;
  /** By frame: the generations since the frame before. The default is 1. */
  readonly gaps?: readonly bigint[];
  /** How long a GIF shows each frame. */
  readonly delayMs?: number;
  readonly title?: string;
  readonly maxMemoryMb?: number;
}

type OnProgress = (fraction: number) => void;

const MAX_STILL_SIDE = 4096;
const MAX_GIF_SIDE = 2048;
/** Over all frames. A long GIF is drawn smaller to keep within it. */
const MAX_GIF_PIXELS = 1e9;
/** The share of a GIF's progress that goes to finding the box of its frames. */
const MEASURING_SHARE = 0.1;

/** Throws a `UserError` for a picture that cannot be made. */
export function exportImage(request: ImageRequest, onProgress: OnProgress = () => {}): Uint8Array {
  const { area, format } = request;
  if (area && (area.width < 1n || area.height < 1n)) throw new UserError('the area to export has no squares');
  const bytes = format === 'gif' ? exportAnimation(request, onProgress) : exportStill(request);
  onProgress(1);
  return bytes;
}

function exportStill({ position, format, area, title }: ImageRequest): Uint8Array {
  const shown = area ?? boardRect(position.board) ?? withMargin(bounds(position.cells));
  const layout = layOut(shown, MAX_STILL_SIDE, latticeOf(position.rule));
  const inks = inksFor(position.rule, statesIn(position.cells));
  return (format === 'png' ? makePng : makeSvg)(drawArea(position.cells, shown, layout, inks), layout, title);
}

function exportAnimation(request: ImageRequest, onProgress: OnProgress): Uint8Array {
  const { position, area, generations = 1, gaps, delayMs = 100, maxMemoryMb } = request;
  if (!Number.isInteger(generations) || generations < 1 || generations > MAX_FRAMES) {
    throw new UserError(`a GIF holds 1 to ${grouped(MAX_FRAMES)} generations, not ${generations}`);
  }
  if (!(delayMs >= 0)) throw new UserError(`a frame cannot last ${delayMs} ms`);

  function* run(progressFrom: number, progressTo: number): Generator<CellModel> {
    const model = createModel(position, { maxMemoryMb });
    for (let frame = 0; frame < generations; frame++) {
      if (frame > 0) model.advance(gaps?.[frame] ?? 1n);
      onProgress(progressFrom + ((progressTo - progressFrom) * frame) / generations);
      yield model;
    }
  }
  const fixed = area ?? boardRect(position.board);
  const shown = fixed ?? withMargin(boxOfAll(run(0, MEASURING_SHARE)));
  const layout = layOut(
    shown,
    Math.min(MAX_GIF_SIDE, Math.sqrt(MAX_GIF_PIXELS / generations)),
    latticeOf(position.rule),
  );
  const inks = inksFor(position.rule);
  function* frames(): Generator<InkedDots> {
    for (const model of run(fixed ? 0 : MEASURING_SHARE, 1)) {
      yield area && layout.viewport.scale > 0
        ? drawArea(model.cells(), area, layout, inks)
        : inkedDots(model, layout, inks);
    }
  }
  return makeGif(frames(), layout, delayMs);
}

/** Crops first, since a dot of many squares can reach past the area's edge. */
function drawArea(cells: Cells, area: Rect, layout: Layout, inks: Inks): InkedDots {
  return inkedDots(snapshotOf(layout.viewport.scale > 0 ? crop(cells, area) : cells, 0n), layout, inks);
}

function inkedDots(source: Snapshot, { viewport }: Layout, inks: Inks): InkedDots {
  return { ...inks, dots: source.draw(viewport), states: source.states?.draw(viewport) };
}

function boxOfAll(frames: Iterable<CellModel>): Rect | undefined {
  let all: Rect | undefined;
  for (const frame of frames) {
    const box = frame.bounds();
    if (box) all = unionRect(all ?? box, box);
  }
  return all;
}

function withMargin(box: Rect | undefined): Rect {
  if (!box) throw new UserError('there are no live cells to export');
  const margin = maxBig(2n, maxBig(box.width, box.height) / 50n);
  const [width, height] = [box.width + 2n * margin, box.height + 2n * margin];
  return { left: box.left - margin, top: box.top - margin, width, height };
}
