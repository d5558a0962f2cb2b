import assert from 'node:assert/strict';
import { parse, safeParse } from 'valibot';
import { parseStepSize, parseTargetGeneration, parseWhole } from '../../../../src/core/life/session/protocol/fields';
import { toHost } from '../../../../src/core/life/session/protocol/messages';
import { fromWire, toWire } from '../../../../src/core/life/session/protocol/wire';

describe('Messages from the Life page', () => {
  it('carry bigints and typed arrays across', () => {
    const message = { type: 'goTo', generation: 2n ** 100n };
    assert.deepEqual(parse(toHost, JSON.parse(JSON.stringify(toWire(message)))), message);
    const frame = { dots: new Uint32Array([1]), places: [-5n] };
    assert.deepEqual(fromWire(toWire(frame)), frame);
  });

  const viewport = { left: 0n, top: 0n, columns: 1e9, rows: 1, scale: 0 };
  const refused = {
    'no object': 'step',
    'an unknown type': { type: 'workbench.action.quit' },
    'a negative delay': { type: 'setPace', pace: { delayMs: -5 } },
    'a step of no generations': { type: 'setPace', pace: { stepSize: 0n } },
    'a generation that is no number': { type: 'goTo', generation: { bigint: '1e9' } },
    'a board too wide': { type: 'resize', size: { width: 4097 } },
    'half a square': { type: 'stroke', stroke: 1, state: 1, origin: { x: 0n, y: 0n }, squares: [[0.5, 0]] },
    'a view wider than any screen': { type: 'look', view: { viewport, explain: false, ages: false } },
  };
  for (const [title, message] of Object.entries(refused)) {
    it(`are refused for ${title}`, () => assert.equal(safeParse(toHost, toWire(message)).success, false));
  }
});

describe('Fields', () => {
  it('read whole numbers as people type them', () => {
    assert.deepEqual(
      ['0', ' 250 ', '1,000', '007'].map((text) => parseWhole(text, 0, 60_000).value),
      [0, 250, 1000, 7],
    );
    assert.deepEqual(
      ['1000000', '1,000,000', '1e9', '2^40'].map((text) => parseTargetGeneration(text, 0n).value),
      [10n ** 6n, 10n ** 6n, 10n ** 9n, 2n ** 40n],
    );
  });

  it('say what they accept', () => {
    for (const text of ['abc', '-5', '', '1.5', '60001', '10ms']) {
      assert.deepEqual(parseWhole(text, 0, 60_000), { error: 'Type a whole number from 0 to 60,000.' });
    }
    assert.match(parseStepSize('0').error ?? '', /from 1/);
    assert.match(parseTargetGeneration('5', 1000n).error ?? '', /starts at generation 1,000/);
  });
});
