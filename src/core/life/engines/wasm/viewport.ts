// The other side of `assembly/viewport.ts`, which the modules of tiles share.
import { maxBig, minBig } from '../../../common/bigints';
import type { Point } from '../../geometry/rect';
import type { CountMap, Viewport } from '../../geometry/viewport';
import { MemoryCapError } from '../CellModel';
import type { ModuleExports } from './instantiate';

export interface ViewportExports extends ModuleExports {
  setViewport(
    columns: number,
    rows: number,
    scale: number,
    left: bigint,
    top: bigint,
    restX: bigint,
    restY: bigint,
  ): void;
  drawCounts(): number;
}

/** Beyond any tile, so that of a greater distance only the sign counts. */
const FAR = 2n ** 55n;
const MAX_SCALE = 60;

/** A viewport's first dot, as whole dots and then squares from the grid's origin, each small enough for the module. */
function firstDot(dot: bigint, scale: number, origin: bigint): [dots: bigint, squares: bigint] {
  const start = (dot << BigInt(scale)) - origin;
  const squares = BigInt.asIntN(scale, start);
  const clamped = (value: bigint): bigint => maxBig(minBig(value, FAR), -FAR);
  return [clamped((start - squares) >> BigInt(scale)), clamped(squares)];
}

/** Draws in the memory of a module whose tiles are counted from `origin`. */
export class TileCanvas {
  constructor(
    private readonly wasm: ViewportExports,
    private readonly origin: Point,
    private readonly maxMemoryMb: number,
  ) {}

  /** `draw` gives the address of its picture, or 0 if there is no memory for it. */
  draw({ left, top, columns, rows, scale }: Viewport, draw: () => number): number {
    const [[x, restX], [y, restY]] = [firstDot(left, scale, this.origin.x), firstDot(top, scale, this.origin.y)];
    this.wasm.setViewport(columns, rows, Math.min(scale, MAX_SCALE), x, y, restX, restY);
    const address = draw() >>> 0;
    if (address === 0) throw new MemoryCapError(this.maxMemoryMb);
    return address;
  }

  drawCounts(viewport: Viewport): CountMap {
    const address = this.draw(viewport, () => this.wasm.drawCounts());
    return new Uint32Array(this.wasm.memory.buffer, address, viewport.columns * viewport.rows);
  }
}
