import type { census, identify } from './analysis';
import type { comparePatterns } from './compare';
import type { formatPattern } from './format';
import type { LifeError } from './LifeError';
import type { parsePattern } from './parse';
import type { Pattern } from './Pattern';
import type { searchSoups, soupPattern } from './search';
import type { renderSvg } from './svg';

/** What the VS Code extension's `activate` gives to other extensions: the library, and a board to show patterns on. */
export interface ExtensionApi {
  readonly Pattern: typeof Pattern;
  readonly LifeError: typeof LifeError;
  readonly parsePattern: typeof parsePattern;
  readonly formatPattern: typeof formatPattern;
  readonly comparePatterns: typeof comparePatterns;
  readonly identify: typeof identify;
  readonly census: typeof census;
  readonly renderSvg: typeof renderSvg;
  readonly searchSoups: typeof searchSoups;
  readonly soupPattern: typeof soupPattern;
  /** Puts a pattern, or the content of a pattern file, on the scratch board. Undo brings back what was there. */
  readonly showPattern: (pattern: Pattern | string | Uint8Array, options?: { readonly run?: boolean }) => Promise<void>;
  /** Loads the library. Await it before you use the library in the web host. Elsewhere the first use loads it. */
  readonly ready: () => Promise<void>;
}
