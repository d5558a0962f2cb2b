import assert from 'node:assert/strict';
import { census } from '../../../../src/core/life/analysis/identify';
import { crop } from '../../../../src/core/life/cells/combine';
import { bounds } from '../../../../src/core/life/cells/measure';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { grownBy } from '../../../../src/core/life/geometry/rect';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { searchableRule, type SearchPlan } from '../../../../src/core/life/search/plan';
import { searchBatch } from '../../../../src/core/life/search/searchBatch';
import { sightInSoup } from '../../../../src/core/life/search/sighting';
import { soupPattern } from '../../../../src/core/life/search/soups';
import { objectToOpen } from '../../../../src/core/life/session/soups/opening';
import { JobWorkers } from '../../../support/fakeWorkers';

function searchOf(rule: string, symmetry: SearchPlan['symmetry'], first: number, end: number) {
  const [plan, wanted] = [
    { rule: searchableRule(parseRule(rule)), symmetry, seed: 'sample' },
    { first, end },
  ];
  return { plan, wanted, tally: searchBatch({ ...plan, ...wanted, leastLifespan: Infinity }) };
}

function boardAt(plan: SearchPlan, soup: number, generation: number) {
  const model = createModel(soupPattern(plan, plan.rule, soup), {});
  model.advance(BigInt(generation));
  return model.cells();
}

describe('Where a soup makes an object', () => {
  for (const [rule, symmetry] of [
    ['B3/S23', 'C1'],
    ['B36/S23', 'D4'],
    ['B2/S34H', 'C1'],
  ] as const) {
    it(`is a box that holds it, under ${rule} and ${symmetry}`, () => {
      const { plan, tally } = searchOf(rule, symmetry, 0, 3);
      assert.ok(tally.objects.size > 1);
      for (const [apgcode, { samples }] of tally.objects) {
        const { generation, area, isNew } = sightInSoup(plan, samples[0], apgcode) ?? assert.fail(apgcode);
        assert.ok(area && isNew, apgcode);
        const cells = crop(boardAt(plan, samples[0], generation), area);
        const found = census({ ...soupPattern(plan, plan.rule, 0), cells });
        assert.ok('census' in found && found.census?.some((entry) => entry.apgcode === apgcode), apgcode);
      }
    });
  }

  it('is given for the first generation in which it stands free, though its box holds more', () => {
    const { plan } = searchOf('B3/S23', 'C1', 0, 0);
    const { generation, area, isNew } = sightInSoup(plan, 47, 'xs14_g88m952z121') ?? assert.fail();
    assert.ok(area && isNew);
    const [before, at] = [-1, 0].map((shift) => crop(boardAt(plan, 47, generation + shift), grownBy(area, 1n)));
    assert.notDeepEqual(before, at);
    assert.deepEqual([area.width, area.height], [7n, 7n]);
  });

  it('is nowhere for an object that the soup does not make', () => {
    assert.equal(sightInSoup(searchOf('B3/S23', 'C1', 0, 0).plan, 0, 'xp15_4r4z4r4'), undefined);
  });

  it('is the engine of steady growth, whose code opens its soup', async () => {
    const search = searchOf('B368/S245', 'C1', 121, 122);
    const apgcode = [...search.tally.objects.keys()].find((code) => code.startsWith('yl')) ?? assert.fail();
    const { opened, shown } = (await objectToOpen(search, apgcode, new JobWorkers().runner)) ?? assert.fail();
    assert.match(opened.draft.name ?? '', /^C1 soup 121 /);
    assert.match(shown?.remark ?? '', /^Soup 121 has made the steady growth of period 170 by generation/);
    const area = shown?.area ?? assert.fail();
    assert.deepEqual(bounds(crop(boardAt(search.plan, 121, Number(shown?.generation)), area)), area);
  });
});
