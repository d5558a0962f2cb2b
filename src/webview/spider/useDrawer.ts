import { useLayoutEffect, useState } from 'preact/hooks';
import type { ToHost, ToPage, View } from '../../core/spider/protocol';
import type { Channel } from '../channel';

/** In a narrower pane the drawer takes its room from the board. */
const ROOM_BESIDE_BOARD = 720;

function isSet(stored: unknown, field: string): boolean {
  return typeof stored === 'object' && stored !== null && Reflect.get(stored, field) === true;
}

/** An analysis opens the drawer for its moves and graph where there is room, until the person has shut it on one. */
export function useDrawer(view: View, channel: Channel<ToHost, ToPage>): [isOpen: boolean, toggle: () => void] {
  const [stored] = useState(channel.stored);
  const [isOpen, setIsOpen] = useState(isSet(stored, 'drawerOpen'));
  const [staysShut, setStaysShut] = useState(isSet(stored, 'staysShut'));
  const isAnalysis = view.activity === 'analysis';
  useLayoutEffect(() => {
    if (isAnalysis && !staysShut && innerWidth >= ROOM_BESIDE_BOARD) setIsOpen(true);
  }, [isAnalysis]);
  useLayoutEffect(() => channel.store({ drawerOpen: isOpen, staysShut }), [isOpen, staysShut]);

  const toggle = (): void => {
    setIsOpen(!isOpen);
    if (isAnalysis) setStaysShut(isOpen);
  };
  return [isOpen, toggle];
}
