import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { TABS } from '../../src/webview/life/stored';
import { assertAccessible, editor, eventually, themes } from '../support/editor';
import { GLIDER, R_PENTOMINO } from '../support/lifeGame';
import { lifeFile, openPattern, type LifeScreen } from '../support/lifeScreen';

/** Shows each part of the screen in turn. */
async function tour(screen: LifeScreen, check: () => Promise<void>): Promise<void> {
  await check();
  await screen.openTab('Patterns');
  await screen.press('Glider');
  await screen.button('Place').waitFor();
  await check();
  await screen.press('Cancel', 'Step');
  await screen.enter('Delay (ms)', 'abc');
  await screen.openTab('Analyse');
  await screen.field('Explain').check();
  await screen.press('Census');
  await screen.frame.locator('.census').waitFor();
  for (const tab of TABS.filter((name) => name !== 'Patterns')) {
    await screen.openTab(tab);
    await check();
  }
}

const MARKED = '#N Marked\n#C A comment.\nx = 3, y = 3, rule = LifeHistory\nB2A$2A$.A!';

describe('The Life screen, for everyone', () => {
  afterEach(() => editor.closeAll());
  after(async () => {
    await editor.setTheme('dark');
    await editor.resetSize();
  });

  for (const theme of themes) {
    it(`has no axe violation in the ${theme} theme`, async () => {
      await editor.setTheme(theme);
      const screen = await openPattern(`${theme}.rle`, MARKED);
      await tour(screen, () => assertAccessible(screen.frame));
      writeFileSync(editor.path(`${theme}.rle`), 'x = 1, y = 1\no?');
      await screen.button('Open as text').waitFor();
      await assertAccessible(screen.frame);
    });
  }

  it('can be tabbed through, with a visible focus and no trap', async () => {
    const screen = await openPattern('tabs.life', lifeFile(GLIDER));
    await screen.press('Step');
    await screen.shows(1, 5);
    await screen.button('Clear').focus();
    const stops: string[] = [];
    for (let stop = 0; stop < 10; stop++) {
      await screen.keys('Tab');
      const focused = screen.frame.locator(':focus');
      if ((await focused.count()) === 0) break;
      assert.equal(await focused.evaluate((element) => getComputedStyle(element).outlineStyle), 'solid');
      stops.push(/"(.*?)"/.exec(await focused.ariaSnapshot())?.[1] ?? '');
    }
    assert.deepEqual(stops, ['Step', 'Run', 'Stop', 'Delay (ms)', 'Tools', 'Life board', 'Reset', 'Back', 'Timeline']);

    await screen.button('Tools').press('Enter');
    await screen.keys('ArrowRight');
    await screen.field('Search patterns').waitFor();
    await screen.keys('Escape');
    await screen.frame.locator('#tools[aria-expanded=false]:focus').waitFor();
  });

  it('gives the keyboard to the board on opening, and after the palette, a dialog or a vanished button', async () => {
    const screen = await openPattern('focus.life', '');
    const boardHasFocus = () =>
      eventually(async () =>
        assert.ok(await screen.board.evaluate((board) => document.hasFocus() && board.matches(':focus'))),
      );
    await boardHasFocus();
    await editor.runCommand('Game of Life: Toggle Explain');
    await screen.says(/what becomes of it/);
    await boardHasFocus();

    await editor.runCommand('Game of Life: Pattern Library');
    await screen.frame.locator('#search:focus').waitFor();
    await screen.press('Gosper glider gun', 'Place');
    await editor.answerModal('Make Endless');
    await screen.shows(0, 36);
    await boardHasFocus();
  });

  it('leaves Undo to a text field that has the focus, and gives the selection keys to any button', async () => {
    const screen = await openPattern('typing.life', lifeFile(GLIDER));
    await screen.click([9, 9]);
    await screen.openTab('Patterns');
    await screen.field('Search patterns').press('g', { delay: 200 });
    await screen.keys('ControlOrMeta+z');
    await eventually(async () => assert.equal(await screen.field('Search patterns').inputValue(), ''));
    await screen.shows(0, 6);

    await screen.openTab('Edit');
    await screen.keys('ControlOrMeta+a');
    await screen.says(/Selected 20 × 20/);
    await screen.keys('ControlOrMeta+x');
    await screen.shows(0, 0);
  });

  it('does not flood a screen reader during a run', async () => {
    const screen = await openPattern('quiet.life', lifeFile(R_PENTOMINO, { edges: 'none' }));
    await screen.button('Tools').focus();
    await screen.keys('Tab', 'ControlOrMeta+Enter');
    await screen.passes(2);
    const spoken = await screen.frame.evaluateHandle(() => {
      const changes: (string | null)[] = [];
      for (const region of document.querySelectorAll('[role=status]:not([aria-live=off]), [role=alert]')) {
        const options = { subtree: true, childList: true, characterData: true };
        new MutationObserver(() => changes.push(region.textContent)).observe(region, options);
      }
      return changes;
    });
    await screen.passes((await screen.counts()).generation + 15n);
    assert.deepEqual(await spoken.jsonValue(), []);
  });

  // The second is what a window of 1280 x 800 leaves at 200% zoom.
  for (const [width, height] of [
    [320, 800],
    [592, 400],
  ]) {
    it(`has nothing cut off in a pane of ${width} x ${height}`, async () => {
      const screen = await openPattern(`narrow${width}.rle`, MARKED);
      await editor.setPaneWidth(width, height);
      await tour(screen, async () => {
        const cutOff = await screen.frame.evaluate(() =>
          [...document.querySelectorAll('button, input, select, label, canvas, p:not(.screen-reader-only)')]
            .filter((element) => {
              const { left, right } = element.getBoundingClientRect();
              return (
                left < 0 ||
                right > innerWidth ||
                (element.tagName !== 'INPUT' && element.scrollWidth > element.clientWidth + 1)
              );
            })
            .map((element) => element.outerHTML),
        );
        assert.deepEqual(cutOff, []);
      });
    });
  }
});
