import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../../src/core/common/random';
import { textOf } from '../../../src/core/spider/activity';
import { nextStamp } from '../../../src/core/spider/history';
import { Match } from '../../../src/core/spider/Match';
import { SharedHistory } from '../../../src/core/spider/SharedHistory';
import { restoreMatch } from '../../../src/core/spider/stored';
import { viewOf } from '../../../src/core/spider/view';
import states from '../../fixtures/spider/version1States.json';
import { ask, play, RED_WINS, reloaded, scoreText, winByHints } from '../../support/spiderMatch';

/** A folder in memory, in which each call takes a while, so that the windows' calls interleave. */
class Disk {
  readonly files = new Map<string, string>();
  readonly unreadable: string[] = [];
  writes = 0;
  isFull = false;

  constructor(readonly random = seededRandom(1)) {}

  async later<Result>(work: () => Result): Promise<Result> {
    while (this.random() < 0.8) await Promise.resolve();
    return work();
  }

  window(match = new Match(this.random)) {
    const folder = {
      list: () => this.later(() => [...this.files.keys()]),
      read: (name) => this.later(() => this.files.get(name)),
      delete: (name) => this.later(() => void this.files.delete(name)),
      create: (text) =>
        this.later(() => {
          if (this.isFull) throw new Error('the disk is full');
          const name = `${this.random()}.json`;
          this.files.set(name, text);
          this.writes++;
          return name;
        }),
    };
    const shared = new SharedHistory(folder, match, (name) => this.unreadable.push(name));
    return { match, sync: () => shared.sync() };
  }

  async scoreInNewWindow() {
    const { match, sync } = this.window();
    await sync();
    return scoreText(match);
  }
}

const redWins = ({ match }) => ask(play(match, RED_WINS), 'newGame');

describe('Spider in several windows', () => {
  it('loses no game, however their reads and writes interleave, and ends with one file', async () => {
    for (let seed = 0; seed < 25; seed++) {
      const disk = new Disk(seededRandom(seed));
      const windows = [disk.window(), disk.window(), disk.window()];
      const playFour = async (window) => {
        for (let game = 0; game < 4; game++) {
          redWins(window);
          await window.sync();
        }
      };
      await Promise.all(windows.map(playFour));
      assert.equal(await disk.scoreInNewWindow(), '0 12 0');

      await Promise.all(windows.map(({ sync }) => sync()));
      const { writes } = disk;
      await Promise.all(windows.map(({ sync }) => sync()));
      assert.deepEqual([disk.files.size, disk.writes], [1, writes]);
      for (const { match } of windows) assert.equal(viewOf(match).recentGames.length, 12);
    }
  });

  it('counts a game once if two windows end it alike, and each if they end it differently', async () => {
    for (const [ending, score, games] of [
      ['3', '1 0 0', 1],
      ['9 6', '1 1 0', 2],
    ] as const) {
      const disk = new Disk();
      const first = disk.window();
      const second = disk.window(reloaded(play(first.match, '1 4 2 5'), disk.random));
      play(first.match, '3');
      for (const { sync } of [first, second]) await sync();
      play(second.match, ending);
      for (const { sync } of [second, first]) await sync();
      for (const { match } of [first, second]) {
        assert.deepEqual([scoreText(match), viewOf(match).recentGames.length], [score, games]);
      }
    }
  });

  it('keeps a window’s game in progress when a reload brings back another window’s', async () => {
    const disk = new Disk();
    const first = disk.window();
    const second = disk.window(reloaded(play(first.match, '2 5'), disk.random));
    play(first.match, '8 7 3');
    play(second.match, '4');
    for (const { sync } of [first, second]) await sync();
    const { match, sync } = disk.window(reloaded(second.match, disk.random));
    await sync();
    const { recentGames } = viewOf(match);
    match.handle({ type: 'reopen', stamp: recentGames[0].stamp });
    assert.deepEqual([recentGames.length, textOf(match.activity, 'game')], [1, '2 5 8 7 3']);
  });

  it('shares a reset, which a window that is behind does not undo', async () => {
    const disk = new Disk();
    const [first, second] = [disk.window(), disk.window()];
    redWins(first);
    await first.sync();
    assert.equal(await second.sync(), true);
    ask(first.match, 'resetScore');
    await first.sync();
    await new Promise((resolve) => setTimeout(resolve, 10));
    play(second.match, '1 4 2 5 3');
    await second.sync();
    assert.equal(await disk.scoreInNewWindow(), '1 0 0');
  });

  it('counts on after a reset when the clock has been put back', () => {
    const { match } = new Disk().window();
    ask(match, 'resetScore');
    assert.ok(nextStamp(match.history, 5, () => 0) > match.history.resetAt);
  });

  it('shares the progress in the puzzles', async () => {
    const disk = new Disk();
    const windows = [disk.window(), disk.window()];
    for (const [index, { match }] of windows.entries()) {
      match.handle({ type: 'puzzle', size: index === 0 ? 2 : 3 });
      winByHints(match);
    }
    for (const { sync } of [...windows, ...windows]) await sync();
    for (const { match } of windows) {
      assert.deepEqual(
        viewOf(match).puzzleProgress.map(({ solved }) => solved),
        [1, 1, 0],
      );
    }
  });

  it('counts a version 1 match once, though two windows migrate it', async () => {
    const disk = new Disk();
    const windows = [1, 2].map(() => disk.window(restoreMatch(states.finished, disk.random).match));
    for (const { sync } of windows) await sync();
    assert.deepEqual([await disk.scoreInNewWindow(), viewOf(windows[1].match).recentGames.length], ['1 1 0', 1]);
  });

  it('reads the sample file, and leaves a damaged or newer one as it is', async () => {
    const disk = new Disk();
    const sample = readFileSync('test/fixtures/spider/history1.json', 'utf8');
    const bad = { 'cut.json': sample.slice(0, 99), 'newer.json': sample.replace('"version": 1', '"version": 2') };
    for (const [name, text] of Object.entries({ ...bad, 'good.json': sample })) disk.files.set(name, text);
    const window = disk.window();
    await window.sync();
    redWins(window);
    await window.sync();
    assert.deepEqual([scoreText(window.match), disk.unreadable], ['2 3 1', Object.keys(bad)]);
    for (const [name, text] of Object.entries(bad)) assert.equal(disk.files.get(name), text);
  });

  it('deletes nothing when it cannot write, and catches up later', async () => {
    const disk = new Disk();
    const window = disk.window();
    redWins(window);
    await window.sync();
    redWins(window);
    disk.isFull = true;
    await assert.rejects(window.sync(), /the disk is full/);
    assert.equal(await disk.scoreInNewWindow(), '0 1 0');
    disk.isFull = false;
    await window.sync();
    assert.equal(await disk.scoreInNewWindow(), '0 2 0');
  });
});
