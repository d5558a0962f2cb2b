import * as vscode from 'vscode';
import type { Found } from '../../../core/life/formats/findInText';
import type { Services } from '../services';
import { registerFenceOpener } from './fenceOpener';
import { type CommandCall, describeFound } from './hover';
import { registerLesson } from './lesson';
import { Previews } from './Previews';
import { type PatternText, putOnBoard } from './running';

/** What the entry point hands a pattern to, once it has found one in a text. */
export interface TextFeatures {
  readonly previews: Previews;
  describeFound(
    found: Found,
    run: CommandCall,
    token: vscode.CancellationToken,
  ): Promise<vscode.MarkdownString | undefined>;
  runText(pattern: PatternText): Promise<void>;
}

export function registerTextFeatures(context: vscode.ExtensionContext, services: Services): TextFeatures {
  const previews = new Previews(services);
  context.subscriptions.push(
    previews,
    registerLesson(context.extensionUri),
    registerFenceOpener(services, (id) => previews.findFence(id)),
  );
  return {
    previews,
    describeFound: (...call) => describeFound(services.jobs, ...call),
    runText: (pattern) => putOnBoard(services, pattern, vscode.ViewColumn.Beside, true),
  };
}
