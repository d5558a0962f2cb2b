import { dotAt, type Viewport } from '../../../core/life/geometry/viewport';
import type { Picture } from '../../../core/life/render/frame';

// What a dot holds. 0 has never been seen alive. Up to `JUST_DIED` it is a trail, which fades to 1 and stays.
export const JUST_DIED = 32;
/** From here on it is alive, and one more for each step that it has lasted. */
export const JUST_BORN = 64;
export const OLDEST = JUST_BORN + 128;
/** It has only now come into view. */
const UNSEEN = 255;

/** Along one side, the dot of the coarser viewport in which each dot of the finer one lies, or -1. */
function coarserDots(
  first: bigint,
  count: number,
  shift: number,
  coarseFirst: bigint,
  coarseCount: number,
): Int32Array {
  return new Int32Array(count).map((_, dot) => {
    const coarse = ((first + BigInt(dot)) >> BigInt(shift)) - coarseFirst;
    return coarse >= 0n && coarse < coarseCount ? Number(coarse) : -1;
  });
}

function carryOver(values: Uint8Array, from: Viewport, to: Viewport): Uint8Array {
  const carried = new Uint8Array(to.columns * to.rows).fill(UNSEEN);
  const zoomsOut = to.scale > from.scale;
  const [fine, coarse] = zoomsOut ? [from, to] : [to, from];
  const shift = coarse.scale - fine.scale;
  const columns = coarserDots(fine.left, fine.columns, shift, coarse.left, coarse.columns);
  coarserDots(fine.top, fine.rows, shift, coarse.top, coarse.rows).forEach((row, y) => {
    for (let x = 0; x < fine.columns && row >= 0; x++) {
      if (columns[x] < 0) continue;
      const fineDot = y * fine.columns + x;
      const coarseDot = row * coarse.columns + columns[x];
      if (!zoomsOut) carried[fineDot] = values[coarseDot];
      else if (carried[coarseDot] === UNSEEN || values[fineDot] > carried[coarseDot])
        carried[coarseDot] = values[fineDot];
    }
  });
  return carried;
}

function sameViewport(a: Viewport, b: Viewport): boolean {
  return a.left === b.left && a.top === b.top && a.columns === b.columns && a.rows === b.rows && a.scale === b.scale;
}

/** The ages and trails of the dots in view. It knows only the generations that the page is shown, each as one step. */
export class Afterglow {
  private last?: { readonly viewport: Viewport; readonly generation: bigint; readonly values: Uint8Array };
  private steps = 0;

  forget(): void {
    this.last = undefined;
    this.steps = 0;
  }

  /** Gives a value for each dot of the picture, which the next call may change. */
  see({ viewport, alive }: Picture, generation: bigint): Uint8Array {
    if (this.last && generation < this.last.generation) this.forget();
    const { last } = this;
    const { columns, rows } = viewport;
    let values = last?.values ?? new Uint8Array(columns * rows);
    if (last && !sameViewport(last.viewport, viewport)) values = carryOver(values, last.viewport, viewport);
    const step = last && generation > last.generation ? 1 : 0;
    this.steps += step;
    // Most of what a pan brings into view has been there all along.
    const unseenAge = Math.min(JUST_BORN + this.steps, OLDEST);
    for (let row = 0, dot = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, dot++) {
        const was = values[dot];
        if (dotAt(alive, columns, column, row))
          values[dot] = was === UNSEEN ? unseenAge : was < JUST_BORN ? JUST_BORN : Math.min(was + step, OLDEST);
        // A dot that dies without a step was only a part of a larger one.
        else if (was >= JUST_BORN) values[dot] = was === UNSEEN ? 0 : step * JUST_DIED;
        else if (was > 1) values[dot] = was - step;
      }
    }
    this.last = { viewport, generation, values };
    return values;
  }
}
