import { readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';

const PICTURE = /!\[[^\]]*\]\((?!\w+:)([^)\s]+)\)|<img\s[^>]*?src="(?!\w+:)([^"]+)"[^>]*>/g;
const LINK_TO_FILE = /\[([^[\]]*)\]\((?!\w+:|#)[^)\s]+\)/g;

/**
 * A text as the installed extension's page. That page resolves no relative address, so links to files become plain
 * text, and pictures are embedded, from the top, where they fit in `budget` bytes.
 */
export function extensionPage(readme: string, folder: string, budget: number): string {
  return readme
    .replace(PICTURE, (whole, inMarkdown?: string, inHtml?: string) => {
      const path = inMarkdown ?? inHtml ?? '';
      const picture = readFileSync(resolve(folder, path));
      if (picture.length > budget) return '';
      budget -= picture.length;
      return whole.replace(path, `data:image/${extname(path).slice(1)};base64,${picture.toString('base64')}`);
    })
    .replace(LINK_TO_FILE, '$1');
}
