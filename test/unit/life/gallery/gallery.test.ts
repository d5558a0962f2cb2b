import assert from 'node:assert/strict';
import { describeGaps, describeMatches, describeWork } from '../../../../src/core/life/gallery/wording';
import { FakeMachine, SAMPLES, TestGallery } from '../../../support/FakeGallery';
import { DRIFT_EAST } from '../../../support/ruleFiles';

const ALL = ['blinker.cells', 'block.rle', 'glider.rle', 'ships/lwss.rle'];
const DRIFTER = 'x = 1, y = 1, rule = Drift\no!';

describe('The gallery', () => {
  it('shows each pattern file with its name, rule, size and picture', async () => {
    const hidden = { '.git/a.rle': 'o!', 'x/node_modules/b.rle': 'o!', 'notes.txt': 'o!' };
    const gallery = await new TestGallery(new FakeMachine({ ...SAMPLES, ...hidden })).finished();
    assert.deepEqual(gallery.paths, ALL);
    const { title, rule, size, label, sketch } = gallery.card('glider.rle');
    assert.deepEqual([title, rule, size, label], ['Glider', 'B3/S23', '3 × 3', 'c/4 diagonal ship, p4']);
    assert.deepEqual([...(sketch?.thumbnail.dots ?? [])], [0b010, 0b100, 0b111]);
    assert.equal(gallery.machine.workers.length, 2);
  });

  it('searches what files say and what they do, and puts mentions last', async () => {
    const gallery = await new TestGallery().finished();
    for (const query of ['guy', 'smallest', 'xq4_153', 'p4 diagonal'])
      assert.deepEqual(gallery.search(query), ['glider.rle']);
    for (const query of ['highlife', 'B36/S23', 'still life']) assert.deepEqual(gallery.search(query), ['block.rle']);
    assert.deepEqual(gallery.search('c/4'), ['glider.rle', 'blinker.cells']);
    assert.equal(describeMatches(gallery.listing), '1 match, and 1 mention');
  });

  it('finds a gun by its kind and period', async () => {
    const gun = '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
    const gallery = await new TestGallery(new FakeMachine({ ...SAMPLES, 'a.rle': gun })).finished();
    assert.deepEqual(gallery.search('p30 gun'), ['a.rle']);
    assert.equal(gallery.card('a.rle').label, 'p30 gun');
  });

  it('says "yet" until every file is identified, and stops when told to', async () => {
    const machine = new FakeMachine();
    machine.hangs = (task) => task === 'identify';
    const gallery = new TestGallery(machine, { query: 'c/7' });
    await machine.until(() => machine.tasks.includes('identify'));
    gallery.look({ isPaused: true });
    assert.ok(machine.workers.at(-1)?.ended);
    machine.hangs = () => false;
    await machine.pass(5000);
    assert.equal(describeMatches(gallery.listing), 'No matches yet.');
    assert.equal(describeWork(gallery.listing.progress, true)?.text, 'Identifying is stopped at 0 of 4');
    gallery.look({ isPaused: false });
    await gallery.finished();
    assert.equal(describeMatches(gallery.listing), 'No pattern matches.');
    assert.equal(describeWork(gallery.listing.progress, false), undefined);
  });

  for (const slowTask of ['summarise', 'draw', 'identify']) {
    it(`is not held up by a file that it cannot ${slowTask}`, async () => {
      const machine = new FakeMachine({ 'a.rle': '#C endless\no!', ...SAMPLES });
      machine.hangs = (task, text) => task === slowTask && text.includes('endless');
      const gallery = new TestGallery(machine);
      await machine.pass(6000);
      assert.ok(ALL.every((path) => gallery.card(path).label && gallery.card(path).sketch));
      await gallery.finished();
      if (slowTask === 'summarise') assert.equal(gallery.card('a.rle').problem, 'It takes more than 120 seconds.');
      gallery.search('p7');
      if (slowTask === 'identify')
        assert.deepEqual(describeGaps(gallery.listing), ['1 pattern could not be identified.']);
    });
  }

  it('reads files of middling size while a huge one takes its time', async () => {
    const padded = (length: number, word: string) => `#C ${word}\n3o!\n${' '.repeat(length)}`;
    const machine = new FakeMachine({ 'a.rle': padded(5e6, 'endless'), 'b.rle': padded(2e5, 'middling') });
    machine.hangs = (_task, text) => text.startsWith('#C endless');
    const gallery = new TestGallery(machine);
    await machine.pass(900);
    assert.equal(gallery.card('b.rle').label, 'p2 oscillator');
    assert.equal(describeWork(gallery.listing.progress, false)?.text, 'Reading: 1 of 2');
  });

  it('gives the reason for a broken file and for a locked folder', async () => {
    const machine = new FakeMachine({ ...SAMPLES, 'bad.rle': 'x = 3, y = 3\nbo$2b?o!' });
    machine.disk.locked.add('w/ships').add('w/block.rle');
    const gallery = await new TestGallery(machine).finished();
    assert.deepEqual(gallery.search('broken'), ['bad.rle', 'block.rle']);
    assert.match(gallery.card('bad.rle').problem ?? '', /^Line 2/);
    assert.equal(gallery.card('block.rle').problem, 'Permission is denied.');
    assert.match(describeGaps(gallery.listing)[0], /The folder ships cannot be read: permission is denied/);
    machine.disk.locked.clear();
    gallery.session.handle({ type: 'refresh' });
    await gallery.finished();
    assert.deepEqual(gallery.paths, ['bad.rle']);
    assert.deepEqual(gallery.search('lwss'), ['ships/lwss.rle']);
  });

  it('follows links to folders, but not in a circle or to a folder that it has', async () => {
    const machine = new FakeMachine({ ...SAMPLES, 'node_modules/far/far.rle': 'o!' });
    machine.disk.links.set('w/ships/up', 'w').set('w/a', 'w/ships').set('w/z', 'w/node_modules/far');
    assert.deepEqual((await new TestGallery(machine).finished()).paths, [...ALL, 'z/far.rle']);
  });

  it('follows new, changed, renamed and deleted files and folders', async () => {
    const gallery = await new TestGallery().finished();
    const { disk } = gallery.machine;
    disk.write('new/deep/p10.rle', '3o!');
    disk.write('new/deep/p9.rle', '3o!');
    disk.move('ships', 'fleet');
    disk.move('blinker.cells');
    disk.report('presence', 'new/deep/p9.rle', 'ships', 'fleet', 'blinker.cells');
    // The same time and size as before.
    disk.write('block.rle', 'x = 3, y = 1, rule = B36/S23\n2o1o! ', 3);
    disk.report('contents', 'block.rle');
    await gallery.finished();
    assert.deepEqual(gallery.paths, [
      'block.rle',
      'fleet/lwss.rle',
      'glider.rle',
      'new/deep/p9.rle',
      'new/deep/p10.rle',
    ]);
    assert.equal(gallery.card('block.rle').label, 'p2 oscillator');
    assert.deepEqual([...(gallery.card('block.rle').sketch?.thumbnail.dots ?? [])], [0b111]);

    disk.move('fleet');
    disk.write('fleet/lwss.rle', '2o$2o!');
    disk.write('fleet/other.rle', '2o$2o!');
    disk.report('presence', 'fleet');
    await gallery.finished();
    assert.deepEqual(gallery.search('xs4_33'), ['fleet/lwss.rle', 'fleet/other.rle']);
  });

  it('identifies again when a rule file comes or goes', async () => {
    const gallery = await new TestGallery(new FakeMachine({ 'a.rle': DRIFTER })).finished();
    const { machine } = gallery;
    assert.equal(gallery.card('a.rle').label, 'Unknown');
    machine.ruleFiles.save('beside/Drift.rule', DRIFT_EAST);
    await machine.until(() => gallery.card('a.rle').label === 'c ship, p1');
    machine.ruleFiles.save('beside/Drift.rule');
    await machine.until(() => gallery.card('a.rle').label === 'Unknown');
  });

  it('draws only what is in view, and sends each picture once', async () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`${index}.rle`, '3o!']));
    const gallery = new TestGallery(new FakeMachine(files), { isPaused: true, first: 100, count: 10 });
    const { machine } = gallery;
    const drawn = () => machine.tasks.filter((task) => task === 'draw').length;
    await machine.pass(2000);
    assert.deepEqual([gallery.paths[0], gallery.listing.matches, drawn()], ['100.rle', 300, 10]);
    const listings = gallery.messages.flatMap((message) => (message.type === 'listing' ? message.listing.cards : []));
    assert.equal(listings.filter(({ sketch }) => sketch).length, 10);

    const lookAt = async (first: number, count: number) => {
      gallery.look({ first, count });
      await machine.until(() => gallery.listing.cards.every(({ sketch }) => sketch));
    };
    await lookAt(0, 10);
    await lookAt(100, 10);
    assert.equal(drawn(), 20);
    await lookAt(10, 290);
    await lookAt(290, 10);
    await lookAt(0, 10);
    assert.equal(drawn(), 310, 'The oldest pictures were dropped');
  });

  it('ends its workers and watchers after it is closed', async () => {
    const gallery = await new TestGallery().finished();
    const { machine } = gallery;
    await gallery.close();
    machine.clock.settle();
    assert.deepEqual([machine.workers.filter(({ ended }) => !ended), machine.disk.watchers.size], [[], 0]);
  });

  describe('preview', () => {
    async function select(gallery: TestGallery, path: string, generations = 0) {
      const { revision } = gallery.card(path);
      const preview = () => gallery.last('preview')?.preview;
      gallery.session.handle({ type: 'select', address: `w/${path}` });
      await gallery.machine.until(() => preview()?.revision === revision);
      for (let generation = 1; generation <= generations; generation++) {
        gallery.session.handle({ type: 'advance', revision });
        await gallery.machine.until(() => preview()?.frame?.generation === String(generation));
      }
      const dots = preview()?.frame?.sketch.thumbnail.dots ?? [];
      return {
        ...preview(),
        cells: [...dots]
          .map((word) => word.toString(2))
          .join('')
          .replaceAll('0', '').length,
      };
    }

    it('keeps a ship in view, under any rule', async () => {
      const machine = new FakeMachine({
        ...SAMPLES,
        'brain.rle': 'x = 2, y = 2, rule = /2/3\nBA$BA!',
        'a.rle': DRIFTER,
      });
      machine.ruleFiles.save('beside/Drift.rule', DRIFT_EAST);
      const gallery = await new TestGallery(machine).finished();
      assert.equal((await select(gallery, 'glider.rle', 100)).cells, 5);
      assert.equal((await select(gallery, 'a.rle', 30)).cells, 1);
      const { cells, frame } = await select(gallery, 'brain.rle', 30);
      assert.deepEqual(
        [cells, frame?.sketch.styles?.length, frame?.sketch.thumbnail.states?.includes(2)],
        [4, 3, true],
      );
    });

    it('says why it cannot run, and leaves a stuck file behind', async () => {
      const machine = new FakeMachine({ ...SAMPLES, 'a.rle': DRIFTER });
      const gallery = await new TestGallery(machine).finished();
      assert.match((await select(gallery, 'a.rle')).problem ?? '', /needs the file Drift\.rule/);
      machine.hangs = (task, text) => task === 'startPreview' && text.includes('Glider');
      gallery.session.handle({ type: 'select', address: 'w/glider.rle' });
      await machine.pass(500);
      const before = machine.clock.now();
      assert.equal((await select(gallery, 'block.rle', 1)).cells, 4);
      assert.ok(machine.clock.now() - before < 1000);
    });
  });

  it('opens only its own files', async () => {
    const gallery = await new TestGallery().finished();
    for (const address of ['w/glider.rle', 'w/other.rle']) gallery.session.handle({ type: 'open', address });
    assert.deepEqual(gallery.opened, ['w/glider.rle']);
  });
});
