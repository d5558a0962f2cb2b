// The part of the Markdown preview's plugin that runs for every file. It only tells patterns from the rest.
import { fenceOptions } from '../../core/life/formats/findInText';
import type { Previews, Rendering } from '../life/markdown/Previews';
import type { Bundle } from './Bundle';
import type { Games, GamesModule } from './games';

interface Token {
  readonly type: string;
  readonly info: string;
  readonly content: string;
  readonly map: readonly [first: number, end: number] | null;
  attrGet(name: string): string | null;
}

type RenderRule = (
  tokens: Token[],
  index: number,
  options: unknown,
  rendering: Rendering | undefined,
  renderer: { renderAttrs(token: Token): string },
) => string;

/** As much of markdown-it as is used here. */
export interface MarkdownIt {
  readonly renderer: { readonly rules: Record<'fence' | 'image', RenderRule> };
}

/** Options may follow the path. */
const PATTERN_LINK = /^([^?#]*\.(?:life|rle|cells|lif|mc|mcl)(?:\.gz)?)(?:[?#](.*))?$/i;
const REMOTE = /^(?!file:)(?:[a-z][a-z\d+.-]*:|\/\/)/i;

export function extendMarkdownIt(
  markdown: MarkdownIt,
  games: Bundle<GamesModule, Games>,
  refreshPreviews: () => void,
): MarkdownIt {
  const { rules } = markdown.renderer;
  const { fence, image } = rules;
  let isWaiting = false;

  /** In the web host, the first rendering has to do without. */
  const previews = (): Previews | undefined => {
    const loaded = games.now()?.previews;
    if (!loaded && !isWaiting) {
      isWaiting = true;
      void games
        .load()
        .then(refreshPreviews, console.error)
        .finally(() => (isWaiting = false));
    }
    return loaded;
  };

  rules.fence = (...call) => {
    const [tokens, index, , rendering = {}, renderer] = call;
    const { info, content: text, map } = tokens[index];
    const options = fenceOptions(info);
    const asCode = (): string => fence(...call);
    if (options === undefined) return asCode();
    const attributes = renderer.renderAttrs(tokens[index]);
    return previews()?.renderFence(rendering, { text, options, line: map?.[0] ?? 0 }, attributes, asCode) ?? asCode();
  };

  rules.image = (...call) => {
    const [tokens, index, , rendering] = call;
    const token = tokens[index];
    // VS Code has put an address of its own in `src`.
    const address = token.attrGet('data-src') ?? token.attrGet('src') ?? '';
    const [, path, options = ''] = (!REMOTE.test(address) && PATTERN_LINK.exec(address)) || [];
    if (!path || !rendering?.currentDocument) return image(...call);
    const before = tokens.slice(0, index).findLast(({ type }) => type.startsWith('link_'));
    const link = { path, options, title: token.content, isInLink: before?.type === 'link_open' };
    return previews()?.renderLink(rendering.currentDocument, link) ?? image(...call);
  };
  return markdown;
}
