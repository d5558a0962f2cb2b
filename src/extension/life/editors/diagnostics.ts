import * as vscode from 'vscode';
import { problemOf } from '../../../core/common/errors';
import { sentence } from '../../../core/common/words';
import type { JobRunner } from '../../../core/life/worker/JobRunner';
import { findRuleProblems, mayBeRuleText } from '../rules/ruleProblems';
import { isPatternText } from './textPort';

const TYPING_PAUSE_MS = 300;

async function findProblems(
  document: vscode.TextDocument,
  jobs: JobRunner,
  signal: AbortSignal,
): Promise<vscode.Diagnostic[]> {
  try {
    await jobs.run('readText', document.getText(), { signal });
    return [];
  } catch (error) {
    const { code, reason, place, message } = problemOf(error);
    // Other programs use some of these endings too, and their extensions give the file a language.
    const isOurs = ['life-pattern', 'life-json', 'jsonc'].includes(document.languageId);
    if (!isOurs && (code === 'notAPattern' || document.languageId !== 'plaintext')) return [];
    const start = place && new vscode.Position(place.line - 1, place.column - 1);
    const range = start ? new vscode.Range(start, start.translate(0, 1)) : document.lineAt(0).range;
    // Problems shows the line by itself.
    const diagnostic = new vscode.Diagnostic(range, sentence(place ? reason : message));
    diagnostic.source = 'Game of Life';
    return [diagnostic];
  }
}

/** Lists the error of each open pattern text or rule file in Problems. */
export function registerDiagnostics(jobs: JobRunner): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('gameOfLife');
  const checks = new Map<vscode.TextDocument, AbortController>();

  const cancelCheck = (document: vscode.TextDocument): void => {
    checks.get(document)?.abort();
    checks.delete(document);
  };
  const check = (document: vscode.TextDocument): void => {
    const find = mayBeRuleText(document) ? findRuleProblems : isPatternText(document) && findProblems;
    if (!find || document.uri.scheme === 'git') return;
    cancelCheck(document);
    const source = new AbortController();
    checks.set(document, source);
    const timer = setTimeout(() => {
      void find(document, jobs, source.signal).then((problems) => {
        if (!source.signal.aborted) collection.set(document.uri, problems);
      });
    }, TYPING_PAUSE_MS);
    source.signal.addEventListener('abort', () => clearTimeout(timer));
  };

  vscode.workspace.textDocuments.forEach(check);
  return vscode.Disposable.from(
    { dispose: () => [...checks.keys()].forEach(cancelCheck) },
    collection,
    vscode.workspace.onDidOpenTextDocument(check),
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && check(document),
    ),
    vscode.workspace.onDidCloseTextDocument((document) => {
      cancelCheck(document);
      collection.delete(document.uri);
    }),
  );
}
