import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ToHost, ToPage, View } from '../../core/spider/protocol';
import type { Channel } from '../channel';
import { Icon } from '../Icon';
import { BoardView } from './BoardView';
import { Drawer } from './Drawer';
import { focusBoard, useFocusRescue } from './focus';
import { NoteCard } from './NoteCard';
import { Players } from './Players';
import { ScoreLabel } from './ScoreLabel';
import { useDrag } from './useDrag';

interface Props {
  readonly view: View;
  readonly channel: Channel<ToHost, ToPage>;
}

function wasDrawerOpen(stored: unknown): boolean {
  return typeof stored === 'object' && stored !== null && 'drawerOpen' in stored && stored.drawerOpen === true;
}

/** Draws the state that it is sent, and reports what the person does. It knows no rules. */
export function GamePanel({ view, channel }: Props): JSX.Element {
  const { send } = channel;
  const [drawerOpen, setDrawerOpen] = useState(() => wasDrawerOpen(channel.stored()));
  const [typing, setTyping] = useState(false);
  const drag = useDrag({ view, send });
  useFocusRescue();

  useLayoutEffect(() => {
    const onKeyDown = ({ key, target }: KeyboardEvent): void => {
      if (key === 'Escape') send({ type: 'dismiss' });
      if (key.startsWith('Arrow') && target === document.body) focusBoard();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [send]);

  const toggleDrawer = (): void => {
    channel.store({ drawerOpen: !drawerOpen });
    setDrawerOpen(!drawerOpen);
  };
  const reportTyping = (now: boolean): void => {
    setTyping(now);
    send({ type: 'typing', typing: now });
  };
  const cancelSelection = ({ target }: MouseEvent): void => {
    const onButton = target instanceof Element && target.closest('button');
    if (view.selection !== undefined && !onButton) send({ type: 'select' });
  };

  return (
    <div class="spider">
      <header class="toolbar">
        <h1 class="screen-reader-only">Spider</h1>
        <button class="quiet" onClick={() => send({ type: 'newGame' })}>
          <Icon name="debug-restart" />
          New game
        </button>
        {view.score && <ScoreLabel players={view.players} score={view.score} />}
        <button class="quiet" aria-expanded={drawerOpen} onClick={toggleDrawer}>
          <Icon name="tools" />
          Tools
        </button>
      </header>
      <div class="content">
        <main class="stage" onClick={cancelSelection}>
          <div class="table">
            <Players view={view} send={send} drag={drag} />
            {/* Each letter of a name changes these lines, so they keep quiet while one is typed. */}
            <div class="status" aria-live={typing ? 'off' : 'polite'}>
              <p class="screen-reader-only">{view.spoken}</p>
              <p class="turn">{view.status}</p>
            </div>
            <BoardView view={view} send={send} drag={drag} />
            <NoteCard view={view} send={send} />
          </div>
        </main>
        {drawerOpen && <Drawer view={view} send={send} onTyping={reportTyping} />}
      </div>
    </div>
  );
}
