import assert from 'node:assert/strict';
import type { Editor } from './editor';
import { eventually, PATIENCE } from './eventually';
import { SpiderScreen } from './spiderScreen';
import { Workbench } from './Workbench';

/** Another window of the same browser on the same folder. It has an extension host of its own. */
async function openSecondWindow({ page, folder }: Editor): Promise<Workbench> {
  const context = page.context();
  await context.addInitScript('globalThis.__name = (value) => value');
  const [opened] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void window.open(location.href, '_blank', 'noopener')),
  ]);
  opened.setDefaultTimeout(PATIENCE);
  const second = new Workbench(opened, folder);
  await second.ready();
  return second;
}

/** Each window wins a game, and both games are there when the second has closed and the first is reloaded. */
export async function playInTwoWindows(editor: Editor): Promise<void> {
  let first = await SpiderScreen.open(editor);
  await first.reset();
  const other = await openSecondWindow(editor);
  try {
    const second = await SpiderScreen.open(other);
    await second.button('New game').click();
    await second.play('9 1 4 2 5 3');
    await first.play('1 4 2 5 3');
    await second.shows({ score: '1 – 1', status: 'Player 2 wins' });
    await first.shows({ score: '1 – 1', status: 'Player 1 wins' });
  } finally {
    await other.page.close();
  }

  await editor.reloadWindow();
  first = await SpiderScreen.open(editor);
  await first.shows({ score: '1 – 1' });
  await first.showTools();
  await eventually(async () => {
    const games = await first.recentGames.allTextContents();
    assert.match(games.join('\n'), /^Player 1 beat Player 2 5 moves.*\nPlayer 2 beat Player 1 6 moves/);
  });
  await first.reset();
}
