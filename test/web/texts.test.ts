import { editor } from '../support/editor';
import { hoverAndRunFence } from '../support/patternsInTexts';

// code-server has no web build of the Markdown preview, so only the text editor can be tested here.
describe('Patterns in texts on the web', () => {
  afterEach(() => editor.closeAll());

  it('shows one in a hover, and runs a fence from its lens', hoverAndRunFence);
});
