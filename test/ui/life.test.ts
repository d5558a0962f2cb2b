import assert from 'node:assert/strict';
import { DEFAULT_BOARD } from '../../src/core/life/geometry/board';
import { LIFE } from '../../src/core/life/rules/lifeLike';
import { editor } from '../support/editor';
import { eventually } from '../support/eventually';
import { REDO } from '../support/keys';
import { BLINKER, GLIDER } from '../support/lifeGame';
import { lifeFile, lifeScreen, openPattern, openScratch, readFile } from '../support/lifeScreen';
import { picture, referenceRun } from '../support/reference';

describe('The plain Life game', () => {
  afterEach(() => editor.closeAll());

  it('draws, steps, locks, resets and clears', async () => {
    const screen = await openScratch();
    assert.equal(await screen.field('Delay (ms)').inputValue(), '100');
    assert.equal(await screen.frame.getByRole('tab').count(), 0);
    await screen.drag([4, 5], [7, 5]);
    await screen.click([7, 5]);
    await screen.showsCells(BLINKER);
    await screen.shows(0, 3);

    await screen.press('Step');
    await screen.shows(1, 3);
    await eventually(async () =>
      assert.deepEqual(await screen.painted(), {
        alive: [[5, 5]],
        newborn: [
          [5, 4],
          [5, 6],
        ],
      }),
    );
    await screen.says(/locked after Step or Run.*Clear/);
    await screen.click([10, 10]);
    await screen.drag([12, 12], [15, 15]);
    await screen.press('Reset');
    await screen.shows(0, 3);
    await screen.showsCells(BLINKER);

    await screen.press('Step', 'Clear');
    await screen.shows(0, 0);
    await screen.click([19, 19]);
    await screen.showsCells([[19, 19]]);
  });

  it('runs until stopped, deaf to Clear and Step, and tells the period', async () => {
    const screen = await openScratch();
    await screen.click(...BLINKER);
    await screen.enter('Delay (ms)', 60_000);
    await screen.press('Run');
    await screen.shows(1, 3);
    for (const name of ['Clear', 'Step']) await screen.button(name).click({ force: true });
    await screen.press('Stop');
    await screen.says(/after Step or Run/);
    await screen.shows(1, 3);

    await screen.press('Run');
    await screen.field('Delay (ms)').fill('5');
    await screen.passes(20);
    await screen.says(/repeats with period 2/);
  });

  it('keeps the last good delay, and says what it accepts', async () => {
    const screen = await openScratch();
    await screen.enter('Delay (ms)', 40);
    for (const text of ['abc', '-5', '']) {
      await screen.enter('Delay (ms)', text);
      await screen.frame
        .getByRole('alert')
        .getByText('Type a whole number from 0 to 60,000. It stays at 40.')
        .waitFor();
    }
    await screen.keys('Escape');
    assert.equal(await screen.field('Delay (ms)').inputValue(), '40');
  });

  it('is played by keyboard alone', async () => {
    const screen = await openScratch();
    await screen.button('Tools').focus();
    await screen.keys('Tab', 'Space', 'ArrowRight', 'Space', 'ArrowRight', 'Space');
    await screen.frame.getByRole('status').getByText('Row 11, column 13: alive').waitFor();
    await screen.showsCells([
      [10, 10],
      [11, 10],
      [12, 10],
    ]);
    await screen.keys('Alt+.', 'Alt+.');
    await screen.shows(2, 3);
    await screen.keys('Alt+,');
    await screen.shows(1, 3);
    await screen.keys('ControlOrMeta+Enter');
    await screen.passes(4);
    await screen.keys('ControlOrMeta+Enter');
    await screen.says(/after Step or Run/);
    await screen.keys('Alt+Home');
    await screen.shows(0, 3);
    await screen.keys('ControlOrMeta+z', 'ControlOrMeta+z');
    await screen.shows(0, 1);
    await screen.keys(REDO);
    await screen.shows(0, 2);
    await editor.runCommand('Game of Life: Step');
    await screen.shows(1, 0);
    await screen.says(/died out/);
  });

  it('keeps its game when hidden, reloaded or closed', async () => {
    let screen = await openScratch();
    await screen.click(...GLIDER);
    await screen.enter('Delay (ms)', 250);
    await screen.press('Step', 'Step', 'Step');
    await screen.shows(3, 5);
    await editor.runCommand('File: New Untitled Text File');
    await editor.runCommand('Game of Life: Open');
    await (await lifeScreen()).shows(3, 5);

    await editor.reloadWindow();
    screen = await lifeScreen();
    await screen.shows(3, 5);
    await screen.showsCells(referenceRun(GLIDER, LIFE, DEFAULT_BOARD, 3));
    assert.equal(await screen.field('Delay (ms)').inputValue(), '250');

    await editor.closeAll();
    await editor.runCommand('Game of Life: Open');
    await (await lifeScreen()).showsCells(GLIDER);
  });

  it('saves the start position during a run, and loads it again', async () => {
    let screen = await openScratch();
    await screen.click(...GLIDER);
    await screen.press('Run');
    await screen.passes(2);
    await screen.openTab('Board');
    await screen.press('Save…');
    await editor.answerFileDialog('kept.life');
    await editor.toast('Saved kept.life');
    assert.deepEqual(picture(...JSON.parse(readFile('kept.life')).cells), GLIDER);

    await editor.closeAll();
    await editor.runCommand('Game of Life: Open');
    screen = await lifeScreen();
    await screen.shows(0, 0);
    await screen.openTab('Board');
    await screen.press('Import…');
    await editor.answerFileDialog('kept.life');
    await screen.showsCells(GLIDER);
  });

  it('changes size and edges, and asks before it drops cells', async () => {
    const screen = await openPattern(
      'size.life',
      lifeFile([
        [0, 3],
        [1, 3],
        [2, 3],
        [15, 3],
      ]),
    );
    await screen.openTab('Board');
    await screen.enter('Width', 5000);
    await screen.frame.getByText('Type a whole number from 1 to 4,096').waitFor();
    await screen.enter('Width', 10);
    assert.match(await editor.answerModal('Cancel'), /drops 1 live cell /);
    await eventually(async () => assert.equal(await screen.field('Width').inputValue(), '20'));
    await screen.enter('Width', 10);
    await editor.answerModal('Shrink');
    await screen.shows(0, 3);
    await screen.resize(10, 4);
    await screen.field('Edges').selectOption('Wrapping');
    await screen.press('Step');
    await screen.showsCells([
      [1, 0],
      [1, 2],
      [1, 3],
    ]);
  });

  it('draws newborn cells like the others when the setting is off', async () => {
    const screen = await openPattern('ages.life', lifeFile(BLINKER));
    await screen.press('Step');
    try {
      await editor.setSettings({ 'gameOfLife.showNewborn': false });
      await eventually(async () =>
        assert.deepEqual(await screen.painted(), {
          alive: [
            [5, 4],
            [5, 5],
            [5, 6],
          ],
          newborn: [],
        }),
      );
    } finally {
      await editor.setSettings({ 'gameOfLife.showNewborn': undefined });
    }
  });
});
