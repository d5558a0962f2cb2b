import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { type CellList, mergeLists, shiftBetween } from '../../../../src/core/life/analysis/cellList';
import { QuickProver } from '../../../../src/core/life/analysis/quick/QuickProver';
import { oriented, type Symmetry } from '../../../../src/core/life/analysis/symmetries';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { LifeLikeRule } from '../../../../src/core/life/rules/rule';
import { proveDoubtfulSoup } from '../../../../src/core/life/search/doubtfulSoup';
import { type Batch, searchBatch } from '../../../../src/core/life/search/searchBatch';
import { soupCells, SYMMETRIES } from '../../../../src/core/life/search/soups';
import { addTallies, EMPTY_TALLY, type Tally } from '../../../../src/core/life/search/tally';

const ruleOf = (name: string) => parseRule(name) as LifeLikeRule;
const batchOf = (rule: string, first: number, end: number, more: Partial<Batch> = {}): Batch => ({
  rule: ruleOf(rule),
  seed: 'sample',
  symmetry: 'C1',
  first,
  end,
  leastLifespan: 0,
  ...more,
});
const countsOf = ({ objects }: Tally) => Object.fromEntries([...objects].map(([code, { count }]) => [code, count]));

describe('A soup', () => {
  it('is the SHA-256 of the seed and its number, with the high bit leftmost', () => {
    const hash = createHash('sha256').update('sémis12').digest();
    const rows = Array.from({ length: 16 }, (_, y) =>
      hash
        .readUInt16BE(2 * y)
        .toString(2)
        .padStart(16, '0'),
    );
    const expected = rows.flatMap((row, y) => [...row].flatMap((bit, x) => (bit === '1' ? [x, y] : [])));
    assert.deepEqual([...soupCells({ seed: 'sémis', symmetry: 'C1' }, 12)], expected);
  });

  it('has exactly the symmetries of its name, and no square twice', () => {
    const turns: Record<string, Symmetry> = {
      half: [-1, 0, 0, -1],
      quarter: [0, -1, 1, 0],
      upsideDown: [1, 0, 0, -1],
      diagonal: [0, 1, 1, 0],
    };
    const keeps = (cells: CellList, turn: Symmetry) => shiftBetween(cells, mergeLists([oriented(cells, turn)]));
    const found = SYMMETRIES.map((symmetry) => {
      const cells = soupCells({ seed: 'a', symmetry }, 3);
      assert.equal(new Set(cells.join().match(/\d+,\d+/g)).size, cells.length / 2);
      return `${symmetry} ${Object.keys(turns).filter((name) => keeps(cells, turns[name]))}`;
    });
    assert.deepEqual(found, [
      'C1 ',
      'C2 half',
      'C4 half,quarter',
      'D2 upsideDown',
      'D4 half,upsideDown',
      'D8 half,quarter,upsideDown,diagonal',
    ]);
  });
});

describe('The quick prover', () => {
  const cases = [
    ['B3/S23', 'C1', 10],
    ['B3/S23', 'D8', 8],
    ['B36/S23', 'C2', 10],
    ['B3678/S34678', 'D4', 20],
    ['B2n3/S23-q', 'C4', 20],
    ['B2/S34H', 'C1', 30],
    ['B368/S245', 'C1', 20],
    ['B3/S23', 'D2', 4],
    ['B36/S125', 'C1', 20],
  ] as const;
  for (const [name, symmetry, soups] of cases) {
    it(`gives the general prover's census and lifespan for ${symmetry} soups of ${name}`, () => {
      const rule = ruleOf(name);
      let compared = 0;
      for (let soup = 0; soup < soups; soup++) {
        const cells = soupCells({ seed: 'oracle', symmetry }, soup);
        if (!('pieces' in QuickProver.under(rule).settle(cells, 3))) continue;
        const tally = searchBatch(batchOf(name, soup, soup + 1, { seed: 'oracle', symmetry }));
        const proven = proveDoubtfulSoup(cells, rule);
        assert.deepEqual(
          { census: countsOf(tally), lifespan: tally.longestLived[0].lifespan },
          { ...proven, census: Object.fromEntries(proven?.census.map(({ apgcode, count }) => [apgcode, count]) ?? []) },
          `soup ${soup}`,
        );
        compared++;
      }
      assert.ok(compared >= 0.8 * soups, `it settled only ${compared}`);
    });
  }

  it('waits for a glider that flies for hundreds of generations before it hits something', () => {
    const tally = searchBatch(batchOf('B3/S23', 97_899, 97_900));
    const proven = proveDoubtfulSoup(soupCells({ seed: 'sample', symmetry: 'C1' }, 97_899), ruleOf('B3/S23'));
    assert.ok(tally.longestLived[0].lifespan > 1500);
    assert.equal(tally.longestLived[0].lifespan, proven?.lifespan);
  });
});

describe('A batch of soups', () => {
  it('gives the same tally however it is cut up, and in any order', () => {
    const whole = searchBatch(batchOf('B3/S23', 0, 90));
    const leastLifespan = whole.longestLived[9].lifespan;
    const parts = [60, 0, 30].map((first) => searchBatch(batchOf('B3/S23', first, first + 30, { leastLifespan })));
    assert.deepEqual(parts.reduce(addTallies, EMPTY_TALLY), whole);
    assert.deepEqual(whole.objects.get('xs4_33')?.samples, [0, 1, 2, 3, 4]);
    assert.throws(() => addTallies(whole, parts[0]), /soup 60 would be counted twice/);
  });

  it('says how far it came when it is stopped', () => {
    let asked = 0;
    assert.deepEqual(
      searchBatch(batchOf('B3/S23', 5, 500), () => ++asked === 3),
      searchBatch(batchOf('B3/S23', 5, 8)),
    );
  });

  it('lists soups that explode, and counts nothing of them', () => {
    const { unsolved, objects } = searchBatch(batchOf('B2/S', 0, 2));
    assert.deepEqual(unsolved, [
      { soup: 0, why: 'explodes' },
      { soup: 1, why: 'explodes' },
    ]);
    assert.equal(objects.size, 0);
  });

  it('lists a soup with a replicator as unproven', () => {
    assert.deepEqual(searchBatch(batchOf('B36/S23', 309, 310)).unsolved, [{ soup: 309, why: 'unproven' }]);
  });

  it('counts a soup that grows steadily by its engine', () => {
    const tally = searchBatch(batchOf('B368/S245', 121, 122));
    assert.deepEqual(tally.unsolved, []);
    assert.equal([...tally.objects.keys()].filter((code) => code.startsWith('yl170_')).length, 1);
    assert.deepEqual(tally.longestLived, []);
  });
});
