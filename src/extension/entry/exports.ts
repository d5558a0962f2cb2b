import type { ExtensionApi } from '../../api';
import type { Bundle, LoadModule } from './Bundle';
import type { Games, GamesModule } from './games';
import { extensionApi } from './library';
import { extendMarkdownIt, type MarkdownIt } from './markdownPlugin';
import { refreshPreviews } from './refreshPreviews';

/** What `activate` returns to other extensions. Each member loads its code when it is used, and not before. */
export interface ExtensionExports extends ExtensionApi {
  /** For VS Code's Markdown preview. */
  readonly extendMarkdownIt: (markdown: MarkdownIt) => MarkdownIt;
}

export function exportsOf(games: Bundle<GamesModule, Games>, loadModule: LoadModule): ExtensionExports {
  const api = extensionApi(loadModule, () => games.load());
  // Spreading the library's members would load it.
  return Object.assign(api, {
    extendMarkdownIt: (markdown: MarkdownIt) => extendMarkdownIt(markdown, games, refreshPreviews),
  });
}
