import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { extensionPage } from '../../../scripts/extensionPage';

describe("The installed extension's page", () => {
  const icon = readFileSync('media/icon.png');
  const data = `data:image/png;base64,${icon.toString('base64')}`;
  const page = (readme, pictures = 9) => extensionPage(readme, 'media', pictures * icon.length);

  it('embeds pictures, in Markdown and in HTML', () => {
    assert.equal(page('![a](icon.png) <img alt="b" src="icon.png">'), `![a](${data}) <img alt="b" src="${data}">`);
  });

  it('leaves out the pictures that do not fit', () => {
    assert.equal(page('![a](icon.png)|![b](icon.png)', 1), `![a](${data})|`);
  });

  it('keeps only the links that work there', () => {
    const kept = '[b](https://example.com) [c](#limits)';
    assert.equal(page(`[a](docs/life.md) ${kept}`), `a ${kept}`);
  });

  it('names only commands and settings that exist, and nothing that needs the repository', () => {
    const text = readFileSync('media/README.md', 'utf8');
    const { commands, configuration } = JSON.parse(readFileSync('package.json', 'utf8')).contributes;
    const titles = commands.flatMap(({ category, title }) => [title, `${category}: ${title}`]);
    const inTable = text.slice(text.indexOf('| Command'), text.indexOf('The setting'));
    const named = [
      ...(text.match(/(?<=\*\*)[\w ]+: [\w ]+(?=\*\*)/g) ?? []),
      ...(inTable.match(/(?<=\*\*)\w[\w ]+(?=\*\*)/g) ?? []),
    ];
    assert.deepEqual([named.length, named.filter((title) => !titles.includes(title))], [13, []]);
    assert.deepEqual(
      text.match(/gameOfLife\.\w+/g)?.filter((key) => !(key in configuration.properties)),
      [],
    );
    assert.doesNotMatch(text, /npm |\.md\b/);
  });

  it('refuses a picture that is missing', () => {
    assert.throws(() => page('![a](gone.png)'), /gone\.png/);
  });
});
