import { HEXAGON, HEXAGONAL_ROW } from '../../../core/life/geometry/lattice';
import { coloursOn, hexOf } from '../../../core/life/render/colours';
import type { Figure } from '../../../core/life/render/figure/Figure';
import { placeOf } from '../../../core/life/render/figure/framing';
import type { Playing } from '../../../core/life/render/figure/Playing';
import { partsOf } from '../canvas/dots';

export interface Inks {
  readonly paper: string;
  readonly board: string;
  readonly grid: string;
  readonly edge: string;
  /** By state. */
  readonly cells: readonly string[];
}

/** In CSS pixels. Smaller squares have no lines between them. */
const LEAST_GRID_PITCH = 5;
/** Stands for the end of an endless side. */
const FAR = 2 ** 31;

/** preview.css takes these from the theme. */
export function readInks(element: Element, { colours }: Figure): Inks {
  const style = getComputedStyle(element);
  const [paper, board, grid, edge, alive] = ['paper', 'board', 'grid', 'edge', 'alive'].map((name) =>
    style.getPropertyValue(`--life-${name}`),
  );
  return { paper, board, grid, edge, cells: colours ? coloursOn(partsOf(board), colours).map(hexOf) : [board, alive] };
}

/** The picture, in the canvas's own pixels. */
class Painter {
  private readonly pitch: number;
  private readonly line: number;
  private readonly left: number;
  private readonly top: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly figure: Figure,
    { camera }: Playing,
  ) {
    const { width, height } = context.canvas;
    this.pitch = (camera.pitch * width) / figure.width;
    const hasGrid = figure.showsSquares && this.pitch >= LEAST_GRID_PITCH * devicePixelRatio;
    this.line = hasGrid ? Math.max(1, Math.floor(devicePixelRatio)) : 0;
    [this.left, this.top] = [width / 2 - camera.x * this.pitch, height / 2 - camera.y * this.pitch];
  }

  /** The first and the last square in view, along each side, as far as they are on the board. */
  squaresInView(): [firstX: number, lastX: number, firstY: number, lastY: number] {
    const { pitch, left, top, figure } = this;
    const { width, height } = this.context.canvas;
    const rowHeight = figure.hexagonal ? pitch * HEXAGONAL_ROW : pitch;
    const onBoard = (first: number, last: number, side: number): [number, number] => [
      Math.max(side ? 0 : -FAR, Math.floor(first) - 2),
      Math.min((side || FAR) - 1, Math.ceil(last) + 1),
    ];
    const rows = onBoard(-top / rowHeight, (height - top) / rowHeight, figure.sides[1]);
    const [leanFirst, leanLast] = rows.map((row) => (figure.hexagonal ? row / 2 : 0));
    return [...onBoard(-left / pitch + leanFirst, (width - left) / pitch + leanLast, figure.sides[0]), ...rows];
  }

  private middleOf(x: number, y: number): [x: number, y: number] {
    const [across, down] = placeOf(x, y, this.figure.hexagonal);
    return [this.left + across * this.pitch, this.top + down * this.pitch];
  }

  private traceHexagon(x: number, y: number): void {
    const [[middleX, middleY], size] = [this.middleOf(x, y), this.pitch - this.line];
    this.context.beginPath();
    for (const [across, down] of HEXAGON)
      this.context.lineTo(middleX + across * size, middleY + down * HEXAGONAL_ROW * size);
    this.context.closePath();
  }

  /** Leaves its grid lines free. */
  fillSquare(x: number, y: number): void {
    const { context, pitch, line, figure } = this;
    if (figure.hexagonal && line > 0) {
      this.traceHexagon(x, y);
      return context.fill();
    }
    const [middleX, middleY] = this.middleOf(x, y);
    const [left, top] = [Math.round(middleX - pitch / 2), Math.round(middleY - pitch / 2)];
    const side = (start: number, middle: number): number => Math.max(1, Math.round(middle + pitch / 2) - start - line);
    context.fillRect(left + line, top + line, side(left, middleX), side(top, middleY));
  }

  private paintHexagons({ board, grid }: Inks): void {
    const { context } = this;
    const [firstX, lastX, firstY, lastY] = this.squaresInView();
    Object.assign(context, { strokeStyle: grid, fillStyle: board, lineWidth: 2 * this.line });
    for (let y = firstY; y <= lastY; y++) {
      for (let x = firstX; x <= lastX; x++) {
        this.traceHexagon(x, y);
        context.stroke();
        context.fill();
      }
    }
  }

  paintBoard(inks: Inks): void {
    const { context, figure, line } = this;
    if (figure.hexagonal && line > 0) return this.paintHexagons(inks);
    const { board, grid, edge } = inks;
    const [firstX, lastX, firstY, lastY] = this.squaresInView();
    const corner = (x: number, y: number): [number, number] => {
      const [across, down] = this.middleOf(x - 0.5, y - 0.5);
      return [Math.round(across), Math.round(down)];
    };
    const outline = new Path2D();
    for (const [x, y] of [
      [firstX, firstY],
      [lastX + 1, firstY],
      [lastX + 1, lastY + 1],
      [firstX, lastY + 1],
    ])
      outline.lineTo(...corner(x, y));
    outline.closePath();
    context.fillStyle = board;
    context.fill(outline);
    const [[left, top], [right, bottom]] = [corner(firstX, firstY), corner(lastX + 1, lastY + 1)];
    context.fillStyle = grid;
    for (let x = firstX; line > 0 && x <= lastX; x++) context.fillRect(corner(x, 0)[0], top, line, bottom - top);
    for (let y = firstY; line > 0 && y <= lastY; y++) context.fillRect(left, corner(0, y)[1], right - left, line);
    // Along an endless side this falls outside the picture.
    Object.assign(context, { strokeStyle: edge, lineWidth: 2 });
    context.stroke(outline);
  }
}

export function paintFigure(context: CanvasRenderingContext2D, figure: Figure, playing: Playing, inks: Inks): void {
  const painter = new Painter(context, figure, playing);
  context.fillStyle = inks.paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  painter.paintBoard(inks);
  const [firstX, lastX, firstY, lastY] = painter.squaresInView();
  let inked = 0;
  playing.forEachCell((x, y, state) => {
    if (x < firstX || x > lastX || y < firstY || y > lastY) return;
    if (state !== inked) context.fillStyle = inks.cells[(inked = state)];
    painter.fillSquare(x, y);
  });
}
