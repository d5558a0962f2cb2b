import type * as vscode from 'vscode';
import type { Life } from '../life/register';

/** What the entry point may use of the games, once they are loaded and registered. */
export type Games = Life;

/** The exports of `node/games.ts` and `web/games.ts`. */
export interface GamesModule {
  readonly registerGames: (context: vscode.ExtensionContext) => Games;
}
