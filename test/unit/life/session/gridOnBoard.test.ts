import assert from 'node:assert/strict';
import { readPatternText } from '../../../../src/core/life/formats/read';
import { opened } from '../../../../src/core/life/worker/editingJobs';
import { TestSession } from '../../../support/TestSession';

const GLIDER = [[2, 1], [3, 2], [1, 3], [2, 3], [3, 3]]; // prettier-ignore
const gridOf = (side: number) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (GLIDER.some(([a, b]) => a === x && b === y) ? 'O' : '.')).join(''),
  ).join('\n');

async function showing(text: string): Promise<TestSession> {
  const test = await TestSession.of();
  await test.do({ type: 'load', opened: opened(readPatternText(text)) });
  return test;
}

describe('A grid that is given a board', () => {
  it('fills one of its own size, also after a stroke', async () => {
    const test = await showing(gridOf(20));
    await test.do(test.stroke([[19, 19]]));
    await test.do({ type: 'setRule', rule: 'B3/S23:P20,20' });
    assert.deepEqual(test.start, [...GLIDER, [19, 19]]);
  });

  it('becomes the board when it gets edges', async () => {
    const test = await showing(gridOf(30));
    await test.do({ type: 'setEdges', edges: 'wrap' });
    assert.deepEqual([test.start, test.state.board], [GLIDER, { edges: 'wrap', width: 30, height: 30 }]);
  });

  it('is said to have moved on any other', async () => {
    const test = await showing(gridOf(20));
    await test.do({ type: 'setRule', rule: 'B3/S23:P31,31' });
    assert.deepEqual(test.start[0], [15, 14]);
    assert.equal(test.state.notice?.text, 'The cells were moved by 13, 13 to fit the 31 x 31 board.');
  });

  it('fills the board when it is pasted, unless it has another size', async () => {
    const test = await TestSession.of();
    await test.do({ type: 'paste', text: gridOf(19) });
    assert.deepEqual(test.start, []);
    await test.do({ type: 'paste', text: gridOf(20) });
    assert.deepEqual(test.start, GLIDER);
  });
});
