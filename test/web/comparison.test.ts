import assert from 'node:assert/strict';
import { tourComparison } from '../support/comparisonTour';
import { editor } from '../support/editor';

describe('A comparison on the web', () => {
  it('reads the last commit, runs both versions and follows the file', async () => {
    await tourComparison(editor);
    assert.deepEqual(editor.activeHosts(), ['web']);
  });
});
