import { batch, effect, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { drawerNews, type DrawerNews } from '../../../core/life/session/protocol/drawer';
import type { Channel } from '../../channel';
import { TABS } from '../stored';
import type { DrawerSignals } from './reveal';

/**
 * Reports what the user does with the drawer, and starts a page that has stored nothing as the last one was left.
 * A board in a diff has no room for a drawer that nobody has asked for there.
 */
export function shareDrawer(
  { drawerOpen, tab }: DrawerSignals,
  channel: Channel<unknown, unknown>,
  isInDiff: ReadonlySignal<boolean>,
): void {
  const present = (): DrawerNews => ({ type: 'drawer', open: drawerOpen.value, tab: tab.value });
  let known = present();
  let isOwn = channel.stored() !== undefined;
  const adopt = (news: DrawerNews): void =>
    batch(() => {
      drawerOpen.value = news.open;
      tab.value = TABS.find((name) => name === news.tab) ?? tab.value;
      known = present();
    });

  channel.listen((message) => {
    if (!isOwn && !isInDiff.value && v.is(drawerNews, message)) adopt(message);
  });
  effect(() => {
    const news = present();
    if (news.open !== known.open || news.tab !== known.tab) {
      isOwn = true;
      channel.send((known = news));
    } else if (isInDiff.value && !isOwn && news.open) adopt({ ...news, open: false });
  });
}
