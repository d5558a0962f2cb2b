// What the extension costs a Markdown file, measured in a real window.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Editor } from '../../test/support/editor';
import { fence } from '../../test/support/patternsInTexts';
import { scratchFolder } from '../run';
import { vsixName, vsixPath } from '../vsix';

const KEYS = 10;

/** A package that waits for a command. VS Code counts the loading of all the extensions that wake together against each. */
export function vsixThatWakesAlone(): string {
  const files = unzipSync(readFileSync(vsixPath));
  const manifest = 'extension/package.json';
  files[manifest] = strToU8(strFromU8(files[manifest]).replace('"onStartupFinished",', ''));
  const path = join(scratchFolder(), vsixName);
  writeFileSync(path, zipSync(files));
  return path;
}

/** VS Code's own figure for loading the entry point and running `activate`. */
export async function measureActivation(editor: Editor): Promise<number[]> {
  await editor.runCommand('Game of Life: Open');
  await editor.webview('.count');
  await editor.runCommand('Developer: Show Running Extensions');
  const row = editor.page.locator('.runtime-extensions-editor .extension', { hasText: 'Game of Life' });
  return [Number(/(\d+)ms/.exec(await row.locator('.activation-time').innerText())?.[1])];
}

/** Under any mark but ours, the fences are plain code, which shows VS Code's own share of an update. */
export async function openHundredFences(editor: Editor, mark: string): Promise<void> {
  const patterns = Array.from({ length: 100 }, (_, index) =>
    fence(`${mark} autoplay`, `#N ${index}\nx = 3, y = 3\nb2o$2o$bo!`),
  );
  await editor.closeAll();
  writeFileSync(editor.path(`${mark}.md`), `Typing\n\n${patterns.join('')}`);
  await editor.openFile(`${mark}.md`);
  await editor.runCommand('Markdown: Open Preview to the Side');
  await (await editor.webview('.markdown-body')).locator('canvas, pre').nth(99).waitFor({ state: 'attached' });
  await editor.tab(`${mark}.md`).click();
}

/** The longest that the preview takes over one keystroke's update, with VS Code's own share. */
export async function measureTyping(editor: Editor): Promise<number[]> {
  const preview = await editor.webview('.markdown-body');
  let longest = 0;
  for (let key = 0; key < KEYS; key++) {
    const update = await preview.evaluateHandle(`({ ms: new Promise((done) => {
      let began;
      addEventListener('message', () => (began = performance.now()), true);
      addEventListener('vscode.markdown.updateContent', () => setTimeout(() => done(performance.now() - began)));
    }) })`);
    await editor.page.keyboard.insertText('Word\n\n');
    longest = Math.max(longest, await update.evaluate((pending) => (pending as { ms: Promise<number> }).ms));
  }
  return [longest];
}
