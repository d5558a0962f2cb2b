import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { StateStyle } from '../../../core/life/render/stateStyles';
import type { Thumbnail } from '../../../core/life/render/thumbnail';
import { forEachDot } from '../canvas/dots';
import { themedInks } from '../canvas/palette';

/** The smallest patterns get room around them, so that their cells are not huge. */
const LEAST_SIDE = 6;
/** In a larger pattern the gaps between cells would be too fine to see. */
const MAX_SIDE_WITH_GAPS = 14;

interface Props {
  readonly thumbnail: Thumbnail;
  /** Of the pattern's rule, if it has more than two states. */
  readonly styles?: readonly StateStyle[];
}

export function ThumbnailImage({ thumbnail, styles }: Props): JSX.Element {
  const { dots, states, columns, rows } = thumbnail;
  const side = Math.max(columns, rows, LEAST_SIDE);
  const inks = themedInks(styles);
  const paths = useMemo(() => {
    const cell = side > MAX_SIDE_WITH_GAPS ? 1 : 0.88;
    const byState = new Map<number, string>();
    forEachDot(dots, columns, (x, y) => {
      const state = states?.[y * columns + x] ?? 1;
      byState.set(state, `${byState.get(state) ?? ''}M${x} ${y}h${cell}v${cell}h-${cell}z`);
    });
    return [...byState];
  }, [thumbnail]);
  return (
    <svg class="thumbnail" viewBox={`${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}`} aria-hidden="true">
      {paths.map(([state, path]) => (
        <path d={path} fill={inks?.fills[state]} />
      ))}
    </svg>
  );
}
