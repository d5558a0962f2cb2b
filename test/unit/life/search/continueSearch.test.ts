import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parseFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { checkSoupsSettle, continueSearch, type Searcher } from '../../../../src/core/life/search/continueSearch';
import { searchableRule, type SoupSearch } from '../../../../src/core/life/search/plan';
import { soupsIn } from '../../../../src/core/life/search/ranges';
import { recordOf, searchFromRecord } from '../../../../src/core/life/search/record';
import { searchBatch } from '../../../../src/core/life/search/searchBatch';
import { EMPTY_TALLY } from '../../../../src/core/life/search/tally';

const fresh = (rule: string, first: number, end: number): SoupSearch => ({
  plan: { rule: searchableRule(parseFileRule(rule).rule), seed: 'sample', symmetry: 'C1' },
  wanted: { first, end },
  tally: EMPTY_TALLY,
});
const whole: Searcher = (batch) => Promise.resolve(searchBatch(batch));
const throughJson = (search: SoupSearch) => searchFromRecord(JSON.parse(JSON.stringify(recordOf(search))));

/** Does at most `most` soups of a batch, and answers after that many turns. */
const fitful =
  (most: number, turns: number): Searcher =>
  async (batch) => {
    for (let turn = 0; turn < turns; turn++) await Promise.resolve();
    let done = 0;
    return searchBatch(batch, () => ++done >= most);
  };

describe('A search', () => {
  it('gives the same text with any searchers, and wherever it is stopped, stored and carried on', async () => {
    const start = fresh('B3/S23', 7, 67);
    const expected = JSON.stringify(recordOf(await continueSearch(start, { searchers: [whole] })));
    const searcher = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(20)).map(([most, turns]) => fitful(most, turns));
    const property = fc.asyncProperty(
      fc.array(searcher, { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 1, max: 30 }),
      async (searchers, stopAt) => {
        const signal = { aborted: false };
        const onProgress = ({ tally }: SoupSearch) => void (signal.aborted = soupsIn(tally.ranges) >= stopAt);
        const stopped = await continueSearch(start, { searchers, signal, onProgress });
        assert.notEqual(recordOf(stopped).gaps.length, 0);
        assert.equal(JSON.stringify(recordOf(await continueSearch(throughJson(stopped), { searchers }))), expected);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 12 });
  });

  it('fails with a searcher, once the others have finished their batches', async () => {
    let busy = 0;
    const slow: Searcher = (batch) => (busy++, fitful(2, 50)(batch).finally(() => busy--));
    const searchers = [slow, () => Promise.reject(new Error('it died'))];
    await assert.rejects(continueSearch(fresh('B3/S23', 0, 1e9), { searchers }), /it died/);
    assert.equal(busy, 0);
  });

  it('is refused if nearly all soups explode, unless it is short', async () => {
    const options = { searchers: [whole] };
    await assert.rejects(
      checkSoupsSettle(fresh('B2/S', 500, 513), options),
      /explode under B2\/S: none of the first 12/,
    );
    await checkSoupsSettle(fresh('B2/S', 500, 512), options);
    await checkSoupsSettle(fresh('B36/S23', 0, 1e9), options);
  });

  for (const [rule, reason] of Object.entries({
    'B03/S23': /B0/,
    '345/2/4': /4 states/,
    'R5,C0,M1,S34..58,B34..45,NM': /larger than 3 x 3/,
    SomeRuleFile: /no rule files/,
  })) {
    it(`says why it cannot take ${rule}`, () => assert.throws(() => fresh(rule, 0, 1), reason));
  }
});

describe('A stored search', () => {
  const text = readFileSync('test/fixtures/search/version1.json', 'utf8');

  it('opens whole in version 1', () => {
    const search = searchFromRecord(JSON.parse(text));
    assert.deepEqual(search.tally.unsolved, [{ soup: 309, why: 'unproven' }]);
    assert.deepEqual(search.wanted, { first: 300, end: 312 });
    assert.deepEqual(recordOf(search), JSON.parse(text));
  });

  const twice = { first: '300', soups: '6' };
  const faults: [change: object, reason: RegExp][] = [
    [{ version: 2 }, /version 2 .* later release/],
    [{ soups: '13' }, /do not add up/],
    [{ ranges: [twice, twice] }, /soup 300 would be counted twice/],
    [{ census: { xs4_33: -1 } }, /"census.xs4_33" is missing or wrong/],
    [{ census: { '<b>': 1 } }, /"census.<b>" is missing or wrong/],
    [{ samples: {} }, /no sample for/],
    [{ rule: 'B9' }, /damaged: the rule "B9"/],
  ];
  for (const [change, reason] of faults) {
    it(`is refused with ${JSON.stringify(change)}`, () =>
      assert.throws(() => searchFromRecord({ ...JSON.parse(text), ...change }), reason));
  }
});
