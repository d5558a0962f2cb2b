import type { JSX } from 'preact';
import type { Action, View } from '../../core/spider/protocol';
import { Icon } from '../Icon';
import { Actions } from './Actions';
import type { PartProps } from './props';
import { ScoreLabel } from './ScoreLabel';

interface Props extends PartProps {
  readonly drawerOpen: boolean;
  readonly toggleDrawer: () => void;
}

const TITLES: Record<View['activity'], string | undefined> = {
  game: undefined,
  practice: 'Practice',
  puzzle: 'Puzzle',
  analysis: 'Analysis',
  setup: 'Set-up',
};
const BACK: Action = { label: 'Back to game', message: { type: 'backToGame' } };

/** Whenever the board does not hold the game, this says what it does hold, and has the way back. */
export function Toolbar({ view, send, drawerOpen, toggleDrawer }: Props): JSX.Element {
  const title = TITLES[view.activity];
  return (
    <header class="toolbar">
      <h1 class="screen-reader-only">Spider</h1>
      <button class="quiet" onClick={() => send({ type: 'newGame' })}>
        <Icon name="debug-restart" />
        New game
      </button>
      <div class="middle">
        {title && (
          <div class="activity">
            <p>{title}</p>
            <Actions actions={[BACK]} send={send} />
          </div>
        )}
        {view.score && <ScoreLabel names={view.matchNames} score={view.score} />}
      </div>
      <button class="quiet" aria-expanded={drawerOpen} onClick={toggleDrawer}>
        <Icon name="tools" />
        Tools
      </button>
    </header>
  );
}
