import type { JSX } from 'preact';
import type { PageProps } from '../page';

const MARKS = { born: 'Born', survives: 'Survives', dies: 'Dies' };

export function isExplaining({ page, state }: PageProps): boolean {
  return page.explain.value && !state.unexplained;
}

/** It stays with the board, since a class is shown the board with the drawer closed. */
export function ExplainKey(): JSX.Element {
  return (
    <ul class="legend" aria-label="Key to the marks">
      {Object.entries(MARKS).map(([fate, name]) => (
        <li>
          <span class={`sample ${fate}`} aria-hidden="true" /> {name}
        </li>
      ))}
      <li>
        <b aria-hidden="true">1 2 3</b> Live neighbours
      </li>
    </ul>
  );
}
