import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { orderAround } from '../../../core/life/session/soups/rowOrder';
import { isRepeatedClick } from '../../system';

/** In pixels, as in soups.css. */
const [ROW_HEIGHT, HEADER_HEIGHT] = [53, 26];
const SPARE_ROWS = 4;
/** For this long after the pointer or a key has moved, no row does, since the user may be aiming at any. */
const AIMING_MS = 1500;

/** Gives the attributes of something in a row that can be pressed. A click elsewhere in the row presses number 0. */
export type Action = (column: number, label?: string) => HTMLAttributes<HTMLSpanElement>;

interface Props<Row> {
  readonly id: string;
  readonly label: string;
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  readonly whenEmpty: string;
  readonly cellsOf: (row: Row, action: Action) => readonly ComponentChildren[];
  readonly actionsIn?: (row: Row) => number;
  readonly press: (row: Row, column: number) => void;
}

/**
 * Only the rows in view exist, and the focus stays on the table, so it outlives them. The row under the pointer and the
 * one with the focus keep their places while the others are sorted.
 */
export function Table<Row extends { readonly key: string }>(props: Props<Row>): JSX.Element {
  const { id, label, headings, rows, whenEmpty, cellsOf, actionsIn, press } = props;
  const pane = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, height: 0 });
  const [cursor, setCursor] = useState<{ key?: string; column: number }>({ column: 0 });
  const [isAiming, setAiming] = useState(false);
  const [hasFocus, setFocus] = useState(false);
  const [pointerY, setPointerY] = useState<number>();
  const aiming = useRef<number>(undefined);
  const shown = useRef<readonly Row[]>([]);

  const pointed = pointerY === undefined ? -1 : Math.floor((pointerY + view.top - HEADER_HEIGHT) / ROW_HEIGHT);
  const order = (shown.current = orderAround(
    shown.current,
    rows,
    ({ key }, index) => isAiming || index === pointed || (hasFocus && key === cursor.key),
  ));
  const current = order.findIndex(({ key }) => key === cursor.key);
  const lastColumn = current < 0 ? 0 : (actionsIn?.(order[current]) ?? 1) - 1;
  const column = Math.min(cursor.column, lastColumn);

  const measure = (): void => setView({ top: pane.current?.scrollTop ?? 0, height: pane.current?.clientHeight ?? 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, []);

  const aim = (): void => {
    clearTimeout(aiming.current);
    aiming.current = window.setTimeout(() => setAiming(false), AIMING_MS);
    setAiming(true);
  };
  const moveTo = (wanted: number, toColumn = column): void => {
    const index = Math.max(0, Math.min(wanted, order.length - 1));
    setCursor({ key: order.at(index)?.key, column: toColumn });
    const least = (index + 1) * ROW_HEIGHT + HEADER_HEIGHT - view.height;
    pane.current?.scrollTo({ top: Math.min(Math.max(pane.current.scrollTop, least), index * ROW_HEIGHT) });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const page = Math.max(1, Math.floor((view.height - HEADER_HEIGHT) / ROW_HEIGHT));
    const activate = (): void => (current < 0 ? moveTo(0) : press(order[current], column));
    const keys: Record<string, (() => void) | undefined> = {
      ArrowUp: () => moveTo(current - 1),
      ArrowDown: () => moveTo(current + 1),
      PageUp: () => moveTo(current - page),
      PageDown: () => moveTo(current + page),
      Home: () => moveTo(0),
      End: () => moveTo(Infinity),
      ArrowLeft: () => moveTo(current, Math.max(0, column - 1)),
      ArrowRight: () => moveTo(current, Math.min(lastColumn, column + 1)),
      Enter: activate,
      ' ': activate,
    };
    const act = keys[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    aim();
    act();
  };

  const first = Math.max(0, Math.floor(view.top / ROW_HEIGHT) - SPARE_ROWS);
  const end = Math.min(order.length, Math.ceil((view.top + view.height) / ROW_HEIGHT) + SPARE_ROWS);
  const indices = Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
  if (current >= end) indices.push(current);
  else if (current >= 0 && current < first) indices.unshift(current);
  // A screen reader speaks when the active id changes, so it names the row and not the place.
  const idOf = ({ key }: Row, part: number | string): string => `${id}-${key}-${part}`;

  const rowAt = (index: number): JSX.Element => {
    const row = order[index];
    const click = (event: MouseEvent, pressed: number): void => {
      event.stopPropagation();
      if (isRepeatedClick(event)) return;
      setCursor({ key: row.key, column: pressed });
      press(row, pressed);
    };
    const action: Action = (number, name) => ({
      id: idOf(row, number),
      role: 'button',
      title: name,
      'aria-label': name,
      'aria-describedby': number === 0 ? idOf(row, 'figure') : undefined,
      class: index === current && number === column ? 'action current' : 'action',
      onClick: (event) => click(event, number),
    });
    return (
      <div
        key={row.key}
        role="row"
        aria-rowindex={index + 2}
        aria-selected={index === current}
        style={{ top: `${index * ROW_HEIGHT}px` }}
        onClick={(event) => click(event, 0)}
      >
        {cellsOf(row, action).map((cell, place) => (
          <div role="gridcell" id={place === 1 ? idOf(row, 'figure') : undefined}>
            {cell}
          </div>
        ))}
      </div>
    );
  };

  return (
    <div class="table">
      <div
        id={id}
        ref={pane}
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-rowcount={order.length + 1}
        aria-activedescendant={current < 0 ? undefined : idOf(order[current], column)}
        onScroll={measure}
        onWheel={aim}
        onKeyDown={onKeyDown}
        onPointerMove={({ clientY, currentTarget }) => {
          setPointerY(clientY - currentTarget.getBoundingClientRect().top);
          aim();
        }}
        onPointerLeave={() => setPointerY(undefined)}
        onFocus={({ currentTarget }) => {
          setFocus(true);
          if (currentTarget.matches(':focus-visible')) moveTo(current < 0 ? Math.ceil(view.top / ROW_HEIGHT) : current);
        }}
        onBlur={() => setFocus(false)}
      >
        <div role="row" aria-rowindex={1} class="headings">
          {headings.map((heading) => (
            <div role="columnheader">{heading}</div>
          ))}
        </div>
        <div role="presentation" class="rows" style={{ height: `${order.length * ROW_HEIGHT}px` }}>
          {indices.map(rowAt)}
        </div>
      </div>
      {order.length === 0 && <p class="aside empty">{whenEmpty}</p>}
    </div>
  );
}
