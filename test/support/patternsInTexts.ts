// What must work in a text editor in both extension hosts.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { editor, eventually } from './editor';
import { lifeScreen } from './lifeScreen';

export const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';

export function fence(info: string, text: string): string {
  return `\`\`\`${info}\n${text}\n\`\`\`\n\n`;
}

/** The scratch board keeps its drawing, and the next test expects an empty one of the usual size. */
export async function takeOffScratchBoard(): Promise<void> {
  const screen = await lifeScreen();
  await editor.runCommand('Game of Life: Reset');
  await screen.says(/draw/);
  await editor.runCommand('Game of Life: Undo');
  await screen.shows(0, 0);
}

export async function hoverAndRunFence(): Promise<void> {
  writeFileSync(editor.path('hover.md'), `xq4_6frc\n\n${fence('rle', GLIDER)}`);
  await editor.openFile('hover.md');
  const hover = editor.page.locator('.monaco-hover:visible');
  await eventually(async () => {
    await editor.runCommand('Show or Focus Hover');
    await hover.getByRole('img', { name: 'Life pattern' }).waitFor({ timeout: 3000 });
  });
  assert.match(await hover.innerText(), /4\sx\s5,\s12\scells,\srule\sB3\/S23/);
  await editor.page.keyboard.press('Escape');
  await editor.page.locator('.codelens-decoration').getByText('Run on a board').click();
  const screen = await lifeScreen();
  await screen.passes(2);
  assert.equal((await screen.counts()).population, 5n);
  await screen.press('Stop');
  await takeOffScratchBoard();
}
