import { type Canceller, newCanceller } from '../../../common/cancellation';
import { messageOf, type Problem, problemOf } from '../../../common/errors';
import { MAX_STATES } from '../../cells/tree';
import type { Draft } from '../../pattern/draft';
import type { Edit } from '../../pattern/edit';
import {
  isEmbeddedFor,
  isFileOfRule,
  MissingRuleError,
  RuleFileError,
  takesRuleFile,
} from '../../rules/files/findRuleFiles';
import { type Rule, ruleKey, sameRule } from '../../rules/rule';
import { type Contents, draftIn, ObservableDocument, type PatternDocument } from '../documents/PatternDocument';
import type { SessionPorts } from '../ports';
import { RuleFinder } from './RuleFinder';
import { underFoundRule } from './underFoundRule';

/** Why a board has no rule to run. */
export interface RuleTrouble {
  readonly message: string;
  readonly isMissing: boolean;
  /** The rule file that is at fault, if one is. */
  readonly fault?: { readonly address: string; readonly problem: Problem };
}

type Outcome = { readonly rule: Rule } | { readonly error: unknown };

/** Equal for outcomes that a board need not hear of twice. */
function gistOf(outcome: Outcome): string {
  return 'rule' in outcome ? ruleKey(outcome.rule) : messageOf(outcome.error);
}

interface Search {
  /** As the document has it. */
  readonly named: Rule;
  readonly stopWatching: () => void;
  canceller?: Canceller;
  /** Absent until the first answer. */
  outcome?: Outcome;
}

/**
 * A document as a board shows it, with the rule that a rule file gives. The document itself keeps only the rule's name,
 * so a rule file that comes, goes or changes never touches its undo steps, its unsaved mark or its backups.
 */
export class RuledDocument extends ObservableDocument implements PatternDocument {
  private readonly finder: RuleFinder;
  /** For each rule that a file gave, the rule as a document holds it. */
  private readonly names = new WeakMap<Rule, Rule>();
  private readonly stopListening: () => void;
  private search?: Search;
  private searching: Promise<void> = Promise.resolve();
  private shownSource?: Contents;
  private currentTrouble?: RuleTrouble;

  constructor(
    private readonly source: PatternDocument,
    private readonly ports: Pick<SessionPorts, 'jobs' | 'ruleFiles'>,
  ) {
    super();
    this.finder = new RuleFinder(ports.jobs, (name) => ports.ruleFiles.placesFor(name));
    this.stopListening = source.onDidChange(() => this.follow());
    this.follow();
  }

  get fileName(): string | undefined {
    return this.source.fileName;
  }

  get id(): string | undefined {
    return this.source.id;
  }

  get readOnlyReason(): string | undefined {
    return this.source.readOnlyReason;
  }

  get trouble(): RuleTrouble | undefined {
    return this.currentTrouble;
  }

  /** The rule for a `setRule` edit. Throws if it needs a file that is missing or faulty. */
  async find(named: Rule): Promise<Rule> {
    const own = draftIn(this.source.contents)?.rule;
    if (own && isEmbeddedFor(own, named)) return own;
    const rule = await this.finder.find(named);
    if (rule !== named) this.names.set(rule, named);
    return rule;
  }

  async edit(edit: Edit): Promise<void> {
    await this.source.edit(edit.type === 'setRule' ? { ...edit, storedAs: this.names.get(edit.rule) } : edit);
    await this.settled();
  }

  undo(): Promise<void> {
    return this.source.undo();
  }

  redo(): Promise<void> {
    return this.source.redo();
  }

  save(): Promise<void> {
    return this.source.save();
  }

  /** Whether there is a rule to run. If there was none, it looks once more, since not every new file is reported. */
  async hasRule(): Promise<boolean> {
    if (this.trouble) this.lookAgain();
    await this.settled();
    return !this.trouble;
  }

  /** A pattern is about to be imported, and its rule file may lie in its folder. */
  noteImport(rule: Rule, folder: string | undefined): void {
    if (!takesRuleFile(rule)) return;
    this.ports.ruleFiles.noteImport(rule.name, folder);
    if (this.search?.named.name !== rule.name) return;
    this.endSearch();
    this.follow();
  }

  dispose(): void {
    this.stopListening();
    this.endSearch();
  }

  /** Settles once the rule has been looked for. */
  private async settled(): Promise<void> {
    for (let awaited: Promise<void> | undefined; awaited !== this.searching;) await (awaited = this.searching);
  }

  private lookAgain(): void {
    const { search } = this;
    if (!search) return;
    search.canceller?.abort();
    const { signal } = (search.canceller = newCanceller());
    const finish = (outcome: Outcome): void => {
      if (signal.aborted || (search.outcome && gistOf(search.outcome) === gistOf(outcome))) return;
      search.outcome = outcome;
      this.showSource();
    };
    this.searching = this.finder.find(search.named, signal).then(
      (rule) => finish({ rule }),
      (error: unknown) => finish({ error }),
    );
  }

  private follow(): void {
    const named = draftIn(this.source.contents)?.rule;
    if (named && !(this.search && sameRule(this.search.named, named))) {
      this.endSearch();
      if (takesRuleFile(named)) {
        const changed = (file?: string): unknown => (!file || isFileOfRule(file, named.name)) && this.lookAgain();
        this.search = { named, stopWatching: this.ports.ruleFiles.watch(named.name, changed) };
        this.lookAgain();
      }
    }
    this.showSource();
  }

  private endSearch(): void {
    this.search?.canceller?.abort();
    this.search?.stopWatching();
    this.search = undefined;
    this.searching = Promise.resolve();
  }

  private showSource(): void {
    const { contents } = this.source;
    const { search } = this;
    this.currentTrouble = undefined;
    if (contents.kind !== 'ready' || !search) return this.show(contents);
    // The first position that a board sees is the one that it resumes a run from.
    if (!search.outcome && this.contents.kind === 'loading') return;
    const notices = contents === this.shownSource ? [] : contents.notices;
    this.shownSource = contents;
    this.show({ kind: 'ready', draft: this.ruled(contents.draft, search), notices });
  }

  private ruled(draft: Draft, { named, outcome }: Search): Draft {
    try {
      if (!outcome) return draft;
      if ('error' in outcome) throw outcome.error;
      if (outcome.rule !== named) this.names.set(outcome.rule, named);
      return underFoundRule(draft, outcome.rule);
    } catch (error) {
      const fault =
        error instanceof RuleFileError ? { address: error.file.address, problem: problemOf(error) } : undefined;
      this.currentTrouble = { message: messageOf(error), isMissing: error instanceof MissingRuleError, fault };
      // A built-in rule must not run in the place of the user's faulty one.
      return { ...draft, rule: { family: 'missing', name: named.name, states: MAX_STATES } };
    }
  }
}
