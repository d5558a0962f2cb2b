import assert from 'node:assert/strict';
import type { Frame, Locator } from 'playwright-core';
import { editor, eventually } from './editor';

export class SoupScreen {
  constructor(readonly frame: Frame) {}

  static async find(): Promise<SoupScreen> {
    return new SoupScreen(await editor.webview('.soups'));
  }

  static async open(): Promise<SoupScreen> {
    await editor.runCommand('Game of Life: Search Soups');
    return SoupScreen.find();
  }

  get objects(): Locator {
    return this.frame.getByRole('grid', { name: 'Objects, rarest first' });
  }

  button(name: string | RegExp): Locator {
    return this.frame.getByRole('button', { name, exact: true });
  }

  field(name: 'Rule' | 'Seed'): Locator {
    return this.frame.getByRole('textbox', { name });
  }

  async soups(): Promise<number> {
    return Number((await this.frame.locator('.figures b').innerText()).replace(/\D/g, ''));
  }

  async passes(soups: number): Promise<void> {
    await eventually(async () => assert.ok((await this.soups()) > soups));
  }

  /** Gives the number of soups. */
  async pause(): Promise<number> {
    await this.button('Pause').click();
    await this.button('Resume').waitFor();
    return this.soups();
  }
}
