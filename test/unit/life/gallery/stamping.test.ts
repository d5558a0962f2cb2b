import assert from 'node:assert/strict';
import { CatalogueView } from '../../../../src/core/life/gallery/CatalogueView';
import { describeGaps } from '../../../../src/core/life/gallery/wording';
import { FakeMachine, ROOTS, SAMPLES } from '../../../support/FakeGallery';
import { BLINKER } from '../../../support/lifeGame';
import type { Points } from '../../../support/reference';
import { TestSession } from '../../../support/TestSession';

async function boardWith(files: Record<string, string>, points: Points = []) {
  const [machine, test] = [new FakeMachine(files), await TestSession.of(points)];
  const catalogues = machine.newWindow();
  test.outside.workspace.view = (send) => new CatalogueView(catalogues, ROOTS, 'drawer', send);
  test.outside.workspace.load = async (path) => ({
    ...(await test.outside.jobs.runner.run('readText', files[path])),
    path,
  });
  const look = async (query: string) => {
    await test.do({ type: 'lookInWorkspace', look: { query, first: 0, count: 2, isPaused: false } });
    await machine.pass(3000);
    return test.last('workspacePatterns').listing;
  };
  return { machine, test, look, pick: (id: string) => test.do({ type: 'pick', id, isFile: true }) };
}

describe("The workspace's patterns", () => {
  it('cost only the work that the tab needs', async () => {
    const { machine, test, look } = await boardWith(SAMPLES);
    assert.deepEqual(machine.disk.listings, []);
    assert.equal((await look('')).matches, 4);
    assert.deepEqual([...new Set(machine.disk.reads)], ['w/blinker.cells', 'w/block.rle']);
    assert.equal((await look('guy')).cards[0].title, 'Glider');
    assert.ok(!machine.tasks.includes('identify'));
    assert.equal((await look('c/2')).cards[0].path, 'ships/lwss.rle');
    await test.do('lookInWorkspace');
    machine.clock.settle();
    assert.equal(machine.disk.watchers.size, 0);
  });

  it('are looked for in a limited number of folders, which is said', async () => {
    const { look } = await boardWith(
      Object.fromEntries(Array.from({ length: 2010 }, (_, at) => [`${at}/a.rle`, 'o!'])),
    );
    assert.deepEqual(describeGaps(await look('')), ['Only the first 2,000 folders were searched.']);
  });

  it('are stamped as one edit', async () => {
    const { test, pick } = await boardWith(SAMPLES);
    await pick('glider.rle');
    assert.equal(test.state.floating?.name, 'Glider');
    await test.do({ type: 'place', corner: { x: 1n, y: 1n } });
    assert.equal(test.start.length, 5);
    await test.do('undo');
    assert.deepEqual(test.start, []);
  });

  it('ask before their rule is laid over a drawing', async () => {
    const { test, pick } = await boardWith(SAMPLES, BLINKER);
    await pick('block.rle');
    assert.match(test.outside.questions[0], /^Switch the board to B36\/S23\? block\.rle is/);
    assert.equal(test.state.rule, 'B36/S23');
  });

  it('say why they cannot be stamped', async () => {
    const { test, pick } = await boardWith({
      'empty.rle': 'x = 0, y = 0\n!',
      'a.rle': 'x = 1, y = 1, rule = Drift\no!',
    });
    await pick('empty.rle');
    assert.equal(test.state.notice?.text, 'empty.rle has no live cells.');
    await pick('a.rle');
    assert.match(test.state.notice?.text ?? '', /needs the file Drift\.rule/);
    assert.equal(test.state.floating, undefined);
  });
});
