import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Intent } from '../../core/spider/protocol';
import type { PartProps } from './props';
import { Token } from './Token';

export function MoveList({ view: { moves, ply }, send }: PartProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);

  // `scrollIntoView` would also scroll the page away from the board.
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.children[ply];
    if (!box || !(row instanceof HTMLElement)) return;
    box.scrollTop = Math.min(
      row.offsetTop,
      Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
    );
  }, [ply]);

  const keys: Partial<Record<string, Intent>> = {
    ArrowUp: { type: 'step', by: -1 },
    ArrowDown: { type: 'step', by: 1 },
    Home: { type: 'goTo', ply: 0 },
    End: { type: 'goTo', ply: moves.length },
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const intent = keys[event.key];
    if (!intent) return;
    event.preventDefault();
    send(intent);
  };

  const entry = (at: number, label: string, content: ComponentChildren): JSX.Element => (
    <div
      id={`ply-${at}`}
      role="option"
      aria-label={label}
      aria-selected={at === ply}
      onClick={() => send({ type: 'goTo', ply: at })}
    >
      <span class="number">{at > 0 && `${at} `}</span>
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
      aria-activedescendant={`ply-${ply}`}
      onKeyDown={onKeyDown}
    >
      {entry(0, 'Start', 'Start')}
      {moves.map(({ colour, text }, index) =>
        entry(index + 1, `${index + 1} ${text}, ${colour}`, [<Token colour={colour} plain />, text]),
      )}
    </div>
  );
}
