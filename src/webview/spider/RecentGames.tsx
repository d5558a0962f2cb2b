import type { JSX } from 'preact';
import { Icon } from '../Icon';
import { handFocusToBoard } from './focus';
import type { PartProps } from './props';
import { Token } from './Token';

function timeOf(stamp: number): string | undefined {
  if (stamp === 0) return undefined;
  const date = new Date(stamp);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString('en-GB', isToday ? { timeStyle: 'short' } : { day: 'numeric', month: 'short' });
}

export function RecentGames({ view: { recentGames }, send }: PartProps): JSX.Element {
  if (recentGames.length === 0) return <p class="muted">Each game that you play is kept here.</p>;
  return (
    <ul class="recent" aria-label="Recent games">
      {recentGames.map(({ stamp, result, title, detail }) => (
        <li key={stamp}>
          <button
            class="quiet"
            title={result ? 'Analyse this game' : 'Resume this game'}
            onClick={() => {
              send({ type: 'reopen', stamp });
              handFocusToBoard();
            }}
          >
            {result === 'blue' || result === 'red' ? (
              <Token colour={result} plain />
            ) : (
              <Icon name={result ? 'dash' : 'debug-pause'} />
            )}
            <span>
              {title} <span class="muted">{[detail, timeOf(stamp)].filter(Boolean).join(', ')}</span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
