import * as v from 'valibot';
import type * as vscode from 'vscode';
import { drawerNews, type DrawerNews } from '../../../core/life/session/protocol/drawer';
import { remembersDrawer } from '../settings';

const KEY = 'gameOfLife.drawer';

export interface DrawerMemory {
  recall(): DrawerNews | undefined;
  keep(news: DrawerNews): void;
}

/** How the drawer of a file's board was last left in this workspace. */
export function drawerMemory(state: vscode.Memento): DrawerMemory {
  return {
    recall: () => {
      const stored = state.get(KEY);
      return remembersDrawer() && v.is(drawerNews, stored) ? stored : undefined;
    },
    keep: (news) => void (remembersDrawer() && state.update(KEY, news)),
  };
}
