import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sketch } from '../../../core/life/gallery/entry';
import { HEXAGONAL_ROW } from '../../../core/life/geometry/lattice';
import { forEachDot } from '../canvas/dots';
import { palette, themedInks } from '../canvas/palette';

/** The smallest patterns get room around them, so that their cells are not huge. */
const LEAST_SIDE = 9;
const GAPS_FROM_PIXELS = 5;

function paint(canvas: HTMLCanvasElement, { thumbnail, isHexagonal }: Sketch, fillOf: (state: number) => string): void {
  const { dots, states, columns, rows } = thumbnail;
  const context = canvas.getContext('2d');
  if (!context) return;
  const [shear, rowHeight] = isHexagonal ? [0.5, HEXAGONAL_ROW] : [0, 1];
  const [width, height] = [columns + shear * (rows - 1), (rows - 1) * rowHeight + 1];
  const exact = canvas.width / Math.max(width, height, LEAST_SIDE);
  // Whole pixels keep the cells alike, but would shrink a picture of tiny cells too much.
  const size = exact >= 3 ? Math.floor(exact) : exact;
  const [left, top] = [width, height].map((length) => Math.floor((canvas.width - length * size) / 2));
  const side = size >= GAPS_FROM_PIXELS ? size - 1 : Math.max(size, 1);
  const paths = new Map<number, Path2D>();
  forEachDot(dots, columns, (column, row) => {
    const state = states?.[row * columns + column] ?? 1;
    const path = paths.get(state) ?? new Path2D();
    paths.set(state, path);
    const [x, y] = [left + (column + shear * (rows - 1 - row)) * size, top + row * rowHeight * size];
    if (isHexagonal && size >= 3) path.roundRect(x, y, side, side, side / 2);
    else path.rect(x, y, side, side);
  });
  for (const [state, path] of paths) {
    context.fillStyle = fillOf(state);
    context.fill(path);
  }
}

interface Props {
  readonly sketch?: Sketch;
  /** In CSS pixels. The style sheet decides how large it is shown. */
  readonly side: number;
}

/** A canvas, since an SVG of thousands of dots would make a screen of them slow to scroll. */
export function SketchCanvas({ sketch, side }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  const pixels = Math.round(side * devicePixelRatio);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    // Setting the size also clears it.
    canvas.current.width = canvas.current.height = pixels;
    const inks = themedInks(sketch?.styles);
    if (sketch) paint(canvas.current, sketch, (state) => inks?.fills[state] ?? colours.alive);
  }, [sketch, colours, pixels]);
  return <canvas ref={canvas} class="sketch" aria-hidden="true" />;
}
