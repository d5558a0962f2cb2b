import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ToHost, ToPage, View } from '../../core/spider/protocol';
import type { Channel } from '../channel';
import { BoardView } from './BoardView';
import { Drawer } from './Drawer';
import { useBoardFocus } from './focus';
import { NoteCard } from './NoteCard';
import { Players } from './Players';
import { Toolbar } from './Toolbar';
import { useDrag } from './useDrag';
import { useDrawer } from './useDrawer';

interface Props {
  readonly view: View;
  readonly channel: Channel<ToHost, ToPage>;
}

const isTextField = (element: Element | null): boolean => element?.matches('input[type="text"]') ?? false;

/** Draws the state that it is sent, and reports what the person does. It knows no rules. */
export function GamePanel({ view, channel }: Props): JSX.Element {
  const { send } = channel;
  const [drawerOpen, toggleDrawer] = useDrawer(view, channel);
  const [typing, setTyping] = useState(false);
  const drag = useDrag({ view, send });
  useBoardFocus();

  useLayoutEffect(() => {
    const listening = new AbortController();
    const paste = (event: ClipboardEvent): void => {
      if (!isTextField(document.activeElement))
        send({ type: 'open', text: event.clipboardData?.getData('text') ?? '', source: 'clipboard' });
    };
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && send({ type: 'dismiss' }), listening);
    document.addEventListener('paste', paste, listening);
    return () => listening.abort();
  }, [send]);

  const reportTyping = (now: boolean): void => {
    setTyping(now);
    send({ type: 'typing', typing: now });
  };
  const cancelSelection = ({ target }: MouseEvent): void => {
    const onButton = target instanceof Element && target.closest('button');
    if (view.selection !== undefined && !onButton) send({ type: 'select' });
  };

  return (
    <div class="spider" data-activity={view.activity} data-outcomes={view.settings.showOutcomes || undefined}>
      <Toolbar view={view} send={send} drawerOpen={drawerOpen} toggleDrawer={toggleDrawer} />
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
