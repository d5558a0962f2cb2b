// The hover and the lens. They load the games only once they have found a pattern.
import * as vscode from 'vscode';
import { findFences, findPatternAt, type Found, mayHoldPattern } from '../../core/life/formats/findInText';
import type { Games } from './games';

/** Both take the address of a text, and then a fence's line or a pattern's offset. */
const RUN_FENCE = 'gameOfLife.runFence';
const RUN_FOUND = 'gameOfLife.runFound';

/** How far a hover looks to either side, in characters. */
const REACH = 40_000;
const NEAR = 100;

function patternAt(document: vscode.TextDocument, offset: number): Found | undefined {
  const around = (reach: number): { from: number; text: string } => {
    const [start, end] = [Math.max(0, offset - reach), offset + reach].map((at) => document.positionAt(at));
    return { from: document.offsetAt(start), text: document.getText(new vscode.Range(start, end)) };
  };
  if (!mayHoldPattern(around(NEAR).text)) return undefined;
  const { from, text } = around(REACH);
  const found = findPatternAt(text, offset - from, from > 0);
  return found && { ...found, start: from + found.start, end: from + found.end };
}

/** A pattern's own file is read whole, however long it is, and with its name. It has the hover on its header. */
function wholeFileAt(document: vscode.TextDocument, offset: number): Found | undefined {
  if (document.languageId !== 'life-pattern') return undefined;
  const { text, range } = document.lineAt(document.positionAt(offset));
  if (!/^x\s*=/i.test(text)) return undefined;
  const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
  return { text: document.getText(), start, end, isCertain: true };
}

export function registerPatternsInTexts(load: () => Promise<Games>): vscode.Disposable[] {
  const find = (document: vscode.TextDocument, offset: number): Found | undefined =>
    wholeFileAt(document, offset) ?? patternAt(document, offset);
  const registerRun = (
    command: string,
    pick: (document: vscode.TextDocument, at: number) => { text: string; options?: string } | undefined,
  ): vscode.Disposable =>
    vscode.commands.registerCommand(command, async (address: string, at: number) => {
      const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === address);
      const found = document && pick(document, at);
      if (found) await (await load()).runText({ ...found, document: document.uri });
    });

  return [
    registerRun(RUN_FENCE, (document, at) => findFences(document.getText()).find(({ line }) => line === at)),
    registerRun(RUN_FOUND, find),
    vscode.languages.registerHoverProvider('*', {
      provideHover: async (document, position, token) => {
        const offset = document.offsetAt(position);
        const found = find(document, offset);
        if (!found) return undefined;
        const range = new vscode.Range(document.positionAt(found.start), document.positionAt(found.end));
        const run = { command: RUN_FOUND, arguments: [document.uri.toString(), offset] };
        const contents = await (await load()).describeFound(found, run, token);
        return contents && new vscode.Hover(contents, range);
      },
    }),
    vscode.languages.registerCodeLensProvider('markdown', {
      provideCodeLenses: (document) =>
        findFences(document.getText()).map(
          ({ line }) =>
            new vscode.CodeLens(new vscode.Range(line, 0, line, 0), {
              title: '$(play) Run on a board',
              command: RUN_FENCE,
              arguments: [document.uri.toString(), line],
            }),
        ),
    }),
  ];
}
