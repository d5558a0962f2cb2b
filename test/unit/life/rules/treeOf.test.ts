import fc from 'fast-check';
import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { nextInTree } from '../../../../src/core/life/rules/decisionTree';
import { phasesOf } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { NearRule } from '../../../../src/core/life/rules/rule';
import { treeOf } from '../../../../src/core/life/rules/treeOf';
import { generationsRules, markedRules, twoStateRules } from '../../../support/stateArbitraries';
import { referenceState } from '../../../support/stateReference';

/** Tries blocks made of a few states each, since Super's births and von Neumann's arrows depend on such sets. */
function assertAgrees(rule: NearRule, blocks: number, stepRule = rule, generation = 0n): void {
  const [tree, random] = [treeOf(stepRule), seededRandom(blocks)];
  const below = (limit: number): number => Math.floor(random() * limit);
  for (let i = 0; i < blocks; i++) {
    const palette = [0, below(2), ...Array.from({ length: 1 + below(6) }, () => below(rule.states))];
    const block = Array.from({ length: 9 }, () => palette[below(palette.length)]);
    const at = (dx: number, dy: number): number => block[4 + dx + 3 * dy];
    if (nextInTree(tree, at) !== referenceState(rule, at, generation))
      assert.fail(`${rule.name} differs at ${block.join()}`);
  }
}

describe('a rule as a decision tree', () => {
  for (const name of ['JvN29', 'Nobili32', 'Hutton32', 'LifeSuper', 'LifeInvestigator'])
    it(`agrees with the reference under ${name}`, () => assertAgrees(parseRule(name) as NearRule, 30_000));

  it('agrees with the reference under random rules with more states', () => {
    const property = fc.property(fc.oneof(generationsRules, markedRules), (rule) => assertAgrees(rule, 1000));
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('agrees with the reference in both phases of random two-state rules', () => {
    const property = fc.property(twoStateRules, (rule) =>
      phasesOf(rule).forEach((phase, parity) => assertAgrees(rule, 300, phase, BigInt(parity))),
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('shares the nodes that act alike', () => {
    // Life's counts so far, for 0 to 8 neighbours seen, less those that can no longer matter.
    assert.equal(treeOf(parseRule('Life') as NearRule).nodes.length / 2, 1 + 2 + 3 + 4 + 5 + 5 + 5 + 4 + 3);
  });

  it('survives being sent to a worker', () => {
    const rule = parseRule('JvN29') as NearRule;
    assert.deepEqual(treeOf(structuredClone(rule)), treeOf(rule));
  });
});
