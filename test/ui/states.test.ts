import assert from 'node:assert/strict';
import { assertAccessible } from '../support/accessibility';
import { editor, themes } from '../support/editor';
import { eventually } from '../support/eventually';
import { type LifeScreen, lifeScreen, openPattern } from '../support/lifeScreen';

const WIRE = 'x = 4, y = 1, rule = WireWorld:P20,20\n';

/** For each square, the state whose colour in the key is the one that the canvas has there. */
function statesAt(screen: LifeScreen, squares: [number, number][]): Promise<number[]> {
  return screen.board.evaluate((canvas: HTMLCanvasElement, places) => {
    const key = [...document.querySelectorAll('.swatch')].map((swatch) => getComputedStyle(swatch).backgroundColor);
    const side = canvas.width / 20;
    return places.map(([x, y]) => {
      const pixel = canvas.getContext('2d')?.getImageData((x + 0.5) * side, (y + 0.5) * side, 1, 1).data ?? [];
      return key.indexOf(`rgb(${pixel[0]}, ${pixel[1]}, ${pixel[2]})`);
    });
  }, squares);
}

describe('A board with more than two states', () => {
  afterEach(() => editor.closeAll());
  after(async () => {
    await editor.setTheme('dark');
    await editor.resetSize();
  });

  it('draws the picked state in the colour of its key, names it, and asks before a rule drops it', async () => {
    const screen = await openPattern('wire.rle', `${WIRE}!`);
    const radio = (name: string) => screen.frame.getByRole('radio', { name });
    const showsStates = (states: number[]) =>
      eventually(async () =>
        assert.deepEqual(
          await statesAt(screen, [
            [2, 2],
            [3, 2],
            [4, 2],
          ]),
          states,
        ),
      );
    await radio('wire').click();
    await screen.drag([2, 2], [5, 2]);
    await screen.keys('ArrowLeft', 'ArrowLeft', 'ArrowLeft', '1', 'Space');
    await screen.frame.getByText('Row 3, column 3: electron head').waitFor({ state: 'attached' });
    await screen.press('Step');
    for (const theme of ['light', 'dark'] as const) {
      await editor.setTheme(theme);
      await showsStates([2, 1, 3]);
    }

    await radio('electron head').press('ArrowRight');
    await editor.backupsSettle();
    await editor.reloadWindow();
    const reloaded = await lifeScreen();
    await reloaded.shows(1, 4);
    assert.ok(await reloaded.frame.getByRole('radio', { name: 'electron tail' }).isChecked());

    await reloaded.openTab('Board');
    await reloaded.enter('Rule', 'Life');
    assert.match(await editor.answerModal('Drop Cells'), /no state 3 \(wire\)\. This drops 3 cells/);
    await reloaded.shows(0, 1);
    assert.equal(await reloaded.frame.getByRole('radiogroup').count(), 0);
  });

  it('has a key that passes axe in every theme, and fits 256 states in a narrow pane', async () => {
    const screen = await openPattern('many.rle', 'x = 3, y = 1, rule = /2/256\nAByO!');
    await editor.setPaneWidth(320);
    await screen.frame.getByRole('radio', { name: 'alive' }).focus();
    await screen.keys('2', '5', '5');
    await screen.frame.getByRole('radio', { name: 'dying 254 of 254', checked: true }).waitFor();
    for (const theme of themes) {
      await editor.setTheme(theme);
      await screen.press('List all states');
      await assertAccessible(screen.frame);
      const box = await screen.frame.locator(':checked').evaluate((radio) => radio.getBoundingClientRect().toJSON());
      assert.ok(box.left >= 0 && box.right <= 320);
      assert.ok(await screen.frame.evaluate('document.documentElement.scrollWidth <= innerWidth'));
    }
  });
});
