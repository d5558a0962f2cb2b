import { useAtRandom } from '../support/documentModel';
import { editor } from '../support/editor';
import { windowDriver } from '../support/windowDriver';

describe('A file that is used at random in the window', () => {
  afterEach(() => editor.closeAll());

  for (const [index, kind] of (['life', 'rle', 'rle beside its text'] as const).entries()) {
    for (const seed of [1, 2]) {
      it(`keeps the screen, the mark and the file true: ${kind}, seed ${seed}`, async function () {
        this.timeout(15 * 60_000);
        await useAtRandom(kind, await windowDriver(kind, `random-${index}-${seed}`), seed, 60);
      });
    }
  }
});
