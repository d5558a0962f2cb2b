// Takes out of the picture, and out of the floating cells, whatever will not be there once they have landed.
import { containsPoint, intersectRects, type Rect } from '../../../core/life/geometry/rect';
import { type Bitmap, dotAt, inDots, type StateMap, wordsPerRow } from '../../../core/life/geometry/viewport';
import { landedState, type PasteMode } from '../../../core/life/pattern/pasteModes';
import type { Picture } from '../../../core/life/render/frame';
import type { Thumbnail } from '../../../core/life/render/thumbnail';

export interface Preview {
  readonly picture?: Picture;
  readonly stamp?: Thumbnail;
}

interface Landing {
  readonly area: Rect;
  readonly mode: PasteMode;
  readonly withMarks: boolean;
  /** Emptied before they land. */
  readonly source?: Rect;
}

/** A copy of some dots, from which single ones can be taken. */
class Layer {
  readonly dots: Bitmap;
  readonly states?: StateMap;

  constructor(
    dots: Bitmap,
    states: StateMap | undefined,
    private readonly columns: number,
  ) {
    this.dots = dots.slice();
    this.states = states?.slice();
  }

  stateAt(column: number, row: number): number {
    return this.states?.[row * this.columns + column] ?? Number(dotAt(this.dots, this.columns, column, row));
  }

  empty(column: number, row: number): void {
    this.dots[row * wordsPerRow(this.columns) + (column >> 5)] &= ~(1 << (column & 31));
    if (this.states) this.states[row * this.columns + column] = 0;
  }
}

/** Where a dot holds many squares, it can show only what Copy replaces. */
export function previewOf(picture: Picture, stamp: Thumbnail, { area, mode, withMarks, source }: Landing): Preview {
  const { left, top, columns, rows, scale } = picture.viewport;
  const isExact = scale === 0 && stamp.scale === 0;
  const covered = intersectRects(inDots(area, scale), { left, top, width: BigInt(columns), height: BigInt(rows) });
  if (!covered || (mode === 'or' && !withMarks) || (!isExact && mode !== 'copy')) return { picture, stamp };

  const [board, floating] = [
    new Layer(picture.alive, picture.states, columns),
    new Layer(stamp.dots, stamp.states, stamp.columns),
  ];
  const [firstColumn, firstRow] = [Number(covered.left - left), Number(covered.top - top)];
  const [toStampX, toStampY] = [Number(left - area.left), Number(top - area.top)];
  for (let row = firstRow, end = firstRow + Number(covered.height); row < end; row++) {
    for (let column = firstColumn, last = firstColumn + Number(covered.width); column < last; column++) {
      const under = board.stateAt(column, row);
      if (under === 0) continue;
      if (mode === 'copy') board.empty(column, row);
      else if (!source || !containsPoint(source, { x: left + BigInt(column), y: top + BigInt(row) })) {
        const over = floating.stateAt(column + toStampX, row + toStampY);
        const landed = landedState(under, over, mode, withMarks);
        if (landed !== under) board.empty(column, row);
        if (landed !== over) floating.empty(column + toStampX, row + toStampY);
      }
    }
  }
  return {
    picture: { ...picture, alive: board.dots, states: board.states, shades: undefined },
    stamp: { ...stamp, dots: floating.dots, states: floating.states },
  };
}
