import { useLayoutEffect, useState } from 'preact/hooks';
import { buttonOf } from '../system';
import type { PartProps } from './props';

/** A press that travels fewer pixels is a click. */
const DRAG_DISTANCE = 8;

interface Held {
  /** Absent for a piece from the hand. */
  readonly from?: number;
  readonly x: number;
  readonly y: number;
  readonly dropped?: boolean;
}

export interface Drag {
  /** How far the piece from a cell, or from the hand, has been carried, as a CSS `translate`. */
  readonly offsetOf: (from: number | undefined) => string | undefined;
  readonly canLift: (from: number | undefined) => boolean;
  readonly press: (event: PointerEvent, from: number | undefined) => void;
}

function cellUnder({ clientX, clientY }: PointerEvent): number | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-cell]');
  return cell ? Number(cell.dataset.cell) : undefined;
}

/** The browser follows the release with a click, which must not count as a second gesture. */
function swallowClick(): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  window.addEventListener('click', (event) => event.stopPropagation(), options);
  // A busy browser delivers the next input before it runs a timer.
  for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, () => done.abort(), options);
  setTimeout(() => done.abort());
}

export function useDrag({ view, send }: PartProps): Drag {
  const [held, setHeld] = useState<Held>();
  // A dropped piece stays where it was let go until the host answers, so that it does not jump back first.
  useLayoutEffect(() => setHeld((now) => (now?.dropped ? undefined : now)), [view]);
  const canLift = (from: number | undefined): boolean => view.legalMoves.some((move) => move.from === from);

  const press = (down: PointerEvent, from: number | undefined): void => {
    if (buttonOf(down) !== 0 || !down.isPrimary || !canLift(from) || !(down.currentTarget instanceof HTMLElement))
      return;
    const handle = down.currentTarget;
    const gesture = new AbortController();
    let lifted = false;

    const carry = (event: PointerEvent): void => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!lifted && Math.hypot(x, y) < DRAG_DISTANCE) return;
      if (!lifted) send({ type: 'select', cell: from });
      lifted = true;
      setHeld({ from, x, y });
    };
    const release = (event: PointerEvent): void => {
      gesture.abort();
      if (!lifted) return;
      setHeld((now) => now && { ...now, dropped: true });
      swallowClick();
      const to = event.type === 'pointerup' ? cellUnder(event) : undefined;
      // A piece put back on its own cell stays selected, as after a click.
      send(to === undefined || to === from ? { type: 'select', cell: to } : { type: 'move', move: { from, to } });
    };

    handle.setPointerCapture(down.pointerId);
    handle.addEventListener('pointermove', carry, { signal: gesture.signal });
    handle.addEventListener('pointerup', release, { signal: gesture.signal });
    handle.addEventListener('lostpointercapture', release, { signal: gesture.signal });
  };

  return { canLift, press, offsetOf: (from) => (held && held.from === from ? `${held.x}px ${held.y}px` : undefined) };
}
