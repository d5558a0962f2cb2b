import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { sameCells } from '../../../../src/core/life/cells/tree';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { instantiateTiles, releaseTiles } from '../../../../src/core/life/engines/tiles/wasmExports';
import { parseFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';

describe('A released engine', () => {
  it('is handed out again, once', () => {
    const wasm = instantiateTiles(LIFE);
    releaseTiles(wasm, LIFE);
    assert.equal(instantiateTiles(LIFE), wasm);
    assert.notEqual(instantiateTiles(LIFE), wasm);
  });

  it('gives what a new one gives, whatever it ran before, and wherever that stopped', () => {
    const random = seededRandom(14);
    const rules = ['B3/S23', 'B3/S23', 'B3/S23:T45,70', 'B3/S23:P40,64', 'B3/S23:T64,64', 'B2/S', 'B03/S23'];
    const runs = Array.from({ length: 150 }, (_, seed) => {
      const side = BigInt(1 + Math.floor(random() * 40));
      const cells = randomCells({ left: 0n, top: 0n, width: side, height: side }, 0.4, seed);
      const position = {
        ...parseFileRule(rules[Math.floor(random() * rules.length)]),
        cells,
        generation: BigInt(seed),
      };
      const generations = BigInt(1 + Math.floor(random() * 150));
      const fresh = createModel(position);
      fresh.advance(generations);
      return { position, generations, expected: fresh.cells() };
    });
    for (const { position, generations, expected } of runs) {
      const model = createModel(position);
      model.advance(generations);
      assert.ok(sameCells(model.cells(), expected), `seed ${position.generation}`);
      if (random() < 0.3) model.advance(100_000n, () => true);
      model.release?.();
    }
  });
});
