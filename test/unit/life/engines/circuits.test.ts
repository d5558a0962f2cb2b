import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bitCount } from '../../../../src/core/common/bits';
import { circuitFor } from '../../../../src/core/life/engines/wasm/circuits/circuitFor';
import { answersOf, makeFeatures } from '../../../../src/core/life/engines/wasm/circuits/features';
import { type Circuit, isInverted, wireOf } from '../../../../src/core/life/engines/wasm/circuits/gates';
import { arrangementLetter, lettersFor } from '../../../../src/core/life/rules/hensel';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { LifeLikeRule } from '../../../../src/core/life/rules/rule';

function outputOf({ gates, output }: Circuit, configuration: number): number {
  const total = bitCount(configuration);
  const inputs = configuration | (total << 9) | (Number(total === 3 || total === 4) << 13);
  const wires = Array.from({ length: 14 }, (_, wire) => (inputs >> wire) & 1);
  for (const { kind, first, second } of gates) {
    const [a, b] = [wires[first], wires[second]];
    wires.push({ and: a & b, andNot: a & ~b, or: a | b, xor: a ^ b }[kind]);
  }
  return wires[wireOf(output)] ^ Number(isInverted(output));
}

function checkedGates(name: string): number {
  const rule = parseRule(name) as LifeLikeRule;
  const circuit = circuitFor(rule);
  assert.deepEqual(
    rule.table.map((_, configuration) => outputOf(circuit, configuration)),
    rule.table,
    name,
  );
  return circuit.gates.length;
}

describe("A rule's circuit", () => {
  it('has features that tell any two letters of a count apart, and no two arrangements of one letter', () => {
    const features = makeFeatures();
    const [letters, answers, both] = [new Set(), new Set(), new Set()];
    for (let neighbours = 0; neighbours < 512; neighbours++) {
      if (neighbours & 16) continue;
      const inputs = Array.from({ length: 9 }, (_, wire) => (neighbours >> wire) & 1);
      const letter = `${bitCount(neighbours)}${arrangementLetter(neighbours)}`;
      const answer = `${bitCount(neighbours)} ${features.map((feature) => answersOf(feature, inputs)).join('')}`;
      letters.add(letter);
      answers.add(answer);
      both.add(letter + answer);
    }
    assert.deepEqual([letters.size, answers.size, both.size], [51, 51, 51]);
  });

  it('gives the table of any isotropic rule', () => {
    const half = fc
      .tuple(...[1, 2, 3, 4, 5, 6, 7].map((count) => fc.subarray(lettersFor(count))))
      .map((sets) => sets.map((letters, i) => (letters.length > 0 ? `${i + 1}${letters.join('')}` : '')).join(''));
    fc.assert(
      fc.property(half, half, (birth, survival) => assert.ok(checkedGates(`B${birth}/S${survival}`) <= 150)),
      { seed: 17, numRuns: 80 },
    );
  });

  it('is small for a rule that differs from a totalistic one in a few letters', () => {
    for (const name of ['B2n3/S23-q', 'B2-a/S12', 'B3/S2-i34q', 'B34k/S23']) assert.ok(checkedGates(name) <= 30, name);
    assert.ok(checkedGates('B3/S23') <= 3);
  });

  it('gives the table of rules that are constant, hexagonal or of four neighbours', () => {
    for (const name of ['B/S', 'B/S012345678', 'B2/S34H', 'B13/S012V']) checkedGates(name);
  });
});
