// Reads the extension host's threads, memory and processor time from Linux's /proc, and prints them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { editor, eventually } from '../support/editor';
import { GLIDER } from '../support/lifeGame';
import { lifeFile, lifeScreen, openPattern } from '../support/lifeScreen';

/** It never settles, so the engine, the timeline and the search for a period all stay busy. */
const RESTLESS = lifeFile(GLIDER, { rule: 'B12/S0', edges: 'wrap', width: 201, height: 199 });

async function usage(): Promise<{ threads: number; megabytes: number; processorMs: number }> {
  const pid = await editor.extensionHostPid();
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name: string) => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]);
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return {
    threads: field('Threads'),
    megabytes: Math.round(field('VmRSS') / 1024),
    processorMs: 10 * (Number(user) + Number(system)),
  };
}

describe("Life's use of the machine", () => {
  afterEach(() => editor.closeAll());

  it('ends twenty workers, and gives their memory back', async function () {
    this.timeout(15 * 60_000);
    await openPattern('first.life', RESTLESS);
    await editor.closeAll();
    const before = await usage();
    for (let board = 0; board < 20; board++) {
      await openPattern(`board${board}.life`, RESTLESS);
      await eventually(async () => assert.equal((await (await lifeScreen()).counts()).generation, 0n));
      const screen = await lifeScreen();
      await screen.press('Run');
      await screen.passes(1);
      await editor.page.locator('.tab.active').dblclick({ position: { x: 20, y: 10 } });
    }
    const during = await usage();
    assert.ok(during.threads >= before.threads + 20);
    await editor.closeAll();
    const after = await eventually(async () => {
      const now = await usage();
      assert.ok(now.threads <= before.threads + 2, `${now.threads} threads, from ${before.threads}`);
      assert.ok(now.megabytes - before.megabytes < (during.megabytes - before.megabytes) / 2, `${now.megabytes} MB`);
      return now;
    });
    console.table({ before, during, after });
  });

  it('is flat in memory over a run of ten minutes, and idle once stopped', async function () {
    this.timeout(15 * 60_000);
    const screen = await openPattern('long.life', RESTLESS);
    await screen.enter('Delay (ms)', 0);
    await screen.press('Run');
    const minutes: { megabytes: number; generation: bigint }[] = [];
    while (minutes.length < 10) {
      await sleep(60_000);
      minutes.push({ megabytes: (await usage()).megabytes, generation: (await screen.counts()).generation });
    }
    console.table(minutes);
    const peak = (part: typeof minutes) => Math.max(...part.map(({ megabytes }) => megabytes));
    assert.ok(minutes[9].generation > minutes[8].generation);
    assert.ok(peak(minutes.slice(5)) < peak(minutes.slice(0, 5)) * 1.15);

    await screen.press('Stop');
    await eventually(async () => {
      const { processorMs } = await usage();
      await sleep(5000);
      const used = (await usage()).processorMs - processorMs;
      console.log(`Stopped: ${used} ms of processor time in 5 s.`);
      assert.ok(used <= 30);
    });
  });

  it('keeps time while hidden, with no page to draw on', async () => {
    const screen = await openPattern('hidden.life', RESTLESS);
    await screen.press('Run');
    await screen.passes(0);
    await editor.runCommand('File: New Untitled Text File');
    await eventually(() => assert.ok(screen.frame.isDetached()));
    await sleep(5000);
    await editor.runCommand('View: Close Editor');
    assert.ok((await (await lifeScreen()).counts()).generation > 50n);
  });
});
