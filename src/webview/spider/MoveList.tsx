import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LinePlace } from '../../core/spider/Analysis';
import type { MoveRow } from '../../core/spider/protocol';
import type { PartProps } from './props';
import { stepKeys } from './stepKeys';
import { Token } from './Token';

const idOf = ({ line, ply }: LinePlace): string => `move-${line}-${ply}`;

function labelOf({ line, ply, text, colour, fault }: MoveRow): string {
  return [`${ply} ${text}`, colour, line > 0 && `side line ${line}`, fault].filter(Boolean).join(', ');
}

export function MoveList({ view, send }: PartProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const { moves } = view;
  const current = idOf(view);

  // `scrollIntoView` would also scroll the page away from the board.
  useLayoutEffect(() => {
    const box = list.current;
    const row = document.getElementById(current);
    if (!box || !row) return;
    box.scrollTop = Math.min(
      row.offsetTop,
      Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
    );
  }, [current]);

  const { line, ply } = moves.findLast((move) => move.line === 0) ?? view;
  const onKeyDown = stepKeys(send, {
    ArrowUp: { type: 'step', by: -1, inList: true },
    ArrowDown: { type: 'step', by: 1, inList: true },
    End: line === 0 && ply > 0 ? { type: 'goTo', line, ply } : { type: 'goTo', ply: moves.length },
  });

  const entry = (
    place: LinePlace,
    label: string,
    content: ComponentChildren,
    startsSideLine?: boolean,
  ): JSX.Element => (
    <div
      key={idOf(place)}
      id={idOf(place)}
      role="option"
      aria-label={label}
      aria-selected={idOf(place) === current}
      data-side-line={place.line > 0 ? (startsSideLine ? 'start' : 'rest') : undefined}
      onClick={() => send({ type: 'goTo', line: place.line, ply: place.ply })}
    >
      <span class="number">{place.ply > 0 && `${place.ply} `}</span>
      {content}
    </div>
  );

  return (
    <div
      ref={list}
      class="moves"
      role="listbox"
      tabIndex={0}
      aria-label="Move list"
      aria-activedescendant={current}
      onKeyDown={onKeyDown}
    >
      {entry({ line: 0, ply: 0 }, 'Start', 'Start')}
      {moves.map((move, index) =>
        entry(
          move,
          labelOf(move),
          <>
            <Token colour={move.colour} plain />
            {move.text}
            {move.fault && <span class="fault" title={`This move ${move.fault}`} />}
            {view.graph && <span class="notation" data-notation={move.notation} />}
          </>,
          moves[index - 1]?.line !== move.line,
        ),
      )}
    </div>
  );
}
