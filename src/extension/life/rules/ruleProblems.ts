import * as vscode from 'vscode';
import { problemOf } from '../../../core/common/errors';
import { sentence } from '../../../core/common/words';
import { isGollyRule, RULE_ENDINGS } from '../../../core/life/rules/files/findRuleFiles';
import type { JobRunner } from '../../../core/life/worker/JobRunner';
import { fileName } from '../files/files';

/** Other programs use these endings too, and their extensions give the file a language. */
export function mayBeRuleText({ languageId, uri }: vscode.TextDocument): boolean {
  const hasEnding = RULE_ENDINGS.some((ending) => uri.path.endsWith(ending));
  return languageId === 'life-rule' || (languageId === 'plaintext' && hasEnding);
}

export async function findRuleProblems(
  document: vscode.TextDocument,
  jobs: JobRunner,
  signal: AbortSignal,
): Promise<vscode.Diagnostic[]> {
  const text = document.getText();
  if (!isGollyRule(text)) return [];
  const at = (line: number, message: string, severity?: vscode.DiagnosticSeverity): vscode.Diagnostic => {
    const { range } = document.lineAt(Math.min(line, document.lineCount - 1));
    return Object.assign(new vscode.Diagnostic(range, sentence(message), severity), { source: 'Game of Life' });
  };
  const stated = /^@RULE\s+([^\s#]+)/.exec(document.lineAt(0).text)?.[1];
  const stem = /^(.+)\.rule$/.exec(fileName(document.uri))?.[1];
  const misnamed = `patterns find this rule by its file's name, as ${stem}, and not as ${stated}`;
  const warnings = stated && stem && stated !== stem ? [at(0, misnamed, vscode.DiagnosticSeverity.Warning)] : [];
  try {
    await jobs.run('checkRuleFile', text, { signal });
    return warnings;
  } catch (error) {
    const { reason, place } = problemOf(error);
    return [...warnings, at((place?.line ?? 1) - 1, reason)];
  }
}
