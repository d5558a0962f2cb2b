import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { FakeMachine, TestGallery } from '../../../support/FakeGallery';

/** How many files a new window has to identify. It must come to the same answers, whatever the cache. */
async function identified(machine: FakeMachine): Promise<number> {
  machine.tasks.length = 0;
  const gallery = await new TestGallery(machine).finished();
  assert.deepEqual(gallery.search('c/2'), ['ships/lwss.rle']);
  await gallery.close();
  return machine.tasks.filter((task) => task === 'identify').length;
}

describe("The gallery's cache", () => {
  it('spares all work but that on changed files, and forgets deleted ones', async () => {
    const machine = new FakeMachine();
    assert.deepEqual([await identified(machine), await identified(machine)], [4, 0]);
    assert.ok(!machine.tasks.includes('summarise'));
    machine.disk.write('block.rle', '3o!');
    machine.disk.move('glider.rle');
    assert.equal(await identified(machine), 1);
    assert.doesNotMatch(machine.cache ?? '', /glider\.rle/);
  });

  for (const [fault, spoil, expected] of [
    ['is cut short', (text) => text.slice(0, -20), 1],
    ['has a field of the wrong type', (text) => text.replace('"width":"5"', '"width":"five"'), 1],
    ['is of another version', (text) => text.replace('"version":1', '"version":2'), 4],
    ['is of another build', (text) => text.replace('first', 'older'), 4],
    ['is noise', () => '\u0000[{', 4],
  ] as [string, (text: string) => string, number][]) {
    it(`is rebuilt if it ${fault}`, async () => {
      const machine = new FakeMachine();
      await identified(machine);
      machine.cache = spoil(machine.cache ?? '');
      assert.deepEqual([await identified(machine), await identified(machine)], [expected, 0]);
    });
  }

  it('misleads no one when a window that is out of date writes last', async () => {
    const machine = new FakeMachine();
    machine.disk.write('ships/lwss.rle', '3o!');
    const stale = await new TestGallery(machine).finished();
    machine.disk.write('ships/lwss.rle', 'bo2bo$o$o3bo$4o!');
    await identified(machine);
    await stale.close();
    assert.equal(await identified(machine), 1);
  });

  it('reads version 1', async () => {
    const machine = new FakeMachine();
    machine.cache = readFileSync('test/fixtures/gallery/cache1.jsonl', 'utf8');
    assert.equal(await identified(machine), 0);
  });
});
