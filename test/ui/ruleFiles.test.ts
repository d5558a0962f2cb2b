import { editor } from '../support/editor';
import { tourRuleFile } from '../support/ruleFileTour';

describe('A rule file', () => {
  afterEach(() => editor.closeAll());

  it('is asked for, opened at its fault, mended and run', tourRuleFile);
});
