import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { grouped } from '../../../../../src/core/common/words';
import { patternOf } from '../../../../../src/core/life/pattern/draft';
import { LIFE } from '../../../../../src/core/life/rules/lifeLike';
import { recordOf } from '../../../../../src/core/life/search/record';
import { searchBatch } from '../../../../../src/core/life/search/searchBatch';
import { soupPattern } from '../../../../../src/core/life/search/soups';
import { readStoredSoupPage } from '../../../../../src/core/life/session/soups/messages';
import { REMARK_MS } from '../../../../../src/core/life/session/soups/PageTexts';
import { BRIEF_SEARCHES_KEPT, BRIEF_SECONDS } from '../../../../../src/core/life/session/soups/SearchShelf';
import { threadsFor } from '../../../../../src/core/common/threadCount';
import { eventually } from '../../../../support/eventually';
import { MemoryStorage } from '../../../../support/MemoryStorage';
import { TestSession } from '../../../../support/TestSession';
import { TestSoups } from '../../../../support/TestSoups';

const PLAN = { rule: LIFE, symmetry: 'C1', seed: 'sample' } as const;
const FIXTURES = 'test/fixtures/soups';

function searchOf(end: number) {
  const wanted = { first: 0, end };
  return { plan: PLAN, wanted, tally: searchBatch({ ...PLAN, ...wanted, leastLifespan: 0 }) };
}

/** Pauses and saves, and compares the file and the page with one plain run of as many soups. */
async function assertCountsEachOnce(test: TestSoups): Promise<void> {
  await test.do('pause');
  const text = await test.save();
  const expected = recordOf(searchOf(test.status.soups));
  assert.equal(text, `${JSON.stringify(expected)}\n`);
  assert.deepEqual(Object.fromEntries([...test.objects].map(([code, { count }]) => [code, count])), expected.census);
}

async function worked(rounds: number, folder?: MemoryStorage): Promise<TestSoups> {
  const test = await TestSoups.on({}, folder);
  await test.work(rounds);
  return test;
}

