import assert from 'node:assert/strict';
import { assertAccessible, editor, eventually } from '../support/editor';
import { type LifeScreen, lifeScreen, openPattern, openScratch } from '../support/lifeScreen';

/** A ship that flies west, and a block well to the east of it. */
const SHIP_AND_BLOCK = '#N Leaving\nx = 0, y = 0, rule = B36/S23\nbo2bo$o25b2o$o3bo21b2o$4o!';

const shipAt = (generation: number): number => -generation / 2;

async function statusSays(screen: LifeScreen, text: RegExp): Promise<void> {
  await eventually(async () => assert.match(await screen.frame.locator('.status').innerText(), text));
}

async function isFollowing(screen: LifeScreen, on: boolean): Promise<void> {
  await eventually(async () => assert.equal(await screen.button('Follow').getAttribute('aria-pressed'), String(on)));
}

/** Points at the middle of the board, and waits until the status line puts that near the column for this generation. */
async function looksAt(screen: LifeScreen, columnAt: (generation: number) => number): Promise<void> {
  await screen.board.hover();
  await eventually(async () => {
    const column = columnAt(Number((await screen.counts()).generation));
    const x = /x (\S+)/.exec(await screen.frame.locator('.status-pointer').innerText())?.[1];
    assert.ok(Math.abs(Number(x?.replaceAll(',', '')) - column) < 10, `The middle is at ${x}`);
  });
}

describe('Watching a run', () => {
  afterEach(() => editor.closeAll());

  it('adds nothing to the plain game until it runs', async () => {
    const screen = await openScratch();
    await statusSays(screen, /^$/);
    for (const name of ['Faster', 'Follow', 'Fit']) assert.equal(await screen.button(name).count(), 0);
    await screen.press('Run', 'Faster');
    await editor.runCommand('Game of Life: Faster');
    await eventually(async () => assert.equal(await screen.field('Delay (ms)').inputValue(), '30'));
    await screen.enter('Delay (ms)', 100);
  });

  it('follows a ship that is clicked, after a zoom and a reload too, and then the whole pattern', async () => {
    const screen = await openPattern('leaving.rle', SHIP_AND_BLOCK);
    await statusSays(screen, /^Leaving\sHighLife \(B36\/S23\)\s+Scale \d+:1$/);
    await screen.press('Follow one object');
    await screen.says(/Click the object/);
    const { width, height } = (await screen.board.boundingBox()) ?? assert.fail();
    await screen.board.click({ position: { x: width / 3, y: height / 2 } });
    await screen.openTab('Board');
    await screen.enter('Go to generation', 10_000);
    await screen.shows(10_000, 13);
    await looksAt(screen, shipAt);
    await assertAccessible(screen.frame);
    await screen.press('Zoom in');
    await isFollowing(screen, false);
    await screen.press('Follow');

    await editor.reloadWindow();
    const again = await lifeScreen();
    await again.shows(10_000, 13);
    await again.enter('Go to generation', 30_000);
    await again.shows(30_000, 13);
    await looksAt(again, shipAt);
    await again.press('Fit');
    await statusSays(again, /Scale 1:\d\d$/);
    await again.press('Reset');
    await looksAt(again, () => 14);
  });

  it('is steered by keyboard', async () => {
    const screen = await openPattern('keys.rle', SHIP_AND_BLOCK);
    await screen.board.focus();
    await screen.keys('ArrowLeft', 'ArrowLeft', 'Shift+L', ...Array<string>(11).fill(']'), 'ControlOrMeta+Enter');
    await statusSays(screen, /Step size 256/);
    await screen.passes(10_000);
    await screen.keys('ControlOrMeta+Enter');
    await screen.says(/after Step or Run/);
    await looksAt(screen, shipAt);
    await screen.keys('l');
    await isFollowing(screen, false);
  });

  it('comes back close after Clear on a huge pattern, and goes out again on Undo', async () => {
    const screen = await openPattern('wide.rle', 'x = 0, y = 0\n2o1000000b2o$2o1000000b2o!');
    await statusSays(screen, /Scale 1:[\d,]{3,}/);
    await screen.press('Clear');
    await statusSays(screen, /Scale \d\d:1/);
    await screen.keys('ControlOrMeta+z');
    await statusSays(screen, /Scale 1:[\d,]{3,}/);
  });
});
