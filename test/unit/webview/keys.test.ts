import assert from 'node:assert/strict';
import { contributes } from '../../../package.json';
import { takeCursor } from '../../../src/webview/life/input/keys';
import { isEditorCommand, keyName, keyOf } from '../../../src/webview/system';
import { fakeBrowser, switchToMac, TestPage } from '../../support/TestPage';
import { rect } from '../../support/TestSession';

describe('The keyboard', () => {
  fakeBrowser();

  describe('with a floating glider', () => {
    let board: TestPage;
    const population = () => board.test.start.length;
    beforeEach(async () => {
      board = await TestPage.of();
      await board.do({ type: 'pick', id: 'glider' });
    });

    it('places it with Enter, which draws again only after another key', async () => {
      for (const repeat of [false, true, false]) {
        await board.key('Enter', { repeat });
        board.now += 2000;
        assert.equal(population(), 5);
      }
      for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await board.key(key);
      assert.equal(population(), 6);
    });

    it('places it with Space, which draws again after the time of a double press', async () => {
      for (const [pause, expected] of [
        [0, 5],
        [200, 5],
        [600, 6],
      ]) {
        board.now += pause;
        await board.key(' ');
        assert.equal(population(), expected);
      }
    });

    it('does not place it with the held key that chose it, nor draw with the one that pressed Place', async () => {
      await board.key('Enter', { repeat: true });
      assert.equal(population(), 0);
      board.page.input.place();
      await board.do();
      await board.key('Enter');
      assert.equal(population(), 5);
    });
  });

  it('starts a new selection at the cursor after a click, or after the board was left', async () => {
    const board = await TestPage.of();
    const stretch = async () => {
      for (const key of ['ArrowRight', 'ArrowDown']) await board.key(key, { shiftKey: true });
      return board.test.state.selection;
    };
    assert.deepEqual(await stretch(), rect(10, 10, 2, 2));
    await board.click(board.at(2, 3));
    assert.deepEqual(await stretch(), rect(2, 3, 2, 2));
    board.page.input.device.value = undefined;
    takeCursor(board.page);
    assert.deepEqual(await stretch(), rect(3, 4, 2, 2));
  });

  for (const [layout, a, m, f] of [
    ['Russian', 'ф', 'ь', 'а'],
    ['Greek', 'α', 'μ', 'φ'],
  ]) {
    it(`has its letter keys on a ${layout} layout`, async () => {
      const board = await TestPage.of([[1, 1]]);
      await board.key(a, { code: 'KeyA', ctrlKey: true });
      await board.key(m, { code: 'KeyM' });
      assert.deepEqual(board.test.state.floating?.source, rect(0, 0, 20, 20));
      board.page.view.zoom('in');
      await board.key(f, { code: 'KeyF' });
      assert.equal(board.page.view.chosen.value, undefined);
    });
  }

  for (const [layout, key, code, expected] of [
    ['Russian, with Shift', 'К', 'KeyR', 'r'],
    ['Russian, off the Latin letters', 'ж', 'Semicolon', 'ж'],
    ['Thai', '้', 'KeyH', 'h'],
    ['AZERTY', 'a', 'KeyQ', 'a'],
    ['AZERTY', 'm', 'Semicolon', 'm'],
    ['AZERTY', ',', 'KeyM', ','],
    ['Dvorak', 'p', 'KeyR', 'p'],
    ['Dvorak', 'R', 'KeyO', 'r'],
    ['Turkish F', 'ı', 'KeyR', 'ı'],
  ]) {
    it(`reads ${code} as "${expected}" on ${layout}`, () => assert.equal(keyOf({ key, code }), expected));
  }

  it('tells a command for the editor from typing in a field', () => {
    const isCommand = (key: string, more: Partial<KeyboardEvent>) =>
      Boolean(isEditorCommand({ key, code: 'KeyS', ...more } as KeyboardEvent));
    for (const key of ['s', 'S', 'ы']) assert.ok(isCommand(key, { ctrlKey: true }), key);
    for (const key of ['a', 'v', 'z', 'Control', 'Backspace']) assert.ok(!isCommand(key, { ctrlKey: true }), key);
    assert.ok(!isCommand('s', {}) && !isCommand('s', { ctrlKey: true, altKey: true }));
    switchToMac();
    assert.ok(isCommand('s', { metaKey: true }) && !isCommand('e', { ctrlKey: true }));
  });

  it('is named as the key bindings have it on each system', () => {
    const named = { run: ['Ctrl+Enter'], step: ['Alt+.'], reset: ['Alt+Home', 'Alt+R'], redo: ['Ctrl+Shift+Z'] };
    for (const system of ['key', 'mac'] as const) {
      if (system === 'mac') switchToMac();
      for (const [name, [keys, onAMac]] of Object.entries(named)) {
        const binding = contributes.keybindings.find(({ command }) => command === `gameOfLife.${name}`);
        const bound = binding?.[system] ?? binding?.key;
        assert.equal(keyName(keys, onAMac).toLowerCase(), system === 'mac' ? bound?.replace('alt', 'option') : bound);
      }
    }
  });
});
