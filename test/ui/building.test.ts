import assert from 'node:assert/strict';
import { assertAccessible, editor, eventually } from '../support/editor';
import { GLIDER } from '../support/lifeGame';
import { lifeFile, type LifeScreen, openPattern } from '../support/lifeScreen';
import { moved } from '../support/positions';
import { picture } from '../support/reference';

const BLOCK = picture('OO', 'OO');

function forecasts(screen: LifeScreen, text: RegExp): Promise<void> {
  return eventually(async () => assert.match(await screen.frame.locator('.forecast').innerText(), text));
}

describe('Building', () => {
  afterEach(() => editor.closeAll());

  it('times a collision by the forecast, with buttons, keys and typed coordinates', async () => {
    const screen = await openPattern('collision.life', lifeFile(moved(GLIDER, 3, 3)));
    await screen.openTab('Patterns');
    await screen.field('Search patterns').fill('glider');
    await screen.press('Glider');
    await forecasts(screen, /Phase 0/);
    await screen.keys('r', '.', 'Alt+.');
    await forecasts(screen, /Phase 2 \(period 4\)/);
    await screen.press('Step', 'Back', 'Back', 'Back');
    await forecasts(screen, /Phase 0 \(period 4\)/);
    await screen.keys('p');
    await screen.field('Top left (x, y)').fill('12, 5');
    await forecasts(screen, /dies out at 22/);
    await screen.field('Top left (x, y)').fill('12, 6');
    await forecasts(screen, /settles at 14: 1 block/);
    await assertAccessible(screen.frame);
    await screen.keys('Enter');
    await screen.shows(0, 10);
    await editor.runCommand('Game of Life: Go to Generation');
    await editor.answerInput('14');
    await screen.shows(14, 4);
  });

  it('selects, advances and places from the palette', async () => {
    const screen = await openPattern('palette.life', lifeFile([...moved(GLIDER, 9, 9), ...BLOCK]));
    await editor.page.mouse.move(...(await screen.aim())(10, 11));
    await editor.runCommand('Game of Life: Select Object');
    await screen.says(/Selected 3 × 3/);
    await editor.runCommand('Game of Life: Advance Selection');
    await screen.showsCells([...BLOCK, ...moved(picture('O.O', '.OO', '.O.'), 9, 10)]);
    await editor.runCommand('Game of Life: Choose Paste Mode');
    await editor.pick('Xor');
    await editor.runCommand('Game of Life: Place at Coordinates');
    await editor.answerInput('0, 0');
    await screen.showsCells(picture('.OO', 'O.O', '.O.'));
  });
});
