import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Frame, Locator } from 'playwright-core';
import { type Editor, editor as sharedEditor, eventually } from './editor';

export function writeFiles(folder: string, files: Record<string, string>, editor: Editor = sharedEditor): void {
  for (const [name, text] of Object.entries(files)) {
    const path = editor.path(`${folder}/${name}`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

export class GalleryScreen {
  constructor(readonly frame: Frame) {}

  static async find(editor: Editor = sharedEditor): Promise<GalleryScreen> {
    return new GalleryScreen(await editor.webview('.gallery'));
  }

  get search(): Locator {
    return this.frame.getByRole('searchbox', { name: 'Search patterns' });
  }

  async shows(...titles: string[]): Promise<void> {
    await eventually(async () => assert.deepEqual(await this.frame.locator('[role=option] b').allInnerTexts(), titles));
  }

  async selects(title: string): Promise<void> {
    await this.frame.getByRole('option', { selected: true }).getByText(title, { exact: true }).waitFor();
    await this.frame.getByRole('heading', { name: title, exact: true }).waitFor();
  }

  async previewRuns(): Promise<void> {
    await this.frame.getByText(/^Generation ([3-9]|\d\d+)$/).waitFor();
  }

  /** Resolves to the time at which cards fill the pane from top to bottom, and each has its picture. */
  async painted(): Promise<number> {
    const handle = await this.frame.waitForFunction(() => {
      const pane = document.querySelector('[role=listbox]')?.getBoundingClientRect();
      const cards = [...document.querySelectorAll('[role=option]')].filter((card) => {
        const { top, bottom } = card.getBoundingClientRect();
        return pane && bottom > pane.top && top < pane.bottom;
      });
      const [first, last] = [cards.at(0), cards.at(-1)];
      if (!pane || !first || !last || first.getBoundingClientRect().top > pane.top + 1) return false;
      const isLast = last.ariaPosInSet === last.ariaSetSize;
      const hasInk = (canvas: HTMLCanvasElement | null) =>
        canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean) ?? true;
      return (
        (isLast || last.getBoundingClientRect().bottom >= pane.bottom - 1) &&
        cards.every((card) => hasInk(card.querySelector('canvas'))) &&
        Date.now()
      );
    });
    return Number(await handle.jsonValue());
  }
}
