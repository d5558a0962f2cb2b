import assert from 'node:assert/strict';
import { UserError } from '../../../../src/core/common/errors';
import { seededRandom } from '../../../../src/core/common/random';
import { nextInTree } from '../../../../src/core/life/rules/decisionTree';
import { parseRuleFile } from '../../../../src/core/life/rules/files/parseRuleFile';
import type { TreeRule } from '../../../../src/core/life/rules/rule';
import { mutate, RUNS } from '../../../support/mutate';
import { DRIFT_EAST, DRIFT_TREE } from '../../../support/ruleFiles';

const PIECES = [
  ...'\n\r\t\0 #@,:={}-0129ac\xff',
  ...['99999999999999999999', '1e400', '256', '\nvar ', '\n@TREE\n', '\n@TABLE\n', '\n@COLORS\n', '__proto__'],
  ...['\nn_states:9\n', '\nsymmetries:permute\n', '\nneighborhood:hexagonal\n', '\nnum_nodes=1\n'],
].map((piece) => Buffer.from(piece, 'latin1'));

const SEEDS = {
  'a table with styles': `${DRIFT_EAST}@COLORS\n1 2 3 4\n0 0 0 255 9 9\n`,
  'an old table':
    'n_states:3\nneighborhood:Moore\nsymmetries:permute\n0110000002\nvar a={1,2}\nvar b={a,0}\na,a,b,b,0,0,0,0,1,b',
  'a tree': `@RULE Drift\n@TREE\n${DRIFT_TREE}`,
};

/** Returns whether the text was a rule. */
function check(text: string, below: (limit: number) => number): boolean {
  let rule: TreeRule;
  try {
    rule = parseRuleFile(text, 'Fuzzed');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    assert.match(error.message, /^line \d+: .{10,300}$/);
    assert.doesNotMatch(error.message, /undefined|NaN|\[object/);
    assert.ok((error.place?.line ?? Infinity) <= text.split(/\r\n?|\n/).length);
    return false;
  }
  const { tree, states, styles } = rule;
  assert.equal(
    nextInTree(tree, () => 0),
    0,
  );
  for (let sample = 0; sample < 10; sample++) assert.ok(nextInTree(tree, () => below(states)) < states);
  for (const channel of styles.colours?.flatMap((colour) => colour ?? []) ?? []) assert.equal(channel & 255, channel);
  return true;
}

describe('a damaged rule file', () => {
  for (const [name, seed] of Object.entries(SEEDS)) {
    it(`gives a whole rule, or a refusal at a line: ${name}`, () => {
      const random = seededRandom(1);
      const below = (limit: number) => Math.floor(random() * limit);
      const outcomes = new Set<boolean>();
      for (let run = 0; run < RUNS; run++) {
        let bytes: Buffer = Buffer.from(seed);
        for (let edits = 1 + below(3); edits > 0; edits--) bytes = mutate(bytes, PIECES, below);
        const text = bytes.toString('latin1');
        try {
          outcomes.add(check(text, below));
        } catch (error) {
          assert.fail(`${JSON.stringify(text)}: ${String(error)}`);
        }
      }
      assert.equal(outcomes.size, 2);
    });
  }
});
