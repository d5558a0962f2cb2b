// The Life page as a person sees and uses it. Cells are read from the canvas's pixels, not from the page's state.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Frame, Locator } from 'playwright-core';
import { editor as sharedEditor, eventually, type Editor } from './editor';
import { sorted, type Points } from './reference';

export class LifeScreen {
  /** The board's size, which the methods that aim at squares rely on. The whole board must be in view. */
  size = { width: 20, height: 20 };

  constructor(
    readonly frame: Frame,
    readonly editor: Editor = sharedEditor,
  ) {}

  get board(): Locator {
    return this.frame.getByRole('application', { name: 'Life board' });
  }

  get help(): Locator {
    return this.frame.locator('.help');
  }

  button(name: string): Locator {
    return this.frame.getByRole('button', { name, exact: true });
  }

  field(name: string): Locator {
    return this.frame.getByLabel(name, { exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.editor.page.keyboard.press(key);
  }

  async enter(name: string, text: string | number): Promise<void> {
    await this.field(name).fill(String(text));
    await this.field(name).press('Enter');
  }

  async openTab(name: string): Promise<void> {
    if ((await this.button('Tools').getAttribute('aria-expanded')) === 'false') await this.press('Tools');
    await this.frame.getByRole('tab', { name }).click();
  }

  async resize(width: number, height: number): Promise<void> {
    await this.openTab('Board');
    await this.enter('Width', width);
    await this.enter('Height', height);
    await this.hasSize(width, height);
  }

  /** Waits until the board on screen has these proportions. */
  async hasSize(width: number, height: number): Promise<void> {
    this.size = { width, height };
    await this.box();
  }

  async counts(): Promise<{ generation: bigint; population: bigint }> {
    const text = await this.frame.locator('.counts').textContent();
    const [, generation, population] =
      /^Generation (\d+) Population (\d+)$/.exec(text ?? '') ?? assert.fail(`Counts: ${text}`);
    return { generation: BigInt(generation), population: BigInt(population) };
  }

  async shows(generation: number | bigint, population: number | bigint): Promise<void> {
    const expected = { generation: BigInt(generation), population: BigInt(population) };
    await eventually(async () => assert.deepEqual(await this.counts(), expected));
  }

  async passes(generation: number | bigint): Promise<void> {
    await eventually(async () => assert.ok((await this.counts()).generation > generation));
  }

  async says(text: RegExp): Promise<void> {
    await eventually(async () => assert.match(await this.help.innerText(), text));
  }

  async warns(text: RegExp): Promise<void> {
    await this.frame.locator('.warning').getByText(text).waitFor();
  }

  /** Returns a function from a square to its middle in the window, for as long as the board stays put. */
  async aim(): Promise<(x: number, y: number) => [number, number]> {
    const box = await this.box();
    const side = box.width / this.size.width;
    return (x, y) => [box.x + (x + 0.5) * side, box.y + (y + 0.5) * side];
  }

  async click(...squares: Points): Promise<void> {
    const at = await this.aim();
    for (const square of squares) await this.editor.page.mouse.click(...at(...square));
  }

  async drag(from: Points[0], to: Points[0], modifier?: 'Shift'): Promise<void> {
    const { mouse, keyboard } = this.editor.page;
    const at = await this.aim();
    await mouse.move(...at(...from));
    if (modifier) await keyboard.down(modifier);
    await mouse.down();
    await mouse.move(...at(...to));
    await mouse.up();
    if (modifier) await keyboard.up(modifier);
  }

  /** Finds a pattern in the open library, and puts it down with its middle on a square. */
  async place(name: string, middle: Points[0]): Promise<void> {
    await this.field('Search patterns').fill(name);
    const at = await this.aim();
    await this.press(name);
    await this.says(new RegExp(`place ${name}`));
    await this.editor.page.mouse.click(...at(...middle));
    await this.says(/[Cc]lick or drag/);
  }

  /** The squares that are painted as survivors and as newborn cells. */
  async painted(): Promise<{ alive: Points; newborn: Points }> {
    return this.board.evaluate((canvas: HTMLCanvasElement, { width, height }) => {
      const probe = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
      const references = ['alive', 'newborn', 'board', 'accent'].map((name) => {
        probe.fillStyle = getComputedStyle(document.body).getPropertyValue(`--${name}`);
        probe.fillRect(0, 0, 1, 1);
        return probe.getImageData(0, 0, 1, 1).data;
      });
      const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
        0,
        0,
        canvas.width,
        canvas.height,
      );
      const side = canvas.width / width;
      const found: [number, number][][] = references.map(() => []);
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const at = 4 * (Math.floor((y + 0.5) * side) * canvas.width + Math.floor((x + 0.5) * side));
          // The nearest colour, since the cursor and the selection tint what is under them.
          const distances = references.map((colour) => Math.hypot(...[0, 1, 2].map((i) => colour[i] - data[at + i])));
          found[distances.indexOf(Math.min(...distances))].push([x, y]);
        }
      }
      return { alive: found[0], newborn: found[1] };
    }, this.size);
  }

  async showsCells(expected: Points): Promise<void> {
    await eventually(async () => {
      const { alive, newborn } = await this.painted();
      assert.deepEqual(sorted([...alive, ...newborn]), sorted(expected));
    });
  }

  private box(): Promise<{ x: number; y: number; width: number; height: number }> {
    return eventually(async () => {
      await this.frame.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
      const box = (await this.board.boundingBox()) ?? assert.fail('No board');
      const [across, down] = [box.width / this.size.width, box.height / this.size.height];
      assert.ok(Math.abs(across - down) < 0.001, `The squares are ${across} by ${down}`);
      return box;
    });
  }
}

/** The Life page that is in view, once it shows a generation. */
export async function lifeScreen(editor: Editor = sharedEditor): Promise<LifeScreen> {
  return new LifeScreen(await editor.webview('.count'), editor);
}

/** Writes a file, and opens it on a board. */
export async function openPattern(
  name: string,
  contents: string | Uint8Array,
  editor: Editor = sharedEditor,
): Promise<LifeScreen> {
  writeFileSync(editor.path(name), contents);
  await editor.openFile(name);
  return lifeScreen(editor);
}

/** Opens the scratch panel as a first-time user finds it. It keeps the drawing of the test before. */
export async function openScratch(editor: Editor = sharedEditor): Promise<LifeScreen> {
  await editor.runCommand('Game of Life: Open');
  const screen = await lifeScreen(editor);
  await screen.press('Clear');
  await screen.shows(0, 0);
  return screen;
}

/** The text of a `.life` file with these cells. */
export function lifeFile(cells: Points, more: object = {}): string {
  return JSON.stringify({ ...more, cells }, null, 1);
}

export function readFile(name: string): string {
  return readFileSync(sharedEditor.path(name), 'utf8');
}

/** Saves the active editor, which must be unsaved, and waits until it is done. */
export async function saveFile(): Promise<void> {
  await eventually(async () => assert.ok(await sharedEditor.isDirty(), 'There is nothing to save'));
  await sharedEditor.page.keyboard.press('ControlOrMeta+s');
  await eventually(async () => assert.ok(!(await sharedEditor.isDirty()), 'It is still unsaved'));
}
