// The extension wakes in every window, for hovers and Markdown previews. So this folder, which is all that then runs, must stay
// small: of the rest it imports types and little else.
import type * as vscode from 'vscode';
import { Bundle, type LoadModule } from './Bundle';
import { type ExtensionExports, exportsOf } from './exports';
import type { Games, GamesModule } from './games';
import { registerPatternsInTexts } from './patternsInTexts';
import { forwardEditors, registerStandIns } from './standIns';

export function activateWith(context: vscode.ExtensionContext, loadModule: LoadModule): ExtensionExports {
  const games = new Bundle<GamesModule, Games>(
    () => loadModule('games'),
    ({ registerGames }) => {
      standIns.dispose();
      return registerGames(context);
    },
  );
  const load = (): Promise<Games> => games.load();
  const standIns = registerStandIns(context, load);
  context.subscriptions.push(standIns, ...forwardEditors(load), ...registerPatternsInTexts(load));
  return exportsOf(games, loadModule);
}
