import { bitLength, maxBig } from '../../common/bigints';
import { bounds } from '../cells/measure';
import type { CellModel } from '../engines/CellModel';
import { createModel } from '../engines/createModel';
import { type Snapshot, snapshotOf } from '../engines/snapshot';
import { boardRect } from '../geometry/board';
import { containsRect, ORIGIN, type Rect, squareRect } from '../geometry/rect';
import { inDots } from '../geometry/viewport';
import type { Position } from '../pattern/pattern';
import { stateStyles } from '../render/stateStyles';
import type { Thumbnail } from '../render/thumbnail';
import { latticeOf, type Rule } from '../rules/rule';
import type { Sketch } from './entry';

const DOTS = 256n;
const LEAST_MARGIN = 6n;
/** The view widens with a growing pattern up to here, or to twice its first size. A gun then stays large enough to see. */
const WIDEST = 100n;

export interface PreviewFrame {
  readonly sketch: Sketch;
  readonly generation: string;
}

export function sketchOf(thumbnail: Thumbnail, rule: Rule): Sketch {
  return { thumbnail, styles: stateStyles(rule), isHexagonal: latticeOf(rule) === 'hexagonal' };
}

function longerSide({ width, height }: Rect): bigint {
  return maxBig(width, height);
}

function squareAround({ left, top, width, height }: Rect, side: bigint): Rect {
  return { left: left + (width - side) / 2n, top: top + (height - side) / 2n, width: side, height: side };
}

/** Runs a pattern a generation at a time, in a view that follows it. */
export class PreviewRun {
  private model?: CellModel;
  private area: Rect;
  private readonly widest: bigint;

  constructor(
    private readonly start: Position,
    private readonly maxMemoryMb: number,
  ) {
    const box = bounds(start.cells) ?? squareRect(ORIGIN);
    const side = longerSide(box) + 2n * maxBig(LEAST_MARGIN, longerSide(box) / 8n);
    const board = boardRect(start.board);
    this.widest = maxBig(WIDEST, 2n * side);
    this.area = board && longerSide(board) <= this.widest ? board : squareAround(box, side);
  }

  advance(): PreviewFrame {
    this.model ??= createModel(this.start, { maxMemoryMb: this.maxMemoryMb });
    this.model.advance(1n);
    this.follow(this.model.bounds());
    return this.frame();
  }

  frame(): PreviewFrame {
    const { cells, generation, rule } = this.start;
    const source: Snapshot = this.model ?? snapshotOf(cells, generation);
    const scale = bitLength((longerSide(this.area) - 1n) / DOTS);
    const { left, top, width, height } = inDots(this.area, scale);
    const size = { columns: Number(width), rows: Number(height), scale };
    const viewport = { left, top, ...size };
    const states = rule.states > 2 ? source.states?.draw(viewport).slice() : undefined;
    const thumbnail = { ...size, dots: source.draw(viewport).slice(), states };
    return { sketch: sketchOf(thumbnail, rule), generation: String(source.generation) };
  }

  release(): void {
    this.model?.release?.();
  }

  private follow(box: Rect | undefined): void {
    if (!box || containsRect(this.area, box)) return;
    const side = longerSide(this.area);
    if (longerSide(box) + LEAST_MARGIN <= side) this.area = squareAround(box, side);
    else if (side < this.widest) this.area = squareAround(this.area, (side * 3n) / 2n);
  }
}
