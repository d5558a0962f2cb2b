import assert from 'node:assert/strict';
import { basename, resolve } from 'node:path';
import type { Frame, Locator, Page } from 'playwright-core';
import { eventually } from './eventually';

export const WINDOW_SIZE = { width: 1280, height: 800 };

/** What a person can do in a VS Code window. Every method waits for what it needs. */
export class Workbench {
  constructor(
    readonly page: Page,
    /** The open folder: empty at first, and removed on close. */
    readonly folder: string,
  ) {}

  /** A path in the open folder. */
  path(name: string): string {
    return resolve(this.folder, name);
  }

  async ready(): Promise<void> {
    await this.page
      .locator('.monaco-workbench .part.editor .editor-group-container')
      .first()
      .waitFor({ timeout: 120_000 });
    await this.page.locator('.statusbar-item[id="status.problems"]').waitFor({ state: 'attached', timeout: 120_000 });
  }

  /** Runs a command from the palette by its whole title, such as "Spider: Play". */
  async runCommand(title: string): Promise<void> {
    await this.search(`>${title}`, title);
  }

  /** Opens a file of the folder in its default editor. */
  async openFile(name: string): Promise<void> {
    // Quick Open finds a full path without searching, so the file may be brand new.
    await this.search(this.path(name), basename(name));
    await this.page.locator('.editor-group-container.active .tab.active', { hasText: basename(name) }).waitFor();
    await this.page.waitForFunction(() => document.activeElement?.closest('.editor-instance, iframe.webview'));
  }

  /** Chooses from a file's menu in the Explorer. */
  async explorerMenu(name: string, item: string): Promise<void> {
    const explorer = this.page.locator('.explorer-folders-view');
    const file = explorer.getByText(name, { exact: true });
    // Only the rows in view exist, so the list is paged through.
    await eventually(async () => {
      for (let page = 0; page < 20 && !(await file.isVisible()); page++)
        await explorer.getByRole('tree').press(page === 0 ? 'Home' : 'PageDown');
      assert.ok(await file.isVisible(), `${name} is not in the Explorer`);
    });
    await file.click({ button: 'right' });
    const entry = this.page.locator('.monaco-menu').getByRole('menuitem', { name: new RegExp(`^${item}`) });
    // A menu ignores a click for its first moments.
    await entry.click({ delay: 200 });
  }

  async renameFile(name: string, newName: string): Promise<void> {
    await this.explorerMenu(name, 'Rename');
    const field = this.page.locator('.explorer-folders-view input');
    await field.fill(newName);
    await field.press('Enter');
    await this.tab(newName).first().waitFor();
  }

