import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GallerySession } from '../../../src/core/life/gallery/GallerySession';
import type { FromGallery } from '../../../src/core/life/gallery/messages';
import { GalleryState } from '../../../src/webview/life/gallery/GalleryState';
import { FakeMachine, ROOTS } from '../../support/FakeGallery';

const FILES = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`f${at}.rle`, at % 2 ? '3o!' : '2o$2o!']));

/** A page of 4 columns and 3 rows on a real session. Messages take a moment either way. */
async function openPage(stored?: unknown, machine = new FakeMachine(FILES)) {
  const outside = { stored, opened: [] as string[] };
  let receive: (message: FromGallery) => void;
  const session = new GallerySession(machine.newWindow(), { title: 'w' }, ROOTS, {
    send: (message) => machine.clock.after(10, () => receive(message)),
    open: (address) => outside.opened.push(address),
  });
  const page = new GalleryState({
    send: (message) => void machine.clock.after(10, () => session.handle(message)),
    listen: (listener) => ((receive = listener), () => {}),
    stored: () => stored,
    store: (state) => (outside.stored = JSON.parse(JSON.stringify(state))),
  });
  page.resize(4, 3);
  await machine.pass(3000);
  return { page, machine, outside, place: () => [page.selected.value, page.index.value, page.topRow.value] };
}

describe("The gallery's page", () => {
  it('opens the card that a quick Enter was meant for', async () => {
    const { page, machine, outside } = await openPage();
    page.select(99);
    page.open();
    await machine.pass(500);
    page.search('f42');
    page.open();
    await machine.pass(500);
    page.search('nothing');
    page.open();
    await machine.pass(500);
    page.search('');
    await machine.pass(500);
    assert.deepEqual(outside.opened, ['w/f99.rle', 'w/f42.rle']);
  });

  it('keeps the selected file in its place on the screen, until it is deleted', async () => {
    const { page, machine, place } = await openPage();
    page.select(50);
    await machine.pass(500);
    assert.deepEqual(place(), ['w/f50.rle', 50, 10]);
    for (let at = 0; at < 8; at++) machine.disk.write(`a/${at}.rle`, 'o!');
    machine.disk.report('presence', 'a');
    await machine.pass(1500);
    assert.deepEqual(place(), ['w/f50.rle', 58, 12]);
    machine.disk.move('f50.rle');
    machine.disk.report('presence', 'f50.rle');
    await machine.pass(1500);
    assert.deepEqual(place(), ['w/f51.rle', 58, 12]);
  });

  it('comes back with its search and place, though the matches must be found again', async () => {
    const { page, machine, outside } = await openPage();
    page.search('p2');
    await machine.pass(500);
    page.select(30);
    await machine.pass(500);
    const sample: unknown = JSON.parse(readFileSync('test/fixtures/gallery/page1.json', 'utf8'));
    assert.deepEqual(outside.stored, sample);
    const reloaded = await openPage(sample);
    assert.deepEqual([reloaded.page.query.value, ...reloaded.place()], ['p2', 'w/f61.rle', 30, 5]);
  });

  it('starts afresh from a state that it does not know', async () => {
    assert.deepEqual((await openPage({ version: 2, query: 7 })).place(), ['w/f0.rle', 0, 0]);
  });
});
