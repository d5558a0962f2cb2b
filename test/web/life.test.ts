import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { editor } from '../support/editor';
import { BLINKER } from '../support/lifeGame';
import { lifeScreen, openPattern, openScratch, readFile, saveFile } from '../support/lifeScreen';
import { tourRuleFile } from '../support/ruleFileTour';

describe('Life on the web', () => {
  afterEach(async () => {
    assert.deepEqual(editor.activeHosts(), ['web']);
    await editor.closeAll();
  });

  it('draws, runs, and brings the drawing back', async () => {
    const screen = await openScratch();
    await screen.click(...BLINKER);
    await screen.press('Run');
    await screen.says(/period 2/);
    await editor.closeAll();
    await editor.runCommand('Game of Life: Open');
    const reopened = await lifeScreen();
    await reopened.showsCells(BLINKER);
    await reopened.press('Clear');
    await reopened.shows(0, 0);
  });

  it('runs a gzipped file far, on both engines, and takes its census', async () => {
    const screen = await openPattern('acorn.rle.gz', gzipSync('bo$3bo$2o2b3o!'));
    await screen.openTab('Analyse');
    await screen.press('Census');
    await screen.frame.getByText('Settles at generation 5,206').waitFor();
    await screen.openTab('Board');
    await screen.enter('Go to generation', '2^70');
    await screen.shows(2n ** 70n, 633);
  });

  for (const [name, rule, body, generation, population] of [
    ['ship.rle', '/2/3', 'BA$BA!', 2n ** 50n, 4],
    ['twisted.rle', 'B3/S23:K12*,12', 'bo$2bo$3o!', 1000n, 5],
    ['range.rle', 'R1,C0,M0,S2..3,B3..3,NM', 'b2o$2o$bo!', 1103n, 116],
  ] as const) {
    it(`runs the rule ${rule} on its own engine`, async () => {
      const screen = await openPattern(name, `x = 3, y = 3, rule = ${rule}\n${body}`);
      await screen.openTab('Board');
      await screen.enter('Go to generation', String(generation));
      await screen.shows(generation, population);
    });
  }

  for (const name of ['web.life', 'web.rle']) {
    it(`saves ${name}`, async () => {
      const screen = await openPattern(name, '');
      await screen.board.click();
      await saveFile();
      assert.match(readFile(name), name.endsWith('.rle') ? /^o!$/m : /"\.+O\.+"/);
    });
  }

  it('asks for a rule file, opens it at its fault, and runs it once mended', tourRuleFile);

  it('says so when its worker dies, and goes on in a new one', async () => {
    const screen = await openPattern('dies.rle', '3o!');
    const started = editor.page.waitForEvent('worker');
    await screen.press('Step');
    await screen.shows(1, 3);
    await (await started).evaluate('setTimeout(() => { throw new Error("ended by the test"); })');
    await screen.warns(/engine ended unexpectedly/);
    await screen.shows(1, 3);
    await screen.press('Step');
    await screen.shows(2, 3);
  });
});