  tab(name: string): Locator {
    return this.tabs.filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Chooses from the open quick pick. */
  async pick(label: string): Promise<void> {
    await this.row(label).click();
  }

  /** Types into the open input box and accepts. */
  async answerInput(text: string): Promise<void> {
    await this.input.fill(text);
    await this.input.press('Enter');
  }

  async offersPath(name: string): Promise<void> {
    await eventually(async () => assert.equal(await this.input.inputValue(), this.path(name)));
  }

  /** Answers the Open or Save dialog with a file of the folder. */
  async answerFileDialog(name: string): Promise<void> {
    const path = this.path(name);
    const box = this.page.locator('.quick-input-widget');
    // The dialog rewrites its field whenever it has read a folder.
    await eventually(async () => assert.match(await this.input.inputValue(), /^\//));
    await eventually(async () => {
      await this.input.fill(path);
      await box.locator('.monaco-progress-container.active').waitFor({ state: 'hidden' });
      await this.page.waitForTimeout(300);
      assert.equal(await this.input.inputValue(), path);
    });
    await this.input.press('Enter');
  }

  /** The page in the leftmost visible webview that holds `selector`. Ask again once its tab has been hidden. */
  async webview(selector = 'body > :not(script)'): Promise<Frame> {
    return eventually(async () => {
      const [first] = await this.visibleWebviews(selector);
      assert.ok(first, `No visible webview holds ${selector}`);
      return first;
    });
  }

  /** The pages of exactly `count` visible webviews that hold `selector`, from left to right. */
  async webviews(count: number, selector = 'body > :not(script)'): Promise<Frame[]> {
    return eventually(async () => {
      const frames = await this.visibleWebviews(selector);
      assert.equal(frames.length, count, `${frames.length} visible webviews hold ${selector}, not ${count}`);
      return frames;
    });
  }

  get tabs(): Locator {
    return this.page.locator('.part.editor .tab');
  }

  /** Whether the active tab has the unsaved mark at this moment. */
  async isDirty(): Promise<boolean> {
    return (await this.page.locator('.editor-group-container.active .tab.active.dirty').count()) > 0;
  }

  get modal(): Locator {
    return this.page.locator('.monaco-dialog-box');
  }

  /** Presses a button of the modal dialog, and returns what the dialog said. */
  async answerModal(button: string): Promise<string> {
    const text = await this.modal.locator('.dialog-message-container').innerText();
    await this.modal.getByRole('button', { name: button, exact: true }).click();
    return text;
  }

  /** Waits for a notification with this text. Its buttons are inside the result. */
  async toast(text: string | RegExp): Promise<Locator> {
    const toast = this.page.locator('.notifications-toasts .notification-list-item', { hasText: text }).first();
    await toast.waitFor();
    return toast;
  }

  /** Closes every editor, dialog and notification, and discards unsaved changes. */
  async closeAll(): Promise<void> {
    if (await this.modal.isVisible()) await this.page.keyboard.press('Escape');
    const discard = this.modal.getByRole('button', { name: "Don't Save" });
    if ((await this.tabs.count()) > 0) await this.runCommand('View: Close All Editor Groups');
    await eventually(async () => {
      if (await discard.isVisible()) await discard.click({ timeout: 2000 });
      assert.equal(await this.tabs.count(), 0, 'An editor did not close');
    });
    if (await this.page.locator('.notifications-toasts.visible').count()) {
      await this.runCommand('Notifications: Clear All Notifications');
    }
  }

  /** Reloads as a user does. `page.reload()` can bring back stale webview state. */
  async reloadWindow(): Promise<void> {
    await Promise.all([
      this.page.waitForEvent('load', { timeout: 120_000 }),
      this.runCommand('Developer: Reload Window'),
    ]);
    await this.ready();
  }

  async showSideBar(visible: boolean): Promise<void> {
    const sideBar = this.page.locator('.part.sidebar');
    if ((await sideBar.isVisible()) !== visible) await this.runCommand('View: Toggle Primary Side Bar Visibility');
    await sideBar.waitFor({ state: visible ? 'visible' : 'hidden' });
  }

  /** Hides the side bar and sizes the window so that the editor area is this many CSS pixels wide. */
  async setPaneWidth(width: number, windowHeight = WINDOW_SIZE.height): Promise<void> {
    await this.showSideBar(false);
    const pane = async () => (await this.page.locator('.part.editor').boundingBox()) ?? assert.fail('No editor area');
    await this.page.setViewportSize({ width: width + (await pane()).x, height: windowHeight });
    await eventually(async () => {
      assert.equal((await pane()).width, width);
      for (const frame of await this.visibleWebviews('body')) assert.ok(await frame.evaluate(`innerWidth <= ${width}`));
    });
  }

  /** Undoes `setPaneWidth`. */
  async resetSize(): Promise<void> {
    await this.page.setViewportSize(WINDOW_SIZE);
    await this.showSideBar(true);
  }

  /** Saves a PNG of the whole window, or of the editor area alone. */
  async screenshot(path: string, area: 'window' | 'editor' = 'window'): Promise<void> {
    await (area === 'window' ? this.page : this.page.locator('.part.editor')).screenshot({ path });
  }

  protected async visibleWebviews(selector: string): Promise<Frame[]> {
    const found: { frame: Frame; x: number; y: number }[] = [];
    for (const outer of await this.page.locator('iframe.webview.ready:visible').elementHandles()) {
      const box = await outer.boundingBox();
      const inner = await (await outer.contentFrame())?.$('#active-frame');
      const frame = await inner?.contentFrame();
      if (box && frame && (await frame.locator(selector).count()) > 0) found.push({ frame, ...box });
      await Promise.all([outer.dispose(), inner?.dispose()]);
    }
    return found.sort((a, b) => a.x - b.x || a.y - b.y).map(({ frame }) => frame);
  }

  private get input(): Locator {
    return this.page.locator('.quick-input-widget .quick-input-box input');
  }

  private row(label: string): Locator {
    // The whole label must match, since the highlighted part of a longer one is an element of its own.
    const whole = new RegExp(`^${label.replace(/[^\w ]/g, '\\$&')}(\\.{3}|…)?$`);
    const name = this.page.locator('.label-name', { hasText: whole });
    return this.page.locator('.quick-input-list .monaco-list-row', { has: name }).first();
  }

  /** Commands register late and an open palette does not refresh, so it is reopened until it lists `label`. */
  private async search(query: string, label: string): Promise<void> {
    const { keyboard } = this.page;
    await eventually(async () => {
      if (await this.input.isVisible()) await this.input.press('Escape', { timeout: 2000 });
      await keyboard.press('F1');
      await this.input.fill(query, { timeout: 3000 });
      await this.row(label).waitFor({ timeout: 3000 });
      // Until the query is applied, the row is one of the recent commands, and is about to be reused for another.
      if (query.startsWith('>')) await this.row(label).locator('.highlight').first().waitFor({ timeout: 3000 });
      // A page that has just loaded takes the focus, which closes the palette. Then the click fails, and all is redone.
      await this.row(label).click({ timeout: 10_000, noWaitAfter: true });
    });
  }
}
