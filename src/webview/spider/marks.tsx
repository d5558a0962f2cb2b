import type { JSX } from 'preact';
import { columnOf, rowOf, type Move } from '../../core/spider/rules';

/** The middle of a cell, on a drawing in which a cell is 100 wide. */
export function middleOf(cell: number): { readonly x: number; readonly y: number } {
  return { x: columnOf(cell) * 100 + 50, y: rowOf(cell) * 100 + 50 };
}

export function directionOf(from: number, to: number): 'up' | 'down' | 'left' | 'right' {
  if (rowOf(from) === rowOf(to)) return to < from ? 'left' : 'right';
  return to < from ? 'up' : 'down';
}

const SHORT_ARROW = 'M40-3.5h11v-6l12 9.5-12 9.5v-6H40z';
const LONG_ARROW = 'M52 0h60m-20-20 20 20-20 20';
const TURNS = { right: 0, down: 90, left: 180, up: 270 };

/** An arrow across the border that a move crosses. A placement has none. */
export function Arrow({
  move,
  kind,
}: {
  readonly move?: Move;
  readonly kind: 'best' | 'mistake' | 'example';
}): JSX.Element | null {
  if (move?.from === undefined) return null;
  const { x, y } = middleOf(move.from);
  const transform = `translate(${x} ${y}) rotate(${TURNS[directionOf(move.from, move.to)]})`;
  return <path class={`arrow ${kind}`} d={kind === 'example' ? LONG_ARROW : SHORT_ARROW} transform={transform} />;
}

/** A stroke through three cells. */
export function Stroke({ cells }: { readonly cells: readonly number[] }): JSX.Element {
  const [start, end] = [middleOf(cells[0]), middleOf(cells[2])];
  return <line class="stroke" x1={start.x} y1={start.y} x2={end.x} y2={end.y} />;
}
