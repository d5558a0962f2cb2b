import assert from 'node:assert/strict';
import { spend, withinAllowance } from '../../../src/core/common/allowance';

describe('An allowance of work', () => {
  it('gives the result of work that fits, and cuts off work that does not', () => {
    let steps = 0;
    const work = (count: number) => () => {
      for (steps = 0; steps < count; steps++) spend(10);
      return steps;
    };
    assert.deepEqual(withinAllowance(100, work(10)), { result: 10 });
    assert.deepEqual([withinAllowance(100, work(1000)), steps], [undefined, 10]);
    assert.equal(work(1000)(), 1000);
  });

  it('passes on the failure of work that fits', () => {
    assert.throws(() => withinAllowance(100, () => assert.fail('a fault')), /a fault/);
    spend(1000);
  });

  it('gives no result if the work has caught its being cut off', () => {
    assert.equal(
      withinAllowance(100, () => assert.throws(() => spend(101))),
      undefined,
    );
  });
});
