// The library: `import { parsePattern } from 'life-and-spider'`. Each name here is a promise for every later release.
// The type declarations are made from this folder alone, so what is public must not mention a type of core.
export { census, identify } from './analysis';
export { comparePatterns } from './compare';
export { formatPattern } from './format';
export { LifeError } from './LifeError';
export { parsePattern } from './parse';
export { Pattern } from './Pattern';
export { searchSoups, soupPattern } from './search';
export { renderSvg } from './svg';

export type { ExtensionApi } from './extensionApi';
export type { Format } from './format';
export type { ErrorCode } from './LifeError';
export type { Census, Comparison, Identification, SearchResult } from './results';
export type { Area, Cell, RunOptions } from './types';
