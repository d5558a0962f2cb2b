import type { Subcommand } from './subcommand';

/** Each file of `subcommands/` exports one, under the file's name. The build makes a bundle for each. */
export const SUBCOMMANDS: Record<string, () => Promise<Subcommand>> = {
  run: async () => (await import('./subcommands/run')).run,
  compare: async () => (await import('./subcommands/compare')).compare,
  identify: async () => (await import('./subcommands/identify')).identify,
  search: async () => (await import('./subcommands/search')).search,
  merge: async () => (await import('./subcommands/merge')).merge,
};
