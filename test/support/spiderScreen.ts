import assert from 'node:assert/strict';
import type { Frame, Locator } from 'playwright-core';
import { assertAccessible } from './accessibility';
import { eventually } from './eventually';
import type { Workbench } from './Workbench';

export const ASK_FIRST = 'In a review, let me find the better move';

/** The Spider panel, found by the names that a screen reader hears. Cells count from 0 in reading order. */
export class SpiderScreen {
  constructor(readonly frame: Frame) {}

  static async find(editor: Workbench): Promise<SpiderScreen> {
    return new SpiderScreen(await editor.webview('.spider'));
  }

  static async open(editor: Workbench): Promise<SpiderScreen> {
    await editor.runCommand('Spider: Play');
    return SpiderScreen.find(editor);
  }

  cell(cell: number): Locator {
    const name = new RegExp(`^Row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}: (empty|blue|red)$`);
    return this.frame.getByRole('button', { name });
  }

  button(name: string): Locator {
    return this.frame.getByRole('button', { name, exact: true });
  }

  field(name: string): Locator {
    return this.frame.getByLabel(name, { exact: true });
  }

  get dialog(): Locator {
    return this.frame.getByRole('dialog');
  }

  /** Everything that the tests compare, read at one instant. A board is nine of "b", "r" and ".". */
  read() {
    return this.frame.evaluate(() => {
      const cells = [...document.querySelectorAll('.cell')];
      const text = (selector: string) => document.querySelector(selector)?.textContent ?? '';
      const described = (mark: string) =>
        cells.flatMap((cell, index) =>
          cell.getAttribute('aria-description')?.split('; ').includes(mark) ? [index] : [],
        );
      return {
        board: cells.map((cell) => cell.ariaLabel?.split(': ')[1][0].replace('e', '.')).join(''),
        status: text('.turn'),
        spoken: text('.status .screen-reader-only'),
        note: text('.note p'),
        notice: text('.notice p'),
        activity: text('.activity p'),
        score: text('.score p'),
        dialog: text('dialog h2'),
        selected: described('selected'),
        targets: described('can move here'),
        last: described('last move'),
        line: described('in the winning line'),
        bestPiece: described('best piece to move'),
        best: described('best move'),
        mistake: described('the mistake'),
        outcomes: [...document.querySelectorAll('.outcome')].map((label) => label.textContent),
        focus: document.activeElement?.ariaLabel ?? document.activeElement?.textContent,
      };
    });
  }

  /** Waits until the screen shows these values, and returns all that it shows. */
  shows(expected: Record<string, unknown>) {
    return eventually(async () => {
      const shown = await this.read();
      for (const [key, value] of Object.entries(expected)) {
        const actual = shown[key as keyof typeof shown];
        if (value instanceof RegExp) assert.match(String(actual), value);
        else assert.deepEqual({ [key]: actual }, { [key]: value });
      }
      return shown;
    });
  }

  async click(...cells: number[]): Promise<void> {
    for (const cell of cells) await this.cell(cell).click();
  }

  /** Plays moves as people write them, such as "1 5 2 3 7 4 7-8". */
  play(moves: string): Promise<void> {
    return this.click(...moves.split(/[ -]/).map((cell) => Number(cell) - 1));
  }

  get recentGames(): Locator {
    return this.frame.getByRole('list', { name: 'Recent games' }).getByRole('button');
  }

  async drag(from: Locator, to: Locator): Promise<void> {
    const { mouse } = this.frame.page();
    const goTo = async (target: Locator) => {
      const box = (await target.boundingBox()) ?? assert.fail('Nothing to point at');
      await mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 3 });
    };
    await goTo(from);
    await mouse.down();
    await goTo(to);
    await mouse.up();
  }

  /** Waits out the moment in which new buttons are off, so that axe-core sees each in one state. */
  async assertAccessible(): Promise<void> {
    await this.frame.waitForFunction(() => !document.querySelector('.actions:not(:has([aria-disabled="false"]))'));
    await assertAccessible(this.frame);
  }

  async showTools(open = true): Promise<void> {
    if ((await this.button('Tools').getAttribute('aria-expanded')) !== String(open)) await this.button('Tools').click();
    await this.frame.getByRole('complementary').waitFor({ state: open ? 'visible' : 'detached' });
  }

  async seat(colour: 'Blue' | 'Red', label: string): Promise<void> {
    await this.field(`${colour} is`).selectOption({ label });
  }

  /** Back to what a first visit shows, since the match outlives its panel. */
  async reset(): Promise<void> {
    await this.showTools();
    if ((await this.read()).activity) await this.button('New game').click();
    await this.shows({ activity: '' });
    for (const colour of ['Blue', 'Red'] as const) {
      await this.seat(colour, 'Human');
      await this.field(`${colour}’s name`).fill('');
    }
    for (const option of ['No centre opening', 'Show outcomes', ASK_FIRST]) await this.field(option).uncheck();
    await this.button('New game').click();
    const { score } = await this.shows({ board: '.........', status: 'Player 1: place a piece' });
    if (score) await this.button('Reset score').click();
    await this.showTools(false);
    await this.shows({ score: '' });
  }
}
