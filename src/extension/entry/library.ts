import type * as library from '../../api';
import type { ExtensionApi } from '../../api';
import { Bundle, type LoadModule } from './Bundle';
import type { Games } from './games';

type Library = typeof library;

// prettier-ignore
const NAMES = [
  'Pattern', 'LifeError', 'parsePattern', 'formatPattern', 'comparePatterns', 'identify', 'census', 'renderSvg',
  'searchSoups', 'soupPattern',
] as const satisfies readonly (keyof Library & keyof ExtensionApi)[];

/** The worker's file has nearly all of the library's code, so it serves as the library too and the .vsix has no copy. */
export function extensionApi(loadModule: LoadModule, loadGames: () => Promise<Games>): ExtensionApi {
  const bundle = new Bundle<{ readonly library: Library }, Library>(
    () => loadModule('worker'),
    (exports) => exports.library,
  );
  const loaded = (): Library => {
    const now = bundle.now();
    if (!now) throw new Error('The Life library is still loading. Await ready() first.');
    return now;
  };
  const showPattern: ExtensionApi['showPattern'] = async (pattern, options) => {
    const { Pattern, LifeError } = await bundle.load();
    const { showContent } = await loadGames();
    const isContent = typeof pattern === 'string' || ArrayBuffer.isView(pattern);
    // This also refuses what is no pattern, and takes one from another copy of the library.
    const content = isContent ? pattern : String(Pattern.of(Pattern.contentsOf(pattern)));
    const problem = await showContent(content, options?.run === true);
    if (problem) throw LifeError.of(problem);
  };
  const api = { showPattern, ready: async () => void (await Promise.all([bundle.load(), loadGames()])) };
  for (const name of NAMES) Object.defineProperty(api, name, { enumerable: true, get: () => loaded()[name] });
  return api as ExtensionApi;
}
