import type { JSX } from 'preact';
import type { Colour } from '../../core/spider/rules';

const LEGS = 'M53 45l9-8 1-11M54 48l14-4 6-8M54 51l14 3 6 9M53 54l10 9 0 11';

/** A piece: blue is round and red is a diamond, so that colour is not the only difference. */
export function Token({ colour, plain }: { readonly colour: Colour; readonly plain?: boolean }): JSX.Element {
  return (
    <svg class={`token ${colour}`} viewBox="0 0 100 100" aria-hidden="true">
      {colour === 'blue' ? (
        <circle class="body" cx="50" cy="50" r="43" />
      ) : (
        <rect class="body" x="11" y="11" width="78" height="78" rx="14" transform="rotate(45 50 50)" />
      )}
      {!plain && (
        <g class="emblem">
          <path d={LEGS} />
          <path d={LEGS} transform="matrix(-1 0 0 1 100 0)" />
          <circle cx="50" cy="43" r="5.5" />
          <ellipse cx="50" cy="57.5" rx="8" ry="10.5" />
        </g>
      )}
    </svg>
  );
}
