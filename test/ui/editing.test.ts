import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { DEFAULT_BOARD } from '../../src/core/life/geometry/board';
import { LIFE } from '../../src/core/life/rules/lifeLike';
import { editor } from '../support/editor';
import { eventually } from '../support/eventually';
import { BLINKER, GLIDER, R_PENTOMINO } from '../support/lifeGame';
import { lifeFile, openPattern } from '../support/lifeScreen';
import { moved } from '../support/positions';
import { picture, referenceRun } from '../support/reference';

const ELL = picture('O..', 'OOO');

describe('Editing and studying a board', () => {
  afterEach(() => editor.closeAll());

  it('selects, moves, turns, fills and deletes by mouse, each as one undo step', async () => {
    const screen = await openPattern('mouse.life', lifeFile(moved(ELL, 2, 2)));
    await screen.openTab('Edit');
    await screen.press('Select');
    await screen.drag([2, 2], [4, 4]);
    await screen.says(/Selected 3 × 3/);
    await screen.drag([2, 3], [8, 9]);
    await screen.showsCells(moved(ELL, 8, 8));
    await screen.press('Rotate right');
    await screen.showsCells(moved(picture('.OO', '.O.', '.O.'), 8, 8));
    await screen.press('Flip vertically');
    await screen.showsCells(moved(picture('.O.', '.O.', '.OO'), 8, 8));
    await screen.field('Density (%)').fill('100');
    await screen.press('Fill selection');
    await screen.shows(0, 9);
    await screen.press('Delete');
    for (const population of [0, 9]) {
      await screen.shows(0, population);
      await screen.press('Undo');
    }
    await screen.press('Undo', 'Undo', 'Undo');
    await screen.showsCells(moved(ELL, 2, 2));
  });

  it('cuts, pastes, turns and moves by keyboard', async () => {
    const screen = await openPattern('keys.life', lifeFile(moved(ELL, 10, 10)));
    await screen.button('Tools').focus();
    await screen.keys('Tab', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowDown');
    await screen.says(/Selected 3 × 2/);
    await screen.keys('m');
    await screen.says(/place the selection/);
    await screen.keys('ArrowUp', 'Enter');
    await screen.showsCells(moved(ELL, 10, 9));
    await screen.keys('ControlOrMeta+x');
    await screen.shows(0, 0);
    assert.match(await editor.readClipboard(), /^x = 3, y = 2, rule = B3\/S23\so\$3o!/);

    await screen.keys('ControlOrMeta+v');
    await screen.says(/to place/);
    await screen.keys('Escape');
    await screen.says(/Selected/);
    await screen.keys('ControlOrMeta+v');
    await screen.says(/to place/);
    await screen.keys('h', 'ArrowLeft', 'Enter');
    await screen.showsCells(moved(picture('..O', 'OOO'), 9, 9));
  });

  it('copies the generation on screen, and offers to enlarge the board for a paste', async () => {
    const screen = await openPattern('paste.life', lifeFile(BLINKER));
    await screen.press('Step');
    await screen.openTab('Edit');
    await screen.press('Copy');
    await screen.says(/Copied 3 cells as RLE/);
    assert.match(await editor.readClipboard(), /o\$o\$o!/);

    await screen.press('Continue from here');
    await editor.writeClipboard(`!Name: Long row\n${'O'.repeat(30)}`);
    await screen.press('Paste');
    await screen.says(/place Long row/);
    await screen.press('Place');
    assert.match(await editor.answerModal('Enlarge'), /Enlarge the board to \d+ × 20/);
    await screen.shows(1, 33);

    await editor.writeClipboard('Dear all, see below.');
    await screen.press('Paste');
    await screen.warns(/Cannot paste the clipboard/);
  });

  it('keeps floating cells where they were aimed, and turns them on a right click', async () => {
    const screen = await openPattern('aim.life', '');
    await screen.openTab('Patterns');
    const [at, { mouse }] = [await screen.aim(), editor.page];
    await screen.press('Blinker');
    await screen.says(/place Blinker/);
    await mouse.click(...at(5, 5), { button: 'right', delay: 500 });
    await mouse.move(...at(1, 19));
    await screen.press('Place');
    await screen.showsCells([
      [5, 4],
      [5, 5],
      [5, 6],
    ]);
  });

  it('goes back, and scrubs by mouse and by keyboard', async () => {
    const start = moved(R_PENTOMINO, 9, 9);
    const screen = await openPattern('rewind.life', lifeFile(start));
    const isAt = async (generation: number) => {
      const cells = referenceRun(start, LIFE, DEFAULT_BOARD, generation);
      await screen.shows(generation, cells.length);
      await screen.showsCells(cells);
    };
    await editor.runCommand('Game of Life: Go to Generation');
    await editor.answerInput('40');
    await isAt(40);
    await screen.press('Back');
    await isAt(39);
    await screen.field('Timeline').click();
    await isAt(20);
    await screen.keys('ArrowRight', 'ArrowRight');
    await isAt(22);
    await screen.keys('Home');
    await isAt(0);
  });

  it('explains the square under the pointer or the cursor', async () => {
    const screen = await openPattern('why.life', lifeFile(moved(picture('OOO', 'OO'), 9, 10).concat([[1, 1]])));
    await screen.openTab('Analyse');
    await screen.field('Explain').check();
    const at = await screen.aim();
    for (const [x, y, reason] of [
      [1, 1, /0 neighbours: dies of loneliness/],
      [9, 10, /3 neighbours: survives/],
      [11, 11, /3 neighbours: a cell is born/],
    ] as const) {
      await editor.page.mouse.move(...at(x, y));
      await screen.says(reason);
    }
    await screen.board.focus();
    await screen.keys('ArrowLeft', 'ArrowUp');
    await screen.says(/4 neighbours: dies of overcrowding/);
  });

  it('identifies a selection, and takes a census of the board', async () => {
    const screen = await openPattern('what.life', lifeFile([...GLIDER, ...moved(R_PENTOMINO, 10, 10)]));
    await screen.drag([0, 0], [4, 4], 'Shift');
    await editor.runCommand('Game of Life: Identify');
    const findings = screen.frame.locator('.findings');
    await eventually(async () =>
      assert.match(await findings.innerText(), /Spaceship, period 4.*glider.*xq4_153.*endless board/s),
    );
    await screen.press('Tools');
    await screen.board.focus();
    await screen.keys('Delete', 'Escape');
    await screen.shows(0, 5);
    await screen.openTab('Analyse');
    await screen.press('Census');
    await findings.getByText('Settles at generation 1,103').waitFor();
    const counts = await screen.frame.locator('.census b').allInnerTexts();
    assert.deepEqual([counts.length, counts[0]], [7, '8 × block']);
  });

  it('exports a picture of the selection', async () => {
    const screen = await openPattern('picture.life', lifeFile(GLIDER));
    await screen.drag([0, 0], [5, 2], 'Shift');
    await editor.runCommand('Game of Life: Export Picture');
    await editor.pick('PNG picture');
    await editor.answerFileDialog('picture.png');
    await editor.toast('Exported picture.png');
    const { width, height } = PNG.sync.read(readFileSync(editor.path('picture.png')));
    assert.equal(Math.round(width / height), 2);
  });

  it('builds a gun and an eater, identifies period 30 and exports the loop', async () => {
    const screen = await openPattern('task.life', '');
    await screen.resize(60, 40);
    await screen.openTab('Patterns');
    await screen.place('Gosper glider gun', [22, 8]);
    await screen.place('Eater 1', [40, 26]);
    await screen.shows(0, 43);
    await editor.runCommand('Game of Life: Identify');
    await screen.frame.getByText('in one oscillator of period 30').waitFor();
    await screen.enter('Delay (ms)', 10);
    await screen.press('Run');
    await screen.says(/period 30/);
    await screen.press('Stop');
    await screen.openTab('Analyse');
    await screen.press('Identify');
    await screen.frame.getByText('Oscillator, period 30').waitFor();
    await screen.press('Export picture…');
    await editor.pick('Animated GIF');
    await editor.page.getByText('period 30, so this range loops cleanly').waitFor();
    await screen.keys('Enter');
    await editor.answerFileDialog('task.gif');
    await editor.toast('Exported task.gif');
    assert.equal(new GifReader(readFileSync(editor.path('task.gif'))).numFrames(), 30);
  });
});
