import type * as vscode from 'vscode';
import { attempt, isCancellation, messageOf } from '../../../core/common/errors';
import type { ImageFormat } from '../../../core/life/render/images/exportImage';
import { takesRuleFile } from '../../../core/life/rules/files/findRuleFiles';
import type { ExportSubject } from '../../../core/life/session/ports';
import { RuleFinder } from '../../../core/life/session/rules/RuleFinder';
import { underFoundRule } from '../../../core/life/session/rules/underFoundRule';
import { showWarning, withProgress } from '../dialogs';
import type { Services } from '../services';
import { ruleFilePorts } from './ruleFilePorts';

/** Gives the subject of a picture the rule of its rule file. A GIF needs that to run, and the others only its colours. */
export function ruledSubject<Subject extends ExportSubject & { readonly uri?: vscode.Uri }>(
  services: Services,
  subject: Subject,
): (format: ImageFormat) => Promise<Subject> {
  const { draft, start, uri } = subject;
  const finder = new RuleFinder(services.jobs, (name) => ruleFilePorts(services, uri).placesFor(name));
  const find = async (): Promise<Subject> => {
    const rule = await withProgress(`Looking for the rule ${draft.rule.name}`, ({ signal }) =>
      finder.find(draft.rule, signal),
    );
    return { ...subject, draft: underFoundRule(draft, rule), start: underFoundRule(start, rule) };
  };
  return async (format) => {
    if (!takesRuleFile(draft.rule)) return subject;
    if (format === 'gif') return attempt('make a GIF', find);
    return find().catch((error: unknown) => {
      if (isCancellation(error)) throw error;
      showWarning(`the picture has default colours: ${messageOf(error)}`);
      return subject;
    });
  };
}