describe('A soup session', () => {
  for (const [board, searched] of [
    ['B3/S23', 'B3/S23'],
    ['LifeHistory', 'B3/S23'],
    ['B36/S23Super', 'B36/S23'],
  ]) {
    it(`starts at once under ${searched} for a board of ${board}`, async () => {
      const test = new TestSoups();
      await test.session.searchUnder(board);
      assert.equal(test.status.phase, 'trying');
      await test.work(6);
      const { phase, choice, soups, rate } = test.status;
      assert.deepEqual([phase, choice.rule, soups, rate], ['running', searched, 8, 4]);
      assert.match(choice.seed, /^seed\d+_$/);
      assert.equal(test.objects.get('xs4_33')?.name, searched === 'B3/S23' ? 'block' : 'still life of 4 cells');
    });
  }

  for (const [rule, reason] of [
    ['/2/3', /it has 3 states/],
    ['B03/S23', /it has B0/],
    ['MyRule', /no rule files/],
    ['B9/S', /^The rule "B9\/S"/],
    ['', /^The rule ""/],
  ] as const) {
    it(`says why "${rule}" cannot be searched, and lets a running search go on`, async () => {
      const fresh = new TestSoups();
      await fresh.session.searchUnder(rule);
      assert.deepEqual([fresh.status.phase, fresh.status.choice.rule, fresh.workers.size], ['none', rule, 0]);
      assert.match(fresh.status.refusal ?? '', reason);
      const test = await worked(3);
      await test.start({ rule });
      await test.work(1);
      assert.deepEqual([test.status.phase, test.status.soups], ['running', 4]);
      assert.match(test.status.refusal ?? '', reason);
    });
  }

  it('gives up a rule whose soups explode, until another is chosen', async () => {
    const test = await TestSoups.on({ rule: 'B2/S' });
    await test.work(13);
    assert.match(test.status.refusal ?? '', /^Nearly all soups explode under B2\/S/);
    assert.deepEqual([test.status.phase, test.workers.size, test.folder.files.size], ['none', 0, 0]);
    await test.start({});
    assert.deepEqual([test.status.phase, test.status.refusal], ['trying', undefined]);
  });

  it('ends its workers at Pause, and counts each soup once over pauses and changes of threads', async () => {
    const test = await worked(4);
    await test.do('pause');
    assert.deepEqual([test.status.phase, test.workers.size, test.clock.idle], ['paused', 0, true]);
    await Promise.all([test.do('resume'), test.do('resume')]);
    await test.work(2);
    assert.equal(test.workers.size, 2);
    test.threads = 5;
    await test.session.settingsChanged();
    await test.work(2);
    assert.deepEqual([test.workers.size, test.status.threads], [5, 5]);
    await assertCountsEachOnce(test);
  });

  it('stops when its tab closes, and the command carries on from there', async () => {
    const first = await worked(4);
    await first.session.dispose();
    assert.deepEqual([first.workers.size, first.clock.idle], [0, true]);
    const second = new TestSoups(first.folder);
    await second.session.searchUnder('B3/S23');
    assert.equal(second.status.remark, 'Carried on after 4 soups.');
    await second.work(2);
    await assertCountsEachOnce(second);
    await second.session.searchUnder('B36/S23');
    assert.deepEqual([second.status.choice.rule, second.status.soups], ['B36/S23', 0]);
  });

  it('carries on with the latest search of any rule where no board gives one, or else starts under Life', async () => {
    const first = new TestSoups();
    await first.session.searchUnder();
    assert.equal(first.status.choice.rule, 'B3/S23');
    await first.start({ rule: 'B36/S23' });
    await first.work(4);
    await first.session.dispose();
    const second = new TestSoups(first.folder);
    await second.session.searchUnder();
    assert.deepEqual([second.status.choice.rule, second.status.soups], ['B36/S23', 4]);
  });

  it('starts no work if its tab closes while it loads', async () => {
    const test = new TestSoups();
    const loading = test.session.searchUnder('B3/S23');
    await new Promise(setImmediate);
    await Promise.all([test.session.dispose(), loading]);
    assert.deepEqual([test.workers.size, test.clock.idle], [0, true]);
  });

  it('is kept as it runs, so that it outlives a host that is killed', async () => {
    const killed = await worked(5);
    await eventually(() => assert.equal(killed.folder.files.size, 1));
    const test = new TestSoups(killed.folder);
    await test.session.restore({ version: 1, choice: killed.status.choice, isPaused: false, list: 'objects' });
    assert.deepEqual([test.status.phase, test.status.soups], ['running', 4]);
    await test.work(2);
    await assertCountsEachOnce(test);
  });

  it('reads what version 1 stored', async () => {
    const test = new TestSoups();
    for (const name of readdirSync(FIXTURES)) await test.folder.write(name, readFileSync(`${FIXTURES}/${name}`));
    const page = readStoredSoupPage(JSON.parse(readFileSync(`${FIXTURES}/page-1.json`, 'utf8')));
    assert.equal(page?.list, 'unsolved');
    await test.session.restore(page);
    const { phase, soups, seconds } = test.status;
    assert.deepEqual([phase, soups, seconds, test.workers.size], ['paused', 20, 75, 0]);
    await assertCountsEachOnce(test);
    assert.equal(readStoredSoupPage({ ...page, version: 2 }), undefined);
  });

  it('keeps the furthest of two windows on one search, whichever closes last', async () => {
    const ahead = await worked(9);
    const behind = await worked(0, ahead.folder);
    await ahead.work(3);
    await behind.work(1);
    await ahead.session.dispose();
    await behind.session.dispose();
    assert.equal(ahead.folder.files.size, 1);
    const third = await worked(0, ahead.folder);
    assert.equal(third.status.soups, ahead.status.soups);
    await assertCountsEachOnce(third);
  });

  it('falls back on the copy before one that was cut short, and sets that aside', async () => {
    const first = await worked(4);
    await first.session.dispose();
    const [[name, { bytes }]] = first.folder.files;
    const cut = name.replace('-4-', '-99-');
    await first.folder.write(cut, bytes.subarray(0, 50));
    const test = new TestSoups(first.folder);
    await test.session.searchUnder('B3/S23');
    assert.equal(test.status.soups, 4);
    assert.match(test.status.warning ?? '', /^Cannot read a kept search, which is now .*unreadable-.*cut short/);
    assert.ok(first.folder.files.has(`unreadable-${cut}`));
  });

  it('takes a new seed if nothing is changed, and can go back to the search before', async () => {
    const test = await worked(4);
    await test.start({ rule: '23/3' });
    assert.match(test.status.choice.seed, /^seed\d+_$/);
    assert.equal(test.status.remark, 'The search before, of 4 soups, is kept under Earlier searches.');
    assert.equal(test.objects.size, 0);
    test.clock.pass(REMARK_MS);
    assert.equal(test.status.remark, undefined);
    await test.work(3);
    await test.do('chooseEarlier');
    assert.deepEqual([test.status.choice.seed, test.status.soups], ['sample', 4]);
    await assertCountsEachOnce(test);
  });

  it('asks before it gives up a search that cannot be kept', async () => {
    const test = await worked(3);
    test.folder.write = () => Promise.reject(new Error('the disk is full'));
    await test.start({ seed: 'next' });
    assert.deepEqual(test.questions, ['Give up the search of 2 soups?']);
    assert.equal(test.status.warning, 'Cannot keep the search for next time: the disk is full.');
    await assertCountsEachOnce(test);
    test.consents = true;
    await test.start({ seed: 'next' });
    await test.work(3);
    await test.session.dispose();
    assert.deepEqual([test.status.choice.seed, test.failures.length], ['next', 1]);
  });

  it('warns for as long as the search cannot be kept', async () => {
    const test = await worked(3);
    const { write } = test.folder;
    test.folder.write = () => Promise.reject(new Error('the disk is full'));
    await test.do('pause');
    assert.match(test.status.warning ?? '', /the disk is full/);
    test.folder.write = write;
    await test.do('pause');
    assert.deepEqual([test.status.warning, test.folder.files.size], [undefined, 1]);
  });

  it('drops only old searches that were brief', async () => {
    const { shelf } = new TestSoups();
    const search = searchOf(1);
    for (let seed = 0; seed < BRIEF_SEARCHES_KEPT + 3; seed++)
      await shelf.keep({ ...search, plan: { ...PLAN, seed: `${seed}` }, seconds: BRIEF_SECONDS - Math.sign(seed) });
    const kept = await shelf.list(assert.fail);
    assert.deepEqual(
      kept.slice(BRIEF_SEARCHES_KEPT - 1).map(({ plan }) => plan.seed),
      ['3', '0'],
    );
    await shelf.delete(kept[0]);
    assert.deepEqual(await shelf.list(assert.fail), kept.slice(1));
  });

  it('pauses when a worker dies, and resumes', async () => {
    const test = await worked(4);
    [...test.workers.keys()][0].died('out of memory');
    await test.work(1);
    await eventually(() => assert.equal(test.status.phase, 'paused'));
    assert.match(test.status.warning ?? '', /^The search has stopped: .*out of memory/);
    await test.do('resume');
    assert.equal(test.status.warning, undefined);
    await test.work(2);
    await assertCountsEachOnce(test);
  });

  it('sends only what has changed, nothing to a hidden page, and everything to a new one', async () => {
    const test = await worked(6);
    test.clock.pass(500);
    assert.deepEqual(test.messages.at(-1)?.finds.objects, []);
    test.session.setVisible(false);
    test.messages.length = 0;
    await test.work(2);
    assert.equal(test.messages.length, 0);
    await test.do('ready');
    await assertCountsEachOnce(test);
  });

  it('opens an object under the rule of the search', async () => {
    const test = await TestSoups.on({ rule: 'B36/S23' });
    await test.work(4);
    await test.session.handle({ type: 'openObject', apgcode: 'xs6_696' });
    const { rule, population, name } = test.opened[0].opened.draft;
    assert.deepEqual([rule.name, population, name], ['B36/S23', 6n, 'still life of 6 cells']);
  });

  it('opens a soup with its object selected, and Undo brings back the drawing', async () => {
    const test = await worked(3);
    await test.session.handle({ type: 'openSoup', soup: 0, apgcode: 'xs6_696' });
    const [load] = test.opened;
    assert.deepEqual(patternOf(load.opened.draft).cells, soupPattern(PLAN, LIFE, 0).cells);
    const board = await TestSession.of([[1, 1]]);
    await board.do(load);
    const { selection, notice } = board.state;
    assert.equal(
      notice?.text,
      `Soup 0 makes the beehive at generation ${grouped(board.frame.generation)}. Reset shows the soup.`,
    );
    assert.deepEqual(board.last('bringIntoView').area, selection);
    await board.do('copy');
    assert.match(board.outside.clipboard, /b2o\$o2bo\$b2o!|bo\$obo\$obo\$bo!/);
    await board.do('undo');
    assert.deepEqual(board.start, [[1, 1]]);
  });

  it('leaves a core free, unless the setting gives a number', () => {
    const cases = [threadsFor(0, 8), threadsFor(0, 1), threadsFor(12, 8), threadsFor(-1, 4), threadsFor('all', 4)];
    assert.deepEqual(cases, [7, 1, 12, 3, 3]);
  });
});
