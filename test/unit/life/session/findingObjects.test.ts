import assert from 'node:assert/strict';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { LIBRARY, libraryCells } from '../../../../src/core/life/library/library';
import { moved } from '../../../support/positions';
import { rect, TestSession } from '../../../support/TestSession';

const at = (id, x = 0, y = 0) => moved(pointsOf(libraryCells(LIBRARY.find((entry) => entry.id === id))), x, y);
const find = (apgcode) => ({ type: 'findObject', apgcode }) as const;
const [BLOCK, GLIDER] = [find('xs4_33'), find('xq4_153')];
const reportOf = (test) => test.last('analysis').analysis.report;

describe('the rows of a census', () => {
  it('lead with a name or a speed, and the cells', async () => {
    const test = await TestSession.of([...at('glider', 50, 50), ...at('pulsar')], { board: ENDLESS });
    await test.do('census');
    assert.deepEqual(
      reportOf(test).objects.map(({ name, facts }) => `${name}: ${facts}`),
      ['pulsar: 48 cells, period 3', 'glider: 5 cells, c/4 diagonal'],
    );
    await test.do({ type: 'setRule', rule: 'HighLife' }, { type: 'select', area: rect(50, 50, 3, 3) }, 'census');
    const [{ name, facts }] = reportOf(test).objects;
    assert.deepEqual([name, facts], ['c/4 diagonal spaceship', '5 cells, period 4']);
  });

  it('select each object in turn, and not the same shape inside a larger one', async () => {
    const points = [...at('queen-bee-shuttle'), ...at('block', 0, 30), ...at('block', 3, 30)];
    const test = await TestSession.of(points, { board: ENDLESS });
    await test.do('census');
    for (const left of [0, 3, 0]) {
      await test.do(BLOCK);
      assert.deepEqual([test.state.selection, test.last('bringIntoView').area], Array(2).fill(rect(left, 30, 2, 2)));
    }
    assert.deepEqual(
      [test.state.phase, test.state.notice.text],
      ['editing', 'Selected block 1 of 2, at generation 0.'],
    );
    await test.do('cancel');
    assert.ok(reportOf(test));
    await test.do({ type: 'select', area: rect(0, 0, 5, 5) });
    assert.equal(test.last('analysis').analysis.kind, 'idle');
  });

  it('go to a generation that has the object, and stay at a later one', async () => {
    const test = await TestSession.of(at('r-pentomino'), { board: ENDLESS });
    await test.do('census');
    await test.do(GLIDER);
    assert.equal(test.state.notice.text, 'Selected glider 1 of 6, at generation 1,103.');
    await test.do({ type: 'goTo', generation: 2000n });
    await test.do(GLIDER);
    assert.equal(test.state.notice.text, 'Selected glider 2 of 6, at generation 2,000.');
    await test.do('identify');
    assert.equal(reportOf(test).apgcode, 'xq4_153');
  });

  it('find what a gun emits, and copy it', async () => {
    const test = await TestSession.of(at('gosper-glider-gun'), { board: ENDLESS });
    await test.do('identify');
    await test.do(GLIDER, { type: 'copyObject', apgcode: 'xq4_153' });
    assert.deepEqual([test.state.selection.width, test.state.phase], [3n, 'stepped']);
    assert.match(test.outside.clipboard, /rule = B3\/S23\n3o\$2bo\$bo!/);
  });

  it('say so when the edges of the board keep an object from coming about', async () => {
    const test = await TestSession.of(at('r-pentomino', 8, 8));
    await test.do('census');
    await test.do(GLIDER);
    assert.match(test.state.notice.text, /^No glider can be found at generation 1,103, since the board's edges/);
    assert.equal(test.state.phase, 'editing');
  });

  it('are missing, and no run is claimed, under a rule without objects', async () => {
    const test = await TestSession.under('/2/3', [[0, 0, 1]]);
    await test.do('census');
    assert.deepEqual([reportOf(test).headline, reportOf(test).wasRun], ['Census does not work here', false]);
  });
});
