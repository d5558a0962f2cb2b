// All that the extension does for a Markdown file with no pattern: the preview's plugin, and the search for lenses.
import { findFences } from '../../src/core/life/formats/findInText';
import { Bundle } from '../../src/extension/entry/Bundle';
import type { Games, GamesModule } from '../../src/extension/entry/games';
import { extendMarkdownIt } from '../../src/extension/entry/markdownPlugin';

const SECTIONS = 200;
const CODE = 'const cells = life.run(100);\n';
const SECTION = `## Life\n\n${'Some words about cells. '.repeat(20)}\n\n![A picture](life.png)\n\n\`\`\`js\n${CODE}\`\`\`\n\n`;
const PLAIN_PAGE = SECTION.repeat(SECTIONS);

function refuse(): never {
  throw new Error('A page with no pattern has loaded the games');
}

/** In milliseconds. VS Code's own rules are left empty, so that only our share counts. */
export function measurePlainPage(): number {
  const tokens = [
    { type: 'fence', info: 'js', content: CODE, map: null, attrGet: () => null },
    { type: 'image', info: '', content: 'A picture', map: null, attrGet: () => 'life.png' },
  ];
  const games = new Bundle<GamesModule, Games>(refuse, refuse);
  const began = performance.now();
  const { rules } = extendMarkdownIt(
    { renderer: { rules: { fence: () => '', image: () => '' } } },
    games,
    refuse,
  ).renderer;
  for (let section = 0; section < SECTIONS; section++) {
    rules.fence(tokens, 0, {}, {}, { renderAttrs: refuse });
    rules.image(tokens, 1, {}, {}, { renderAttrs: refuse });
  }
  findFences(PLAIN_PAGE);
  return performance.now() - began;
}
