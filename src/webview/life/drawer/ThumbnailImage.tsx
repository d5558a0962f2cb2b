import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Thumbnail } from '../../../core/life/render/thumbnail';
import { forEachDot } from '../canvas/dots';

/** The smallest patterns get room around them, so that their cells are not huge. */
const LEAST_SIDE = 6;
/** In a larger pattern the gaps between cells would be too fine to see. */
const MAX_SIDE_WITH_GAPS = 14;

export function ThumbnailImage({ thumbnail }: { readonly thumbnail: Thumbnail }): JSX.Element {
  const { dots, columns, rows } = thumbnail;
  const side = Math.max(columns, rows, LEAST_SIDE);
  const path = useMemo(() => {
    const cell = side > MAX_SIDE_WITH_GAPS ? 1 : 0.88;
    let squares = '';
    forEachDot(dots, columns, (x, y) => (squares += `M${x} ${y}h${cell}v${cell}h-${cell}z`));
    return squares;
  }, [thumbnail]);
  return (
    <svg class="thumbnail" viewBox={`${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
