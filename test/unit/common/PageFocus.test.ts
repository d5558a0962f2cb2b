import assert from 'node:assert/strict';
import { contributes } from '../../../package.json';
import { PageFocus } from '../../../src/extension/PageFocus';

const FOR_EVER_MS = 2 ** 30;

function setUp(patienceMs = FOR_EVER_MS) {
  const keys: Record<string, boolean> = {};
  return { keys, focus: new PageFocus((key, value) => (keys[key] = value), patienceMs) };
}

class FakePanel {
  active = false;
  reveals = 0;

  reveal(): void {
    this.reveals++;
  }
}

describe('The focus of pages', () => {
  it('sets a game’s key while any of its pages has it, in whatever order they report', () => {
    const { keys, focus } = setUp();
    const [first, second, spider] = [new FakePanel(), new FakePanel(), new FakePanel()];
    focus.report(first, 'life', true);
    focus.report(second, 'life', true);
    focus.report(first, 'life', false);
    assert.deepEqual(keys, { life: true });
    focus.report(spider, 'spider', true);
    focus.report(second, 'life', false);
    assert.deepEqual(keys, { life: false, spider: true });
  });

  it('is waited for until the page has it and its panel is active, and is not asked for twice', async () => {
    const [{ focus }, panel] = [setUp(), new FakePanel()];
    let done = false;
    const waited = focus.focus(panel).then(() => (done = true));
    focus.report(new FakePanel(), 'life', true);
    focus.report(panel, 'life', true);
    await new Promise(setImmediate);
    assert.equal(done, false);
    panel.active = true;
    focus.recheck();
    await waited;
    await focus.focus(panel);
    assert.equal(panel.reveals, 1);
  });

  it('is given up on if the page never reports', () => setUp(0).focus.focus(new FakePanel()));

  it('is required by every key that runs a command of ours', () => {
    for (const { command, when } of contributes.keybindings.filter(({ command }) => command !== 'noop')) {
      assert.ok(when.includes(` && ${command.split('.')[0]}.focused && `), `${command}: ${when}`);
    }
  });
});
