import assert from 'node:assert/strict';
import { editor } from '../support/editor';
import { lifeFile, openPattern } from '../support/lifeScreen';

describe('Patterns of other rules', () => {
  afterEach(() => editor.closeAll());

  it('bring their rule from the library, and are explained and identified', async () => {
    const screen = await openPattern('examples.life', lifeFile([]));
    await screen.openTab('Patterns');
    await screen.place('Brain butterfly', [8, 8]);
    await screen.shows(0, 6);
    await screen.openTab('Analyse');
    await screen.press('Identify');
    await screen.frame.getByRole('heading', { name: 'Spaceship, period 4' }).waitFor();
    await screen.field('Explain').check();
    const at = await screen.aim();
    await editor.page.mouse.move(...at(0, 0));
    await screen.says(/An empty square with 0 neighbours: stays empty/);

    await screen.openTab('Board');
    const rules = screen.field('Well-known rules');
    assert.equal(await rules.inputValue(), '/2/3');
    await rules.selectOption({ label: 'WireWorld' });
    await screen.says(/Explain counts live neighbours, but under WireWorld/);
  });
});
