import * as vscode from 'vscode';
import { type Problem, problemOf } from '../../../core/common/errors';
import type { MadeFigure } from '../../../core/life/render/figure/makeFigure';
import { quickFigure } from '../../../core/life/render/figure/quickFigure';
import { isFileOfRule, MissingRuleError } from '../../../core/life/rules/files/findRuleFiles';
import type { Rule } from '../../../core/life/rules/rule';
import type { RuleFilePorts } from '../../../core/life/session/ports';
import { RuleFinder } from '../../../core/life/session/rules/RuleFinder';
import { fileName, folderOf, sameFile } from '../files/files';
import { ruleFilePorts } from '../rules/ruleFilePorts';
import type { Services } from '../services';
import type { FigureMaker } from './FigureMaker';
import { figureAttributes } from './html';

export interface Wanted {
  /** A fence's text, or a linked file. */
  readonly source: string | vscode.Uri;
  readonly options: string;
  readonly title?: string;
}

export interface Entry extends Wanted {
  readonly id: string;
  /** The figure as attributes of its element, or why there is none. Absent until it is first made. */
  outcome?: string | Problem;
  work?: AbortController;
  /** The rule from a rule file that it has, or lacks. */
  ruleName?: string;
  /** Ends the watching of its file and its rule's files. */
  readonly stops: (() => void)[];
}

/** After so long, the rest of a rendering's new figures are left for later. */
const MAX_RENDERING_MS = 150;

/** The figures of one Markdown file, kept from one rendering to the next. */
export class DocumentFigures {
  private entries = new Map<string, Entry>();
  private rendering?: { readonly began: number; readonly used: Map<string, Entry> };
  /** Kept so that typing in a fence need not wait for its rule each time. */
  private readonly fenceRules = new Map<string, Rule>();

  constructor(
    private readonly services: Services,
    private readonly maker: FigureMaker,
    readonly uri: vscode.Uri | undefined,
    private readonly outdate: () => void,
  ) {}

  get isWorking(): boolean {
    return [...this.entries.values()].some(({ work }) => work);
  }

  find(id: string): Entry | undefined {
    return [...this.entries.values()].find((entry) => entry.id === id);
  }

  /** Call while rendering. What a rendering has not asked for is dropped when it ends. */
  get(wanted: Wanted): Entry {
    const { began, used } = this.rendering ?? this.beginRendering();
    const key = `${wanted.options}\n${wanted.title}\n${wanted.source.toString()}`;
    const entry = used.get(key) ?? this.entries.get(key) ?? this.add(wanted, Date.now() - began < MAX_RENDERING_MS);
    used.set(key, entry);
    return entry;
  }

  dispose(): void {
    this.keepOnly(new Map());
  }

  private beginRendering(): NonNullable<DocumentFigures['rendering']> {
    const rendering = { began: Date.now(), used: new Map<string, Entry>() };
    // A rendering is synchronous.
    queueMicrotask(() => {
      this.rendering = undefined;
      this.keepOnly(rendering.used);
    });
    return (this.rendering = rendering);
  }

  private keepOnly(used: Map<string, Entry>): void {
    for (const [key, { work, stops }] of this.entries) {
      if (used.has(key)) continue;
      work?.abort();
      stops.forEach((stop) => stop());
    }
    this.entries = used;
    const names = new Set([...used.values()].map(({ ruleName }) => ruleName));
    for (const name of this.fenceRules.keys()) if (!names.has(name)) this.fenceRules.delete(name);
  }

  private add(wanted: Wanted, mayTryNow: boolean): Entry {
    const entry: Entry = { ...wanted, id: crypto.randomUUID(), stops: [] };
    const { source, options, title } = wanted;
    if (typeof source !== 'string') entry.stops.push(watchFile(source, () => void this.remake(entry)));
    try {
      const rules = [...this.fenceRules.values()];
      const made = mayTryNow && typeof source === 'string' && quickFigure(source, { options, title, rules });
      if (made) entry.outcome = figureAttributes(made.figure);
      if (made && made.ruleName) this.watchRule(entry, made.ruleName);
      if (!made || made.missingRule) void this.remake(entry);
    } catch (error) {
      entry.outcome = problemOf(error);
    }
    return entry;
  }

  private async remake(entry: Entry): Promise<void> {
    entry.work?.abort();
    const work = (entry.work = new AbortController());
    const outcome = await this.make(entry, work.signal).then(({ figure }) => figureAttributes(figure), problemOf);
    if (work.signal.aborted) return;
    const isNew = JSON.stringify(outcome) !== JSON.stringify(entry.outcome);
    Object.assign(entry, { outcome, work: undefined });
    if (isNew) this.outdate();
  }

  private async make(entry: Entry, signal: AbortSignal): Promise<MadeFigure> {
    const { source, options, title } = entry;
    const made = await this.maker.make(source, { options, title, rules: [] }, signal);
    if (!made.missingRule || signal.aborted) return made;
    const { name } = made.missingRule;
    this.watchRule(entry, name);
    if (typeof source === 'string') this.fenceRules.delete(name);
    const finder = new RuleFinder(this.services.jobs, (named) => this.rulePorts(entry).placesFor(named));
    const rule = await finder.find(made.missingRule, signal).catch((error: unknown) => {
      if (error instanceof MissingRuleError) return undefined;
      throw error;
    });
    if (!rule) return made;
    if (typeof source === 'string') this.fenceRules.set(name, rule);
    return this.maker.make(source, { options, title, rules: [rule] }, signal);
  }

  private rulePorts({ source }: Entry): RuleFilePorts {
    return ruleFilePorts(this.services, typeof source === 'string' ? this.uri : source);
  }

  private watchRule(entry: Entry, name: string): void {
    const changed = (file?: string): void => {
      if (!file || isFileOfRule(file, entry.ruleName ?? name)) void this.remake(entry);
    };
    if (!entry.ruleName) entry.stops.push(this.rulePorts(entry).watch(name, changed));
    entry.ruleName = name;
  }
}

function watchFile(file: vscode.Uri, changed: () => void): () => void {
  // A name may hold characters that mean something in a glob.
  const glob = fileName(file).replace(/[^\w.-]/g, '*');
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(file), glob));
  for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
    event((uri) => sameFile(uri, file) && changed());
  return () => void watcher.dispose();
}
