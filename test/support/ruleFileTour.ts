// The same steps prove the wiring of rule files on both extension hosts.
import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { editor } from './editor';
import { eventually } from './eventually';
import { TEXT_START } from './keys';
import { openPattern, saveFile } from './lifeScreen';
import { DRIFT_EAST } from './ruleFiles';

export async function tourRuleFile(): Promise<void> {
  const { page } = editor;
  const screen = await openPattern('drift.rle', 'x = 3, y = 1, rule = Drift\nA.B!\n');
  await screen.warns(/needs the file Drift\.rule, which is not in the pattern's folder.* the workspace/);
  assert.equal(await screen.button('Step').getAttribute('aria-disabled'), 'true');

  mkdirSync(editor.path('deep/rules'), { recursive: true });
  writeFileSync(editor.path('deep/rules/Drift.rule'), `@TABLE\nfaulty\n${DRIFT_EAST.split('@TABLE\n')[1]}`);
  try {
    await editor.setSettings({ 'gameOfLife.ruleFolders': ['deep/rules'] });
    await screen.warns(/Drift\.rule cannot be used: line 2/);
    await screen.press('Open rule file');
    await page.locator('.squiggly-error').waitFor();
    await page.locator('.statusbar-item').getByText('Life Rule').waitFor();

    await page.keyboard.press(TEXT_START);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ControlOrMeta+/');
    await page.locator('.squiggly-error').waitFor({ state: 'detached' });
    await saveFile();
    await eventually(async () => assert.equal(await screen.frame.locator('.warning').count(), 0));
    await screen.press('Step');
    await screen.shows(1, 2);
    assert.equal(await editor.isDirty(), false);
  } finally {
    await editor.setSettings({ 'gameOfLife.ruleFolders': undefined });
    rmSync(editor.path('deep'), { recursive: true });
  }
}
