// Measures the installed extension in a real window: activation, frames, generations and Stop.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { seededRandom } from '../src/core/common/random';
import { startEditor, type Editor } from '../test/support/editor';
import { openPattern, type LifeScreen } from '../test/support/lifeScreen';
import { measureActivation, measureTyping, openHundredFences, vsixThatWakesAlone } from './bench/markdown';
import { measurePlainPage } from './bench/plainMarkdown';
import { WORKLOADS, type Workload } from './bench/workloads';
import { inProject, runScript, scratchFolder } from './run';

const RUNS = 5;
/** Stop has a target for its worst case, which takes more tries to meet. */
const STOPS = 50;
/** By then the window has finished its own start, which would otherwise compete for the processor. */
const START_UP_MS = 5000;
/** The soup is still active here. Once it has settled, whole cycles are skipped, which would flatter the figures. */
const GENERATIONS = 8000;
/** Delay 0 starts at 1,000 steps a second. With steps this large, that is already more than the engine can do. */
const STEP_SIZE = 32;

const LONGEST_JUMP_MS = 1200;
const random = seededRandom(1);

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

async function repeated(measure: () => Promise<number[]>, runs = RUNS): Promise<number[][]> {
  const rows: number[][] = [];
  while (rows.length < runs) rows.push(await measure());
  return rows[0].map((_, column) => rows.map((row) => row[column]));
}

async function open(editor: Editor, workload: Workload): Promise<{ screen: LifeScreen; path: string }> {
  await editor.closeAll();
  const path = workload.file(scratchFolder());
  return { screen: await openPattern(basename(path), readFileSync(path), editor), path };
}

function commandMs(path: string, generations: number): number {
  const began = performance.now();
  execFileSync(process.execPath, [inProject('dist', 'cli.js'), 'run', path, '--generations', String(generations)]);
  return performance.now() - began;
}

/** Leaves the drawer closed and the pattern fitted. */
async function setUpRun(screen: LifeScreen, watched: boolean): Promise<void> {
  await screen.openTab('Board');
  await screen.enter('Generations per step', STEP_SIZE);
  await screen.field('Shade by density when zoomed out').setChecked(watched);
  await screen.press('Tools');
  if ((await screen.button('Follow').getAttribute('aria-pressed')) !== String(watched)) await screen.press('Follow');
  await screen.press('Fit');
}

/** From pressing Run: frames a second, and generations a second there and in the command, over the same generations. */
async function measureRun(screen: LifeScreen, path: string): Promise<number[]> {
  const [frames, generations, ms] = await screen.button('Run').evaluate(async (run: HTMLElement, goal) => {
    const count = document.querySelector('.count');
    const seen = new Set<number>();
    const began = performance.now();
    run.click();
    while (Math.max(...seen) < goal) {
      await new Promise(requestAnimationFrame);
      seen.add(Number(count?.textContent.replace(/\D/g, '')));
    }
    return [seen.size - 1, Math.max(...seen), performance.now() - began];
  }, GENERATIONS);
  await screen.press('Stop', 'Reset');
  await screen.says(/draw/);
  return [frames / ms, generations / ms, generations / commandMs(path, generations)].map((rate) => rate * 1000);
}

/** From pressing Stop in a jump that would never end, until the engine's last frame is on the page. */
async function measureStop(screen: LifeScreen): Promise<number[]> {
  await screen.enter('Go to generation', '2^200');
  await screen.frame.getByRole('progressbar').waitFor();
  // Stop then meets the run in a different state each time: loading, drawing, or taking a checkpoint.
  await screen.frame.waitForTimeout(random() * LONGEST_JUMP_MS);
  const ms = await screen.button('Stop').evaluate(async (stop: HTMLElement) => {
    const began = performance.now();
    stop.click();
    while (document.querySelector('progress')) await new Promise((done) => setTimeout(done, 1));
    return performance.now() - began;
  });
  await screen.press('Reset');
  return [ms];
}

async function afterReload(editor: Editor, measure: () => Promise<number[]>): Promise<number[]> {
  await editor.closeAll();
  await editor.reloadWindow();
  await editor.page.waitForTimeout(START_UP_MS);
  return measure();
}

runScript(async () => {
  const editor = await startEditor({ vsix: vsixThatWakesAlone() });
  const print = (name: string, values: number[]): void =>
    console.log(`| ${name} | ${[median(values), values[0], values[values.length - 1]].map(Math.round).join(' | ')} |`);
  try {
    console.log(`| In the editor, ${RUNS} runs | Median | Least | Most |\n| --- | ---: | ---: | ---: |`);
    const [plain] = await repeated(() => Promise.resolve([1000 * measurePlainPage()]));
    print('A Markdown file with no pattern, µs', plain);
    const [activation] = await repeated(() => afterReload(editor, () => measureActivation(editor)));
    print('Activation, once a window, ms', activation);
    for (const mark of ['rle', 'text']) {
      await openHundredFences(editor, mark);
      print(`Longest update of a preview of 100 ${mark} fences, ms`, (await repeated(() => measureTyping(editor)))[0]);
    }
    const { screen, path } = await open(editor, WORKLOADS[0]);
    await screen.enter('Delay (ms)', 0);
    const measureWith = async (watched: boolean): Promise<number[]> => {
      await setUpRun(screen, watched);
      return measureRun(screen, path);
    };
    // The two take turns, so that a slow minute of the machine's falls on both.
    const rates = await repeated(async () => [...(await measureWith(false)), ...(await measureWith(true))]);
    for (const [index, state] of ['off', 'on'].entries()) {
      print(`Soup 2048 flat out, Follow and shading ${state}, frames a second`, rates[3 * index]);
      print(`Soup 2048 flat out, Follow and shading ${state}, generations a second`, rates[3 * index + 1]);
    }
    print('The command on the same generations, a second', rates[5]);
    for (const workload of WORKLOADS.filter(({ name }) =>
      /Soup 4096|metacatacryst|primes|Hutton|R5,|256, \/2\/3/.test(name),
    )) {
      const { screen } = await open(editor, workload);
      await screen.openTab('Board');
      print(`Stop in ${workload.name}, ${STOPS} tries, ms`, (await repeated(() => measureStop(screen), STOPS))[0]);
    }
  } finally {
    await editor.close();
  }
});
