import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CELLS, CENTRE, COLOURS, columnOf, rowOf } from '../../core/spider/rules';
import { CellButton } from './CellButton';
import { Arrow, Stroke } from './marks';
import type { PartProps } from './props';
import { Token } from './Token';
import type { Drag } from './useDrag';

const STEPS: Partial<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const clamp = (index: number): number => Math.min(Math.max(index, 0), 2);

export function BoardView({ view, send, drag }: PartProps & { readonly drag: Drag }): JSX.Element {
  const [cursor, setCursor] = useState(CENTRE);

  const moveFocus = (event: KeyboardEvent & { readonly currentTarget: HTMLElement }): void => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const next = clamp(rowOf(cursor) + step[0]) * 3 + clamp(columnOf(cursor) + step[1]);
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  };

  // Pieces lie over the cells, each under a key of its own, so that a move slides one instead of redrawing it.
  // Nothing slides in a set-up, where a piece's place in the list changes as others are added.
  const pieces = COLOURS.flatMap((colour) =>
    view.players[colour].pieces.map((cell, index) => {
      if (cell === null) return null;
      const offset = drag.offsetOf(cell);
      return (
        <div
          key={`${colour}${view.activity === 'setup' ? `@${cell}` : index}`}
          class="piece"
          data-selected={cell === view.selection || undefined}
          data-held={offset && true}
          style={{ transform: `translate(${columnOf(cell) * 100}%, ${rowOf(cell) * 100}%)`, translate: offset }}
        >
          <Token colour={colour} />
        </div>
      );
    }),
  );

  return (
    <div
      class={`board ${view.turn ?? view.win?.colour ?? ''}`}
      role="group"
      aria-label="Spider board"
      onKeyDown={moveFocus}
    >
      {CELLS.map((cell) => (
        <CellButton view={view} send={send} drag={drag} cell={cell} isCursor={cell === cursor} onFocus={setCursor} />
      ))}
      <svg class="overlay" viewBox="0 0 300 300" aria-hidden="true">
        {view.win && <Stroke cells={view.win.cells} />}
        <Arrow move={view.mistake} kind="mistake" />
        <Arrow move={view.bestMove} kind="best" />
      </svg>
      <div class="overlay">{pieces}</div>
    </div>
  );
}
