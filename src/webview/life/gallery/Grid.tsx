import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from '../../../core/life/gallery/listing';
import { Icon } from '../../Icon';
import type { GalleryState } from './GalleryState';
import { SketchCanvas } from './SketchCanvas';

/** In pixels. gallery.css lays a card out within them. */
const [ROW_HEIGHT, LEAST_WIDTH, SKETCH_SIDE] = [184, 140, 100];

export const GRID_ID = 'grid';

function CardFace({ card }: { readonly card: Card }): JSX.Element {
  const { title, rule, size, label, problem, isMention, sketch } = card;
  return (
    <>
      <div class="picture">
        {problem ? <Icon name="warning" /> : <SketchCanvas sketch={sketch} side={SKETCH_SIDE} />}
      </div>
      <b>{title}</b>
      {problem && <span class="reason">{problem}</span>}
      {size && <span>{`${size} · ${rule}`}</span>}
      {label && <span>{label}</span>}
      {isMention && <i class="mention">mention</i>}
    </>
  );
}

function indexAfter(key: string, { index, size, listing }: GalleryState): number | undefined {
  const { columns = 1, rows = 1 } = size.value ?? {};
  const last = (listing.value?.matches ?? 0) - 1;
  const [row, page] = [Math.floor(index.value / columns), Math.max(1, Math.floor(rows))];
  const down = (by: number): number =>
    index.value + columns * (Math.max(0, Math.min(row + by, Math.floor(last / columns))) - row);
  const moves: Record<string, number | undefined> = {
    ArrowLeft: index.value - 1,
    ArrowRight: index.value + 1,
    ArrowUp: down(-1),
    ArrowDown: down(1),
    PageUp: down(-page),
    PageDown: down(page),
    Home: 0,
    End: last,
  };
  return moves[key];
}

/** Only the cards in view exist. The focus stays on the list, so it outlives them. */
export function Grid({ gallery }: { readonly gallery: GalleryState }): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  /** Tells the user's scrolling from our own. */
  const scrolledTo = useRef(0);
  const scroll = (row: number): void => {
    if (!pane.current || Math.abs(pane.current.scrollTop - row * ROW_HEIGHT) < 1) return;
    pane.current.scrollTop = row * ROW_HEIGHT;
    scrolledTo.current = pane.current.scrollTop;
  };
  const { matches = 0, first = 0, cards = [] } = gallery.listing.value ?? {};
  const columns = useComputed(() => gallery.size.value?.columns ?? 1).value;
  const [selected, height] = [gallery.index.value, Math.ceil(matches / columns) * ROW_HEIGHT];

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const fitting = Math.max(1, Math.floor(contentRect.width / LEAST_WIDTH));
      if (contentRect.width > 0) gallery.resize(fitting, contentRect.height / ROW_HEIGHT);
    });
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, []);
  useSignalEffect(() => scroll(gallery.topRow.value));
  useLayoutEffect(() => scroll(gallery.topRow.peek()), [height]);

  return (
    <div
      id={GRID_ID}
      ref={pane}
      role="listbox"
      aria-label="Patterns"
      tabIndex={0}
      aria-activedescendant={cards[selected - first] && `card-${cards[selected - first].revision}`}
      onScroll={({ currentTarget: { scrollTop } }) => {
        if (scrollTop !== scrolledTo.current) gallery.scrollTo((scrolledTo.current = scrollTop) / ROW_HEIGHT);
      }}
      onKeyDown={(event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const index = indexAfter(event.key, gallery);
        if (index !== undefined) gallery.select(index);
        else if (event.key === 'Enter') gallery.open();
        else return;
        event.preventDefault();
      }}
    >
      <div role="presentation" class="cards" style={{ height: `${height}px` }}>
        {cards.map((card, offset) => {
          const index = first + offset;
          const [column, top] = [index % columns, Math.floor(index / columns) * ROW_HEIGHT];
          return (
            <div
              key={card.address}
              id={`card-${card.revision}`}
              role="option"
              title={card.path}
              aria-selected={index === selected}
              aria-posinset={index + 1}
              aria-setsize={matches}
              style={{
                top: `${top}px`,
                height: `${ROW_HEIGHT}px`,
                left: `${(100 * column) / columns}%`,
                width: `${100 / columns}%`,
              }}
              onClick={({ detail }) => (detail === 2 ? gallery.open() : gallery.select(index))}
            >
              <CardFace card={card} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
