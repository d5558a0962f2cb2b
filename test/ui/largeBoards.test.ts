import assert from 'node:assert/strict';
import { pointsOf } from '../../src/core/life/cells/walk';
import { randomCells } from '../../src/core/life/pattern/changes';
import { editor } from '../support/editor';
import { eventually } from '../support/eventually';
import { BLINKER } from '../support/lifeGame';
import { lifeFile, openPattern, readFile, saveFile } from '../support/lifeScreen';
import { picture } from '../support/reference';

const GUN = '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
/** No two are alike, so HashLife cannot share them. */
const SEEDS = pointsOf(randomCells({ left: 0n, top: 0n, width: 1600n, height: 4n }, 0.5, 1));
const EXPLOSIONS = lifeFile(
  SEEDS.map(([x, y]) => [x + 10_000 * (x >> 3), y]),
  { rule: 'B12/S0', edges: 'none' },
);

describe('A large board', () => {
  afterEach(() => editor.closeAll());

  it('goes to any generation', async () => {
    const screen = await openPattern('acorn.rle', 'bo$3bo$2o2b3o!');
    await screen.openTab('Board');
    await screen.enter('Go to generation', 'soon');
    await screen.frame.getByRole('alert').getByText('such as 1,000,000').waitFor();
    await screen.enter('Go to generation', '2^70');
    await screen.shows(2n ** 70n, 633);
  });

  it('points to Fit when the pattern has left the view, and finds the start again on Reset', async () => {
    const screen = await openPattern('gone.rle', 'bo$2bo$3o!');
    await screen.press('Follow');
    await screen.openTab('Board');
    await screen.enter('Go to generation', '1e9');
    await screen.says(/No live cell is in view/);
    await screen.press('Fit');
    await screen.says(/locked/);
    await screen.press('Reset');
    await screen.shows(0, 5);
    await screen.says(/Click or drag/);
  });

  it('steps by many generations, and runs flat out with its speed shown', async () => {
    const screen = await openPattern('gun.rle', GUN);
    await screen.openTab('Board');
    await screen.enter('Generations per step', '3e12');
    await screen.press('Step');
    await screen.shows(3n * 10n ** 12n, 5n * 10n ** 11n + 36n);
    await screen.enter('Generations per step', 1);
    await screen.enter('Delay (ms)', 0);
    await screen.press('Reset', 'Run');
    await screen.says(/\d\w? generations a second/);
  });

  it('shows the progress of a long jump, and cancels it', async () => {
    const screen = await openPattern(
      'long.life',
      lifeFile(BLINKER, { rule: 'B12/S0', edges: 'wrap', width: 999, height: 999 }),
    );
    await screen.openTab('Board');
    await screen.enter('Go to generation', '1e12');
    await screen.frame.getByRole('progressbar').waitFor();
    await screen.passes(0);
    await screen.press('Cancel');
    await screen.says(/after Step or Run/);
    const { generation } = await screen.counts();
    await screen.press('Step');
    await eventually(async () => assert.equal((await screen.counts()).generation, generation + 1n));
  });

  it('takes a rule from the list or the field, and refuses one by name', async () => {
    const screen = await openPattern('rule.life', lifeFile(picture('', '.OO')));
    await screen.openTab('Board');
    await screen.enter('Rule', 'B0/S8/3');
    await screen.frame.getByRole('alert').getByText('with B0').waitFor();
    await screen.enter('Rule', '23/36');
    await eventually(async () => assert.equal(await screen.field('Well-known rules').inputValue(), 'B36/S23'));
    await screen.field('Well-known rules').selectOption('Seeds');
    await screen.press('Step');
    await screen.showsCells(picture('.OO', '', '.OO'));
  });

  it('zooms about the pointer, pans and fits', async () => {
    const screen = await openPattern('zoom.life', lifeFile([], { width: 60, height: 60 }));
    await screen.hasSize(60, 60);
    const { mouse } = editor.page;
    const at = await screen.aim();
    await mouse.move(...at(10, 50));
    for (let notch = 0; notch < 6; notch++) await mouse.wheel(0, -100);
    await eventually(async () =>
      assert.notDeepEqual(await screen.board.boundingBox().then((box) => box?.width === box?.height), true),
    );
    await mouse.down();
    await mouse.up();
    await screen.shows(0, 1);
    // The square that was just filled is dragged along, so the next click empties it.
    await mouse.down({ button: 'right' });
    await mouse.move(...at(30, 20));
    await mouse.up({ button: 'right' });
    await mouse.click(...at(30, 20));
    await screen.shows(0, 0);
    await mouse.click(...at(30, 20));
    await screen.keys('f');
    await screen.showsCells([[10, 50]]);
  });

  it('is drawn on exactly, 10^30 squares from the origin', async () => {
    const far = 10n ** 30n;
    const screen = await openPattern('far.rle', `#CXRLE Pos=${far},${-far}\nx = 1, y = 1\no!`);
    await screen.button('Tools').focus();
    await screen.keys('Tab', 'ArrowRight', 'ArrowRight', 'Space');
    await screen.shows(0, 2);
    await saveFile();
    assert.match(readFile('far.rle'), new RegExp(`Pos=${far},-\\d{30,31}\\s`));
  });

  it('stops at the memory cap, and keeps the start position', async () => {
    try {
      await editor.setSettings({ 'gameOfLife.maxMemoryMB': 16 });
      const screen = await openPattern('cap.life', EXPLOSIONS);
      await screen.openTab('Board');
      await screen.enter('Go to generation', '1e9');
      await screen.warns(/Stopped at generation [\d,]+: .*memory cap of 16 MB/);
      await screen.passes(100);
      await screen.press('Reset');
      await screen.shows(0, SEEDS.length);
    } finally {
      await editor.setSettings({ 'gameOfLife.maxMemoryMB': undefined });
    }
  });
});
