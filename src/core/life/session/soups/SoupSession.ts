import { attempt, messageOf, problemOf } from '../../../common/errors';
import { Queue } from '../../../common/Queue';
import { counted, sentence } from '../../../common/words';
import { LIFE } from '../../rules/lifeLike';
import { latticeOf } from '../../rules/rule';
import { continueSearch, ExplosiveRuleError } from '../../search/continueSearch';
import { differenceInPlan, type SearchPlan } from '../../search/plan';
import { soupsIn, spanOf } from '../../search/ranges';
import { EMPTY_TALLY } from '../../search/tally';
import { choiceOf, fileNameFor, ruleToSearch } from './choices';
import { findsSince, NO_FINDS } from './finds';
import type { Choice, SearchStatus, StoredSoupPage, ToSoups } from './messages';
import { objectToOpen, soupToOpen } from './opening';
import { PageTexts } from './PageTexts';
import type { Load, SoupPorts } from './ports';
import type { TimedSearch } from './SearchShelf';
import { Sitting } from './Sitting';

export const REPORT_MS = 500;
const OPENING = 'Running the soup again to find the place…';
/** Keeping a search copies it to a worker, so a large one waits a millisecond more for each row, up to the second figure. */
const [KEEP_MS, LONGEST_KEEP_MS] = [2000, 30_000];

/** The page of a soup search. It has one search at a time, which is running or paused. */
export class SoupSession {
  private readonly queue = new Queue();
  /** For all but the search itself. */
  private readonly chores: ReturnType<SoupPorts['jobs']['withPool']>;
  private choice?: Choice;
  private paused?: TimedSearch;
  private sitting?: Sitting;
  private searchNumber = 0;
  private told = EMPTY_TALLY;
  private readonly texts: PageTexts;
  private keepAt = 0;
  private clicks = 0;
  private isVisible = true;
  private isDisposed = false;
  private cancelTick?: () => void;

  constructor(private readonly ports: SoupPorts) {
    this.chores = ports.jobs.withPool(ports.clock);
    this.texts = new PageTexts(ports.clock);
  }

  private get search(): TimedSearch | undefined {
    return this.sitting?.search ?? this.paused;
  }

  /** Carries on with the latest search under the rule, or else starts one. With no rule, any search will do, or Life. */
  searchUnder(ruleName?: string): Promise<void> {
    return this.inTurn(async () => {
      const fresh = { rule: ruleName ?? LIFE.name, symmetry: 'C1', seed: this.ports.newSeed() } as const;
      const plan = this.planOf(fresh);
      if (!plan || plan.rule.name === this.search?.plan.rule.name) return;
      const wanted = ruleName === undefined ? undefined : plan.rule.name;
      await this.turnTo((await this.ports.shelf.latestUnder(wanted, this.texts.warn)) ?? plan);
    });
  }

  restore({ choice, isPaused }: StoredSoupPage): Promise<void> {
    return this.inTurn(async () => {
      const plan = this.planOf(choice);
      if (plan) await this.turnTo(plan, isPaused);
    });
  }

  /** Never rejects: a failure is shown on the page. */
  handle(message: ToSoups): Promise<void> {
    switch (message.type) {
      case 'ready':
        return Promise.resolve(this.setVisible(true));
      case 'dismiss':
        return this.inTurn(() => this.texts.endWarning());
      case 'start':
        return this.inTurn(() => this.start(message.choice));
      case 'pause':
        return this.inTurn(() => this.pause());
      case 'resume':
        return this.inTurn(() => this.resume());
      // These wait for a dialog or a worker, and must not hold up Pause.
      case 'chooseEarlier':
        return this.reporting(this.chooseEarlier());
      case 'save':
        return this.reporting(this.save());
      case 'openObject':
        return this.open((search) => objectToOpen(search, message.apgcode, this.chores.jobs));
      case 'openSoup':
        return this.open((search) => soupToOpen(search, message.soup, message.apgcode, this.chores.jobs));
    }
  }

  /** A hidden page is sent nothing, and is told everything when it is back. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.told = EMPTY_TALLY;
    this.report();
  }

  settingsChanged(): Promise<void> {
    return this.inTurn(() => {
      if (!this.sitting || this.sitting.threads === this.ports.threads()) return;
      this.halt();
      this.resume();
    });
  }

  /** Stops the work at once. Resolves when the search is kept. */
  async dispose(): Promise<void> {
    this.isDisposed = true;
    this.halt();
    this.chores.pool.dispose();
    const failure = await this.keep();
    if (failure) this.ports.showFailure(failure);
  }

  private inTurn(work: () => void | Promise<void>): Promise<void> {
    return this.reporting(this.queue.add(() => (this.isDisposed ? undefined : work())));
  }

  private async reporting(work: Promise<void>): Promise<void> {
    await work.catch((error: unknown) => this.texts.warn(messageOf(error)));
    this.report();
  }

  /** Undefined if the rule is refused. Any search that is under way then goes on. */
  private planOf(choice: Choice): SearchPlan | undefined {
    this.choice ??= choice;
    try {
      const rule = ruleToSearch(choice.rule);
      this.texts.refuse(undefined);
      return { ...choice, rule };
    } catch (error) {
      if (problemOf(error).code !== 'badRule') throw error;
      this.texts.refuse(messageOf(error));
      return undefined;
    }
  }

  private async start(choice: Choice): Promise<void> {
    const plan = this.planOf(choice);
    if (!plan) return;
    const isSame = this.search && !differenceInPlan(plan, this.search.plan);
    await this.turnTo(isSame || plan.seed === '' ? { ...plan, seed: this.ports.newSeed() } : plan);
  }

  private async chooseEarlier(): Promise<void> {
    await this.keep();
    const chosen = await this.ports.chooseEarlier();
    if (!chosen) return;
    await this.inTurn(() => {
      const isOpen = this.search && !differenceInPlan(chosen.plan, this.search.plan);
      return isOpen ? this.resume() : this.turnTo(chosen.plan);
    });
  }

  private async turnTo(plan: SearchPlan, staysPaused = false): Promise<void> {
    this.halt();
    const left = soupsIn(this.paused?.tally.ranges ?? []);
    const failure = await this.keep();
    if (failure !== undefined) {
      const question = `Give up the search of ${counted(left, 'soup')}?`;
      const detail = `${sentence(failure)} To save it elsewhere, cancel and choose Save.`;
      if (!(await this.ports.confirm(question, detail, 'Give Up'))) return;
    }
    const search = await this.ports.shelf.take(plan, this.texts.warn);
    [this.paused, this.choice, this.told] = [search, choiceOf(plan), EMPTY_TALLY];
    this.searchNumber++;
    if (!staysPaused) this.resume();
    const done = soupsIn(search.tally.ranges);
    const remarks = [
      done > 0 && !staysPaused && `Carried on after ${counted(done, 'soup')}.`,
      left > 0 && !failure && `The search before, of ${counted(left, 'soup')}, is kept under Earlier searches.`,
    ];
    this.texts.refuse(undefined);
    this.texts.remark(remarks.filter(Boolean).join(' '));
  }

  private resume(): void {
    if (!this.paused || this.isDisposed) return;
    const sitting = new Sitting(this.paused, this.ports.threads(), this.ports);
    [this.sitting, this.paused] = [sitting, undefined];
    this.texts.remark(undefined);
    this.texts.endWarning('searching');
    this.keepAt = this.ports.clock.now() + KEEP_MS;
    this.cancelTick = this.ports.clock.after(REPORT_MS, () => this.tick(sitting));
    sitting.run().catch((error: unknown) => this.reporting(this.fail(error)));
  }

  private async fail(error: unknown): Promise<void> {
    this.halt();
    if (error instanceof ExplosiveRuleError) {
      this.paused = undefined;
      this.texts.refuse(error.message);
    } else this.texts.warn(`the search has stopped: ${messageOf(error)}`, 'searching');
    await this.keep();
  }

  private halt(): void {
    this.cancelTick?.();
    this.sitting?.stop();
    [this.paused, this.sitting] = [this.search, undefined];
  }

  private async pause(): Promise<void> {
    this.halt();
    this.texts.remark(undefined);
    // The page says Paused only once a reload would lose nothing.
    await this.keep();
  }

  /** Gives the reason if it fails. */
  private async keep(): Promise<string | undefined> {
    if (!this.search?.tally.ranges.length) return undefined;
    const failure = await this.ports.shelf.keep(this.search).then(() => undefined, messageOf);
    if (failure) this.texts.warn(failure, 'keeping');
    else this.texts.endWarning('keeping');
    return failure;
  }

  private tick(sitting: Sitting): void {
    const { clock } = this.ports;
    this.cancelTick = clock.after(REPORT_MS, () => this.tick(sitting));
    this.report();
    if (clock.now() < this.keepAt) return;
    const { objects, unsolved } = sitting.search.tally;
    const wait = Math.min(KEEP_MS + objects.size + unsolved.length, LONGEST_KEEP_MS);
    this.keepAt = Infinity;
    void this.keep().then(() => (this.keepAt = clock.now() + wait));
  }

  private async save(): Promise<void> {
    const { search } = this;
    if (!search?.tally.ranges.length) return this.texts.remark('No soup has been searched yet.');
    const file = await this.ports.chooseFile(fileNameFor(search.plan));
    if (!file) return;
    const latest = this.search?.plan === search.plan ? this.search : search;
    const { jobs } = this.chores;
    // Threads leave gaps. With those filled, the file is the one that `life search` gives for as many soups.
    const wanted = { first: 0, end: spanOf(latest.tally.ranges).end };
    const whole = await continueSearch(
      { ...latest, wanted },
      { searchers: [(batch) => jobs.run('searchBatch', batch)] },
    );
    if (this.paused === latest) this.paused = { ...latest, tally: whole.tally };
    await attempt(`save ${file.name}`, async () => file.write(await jobs.run('writeSearch', whole)));
    this.texts.remark(`Saved ${counted(wanted.end, 'soup')} in ${file.name}.`);
  }

  /** Of several quick clicks, the last one counts. */
  private open(prepare: (search: TimedSearch) => Promise<Load | undefined>): Promise<void> {
    const [{ search }, click] = [this, ++this.clicks];
    if (!search) return Promise.resolve();
    const show = async (): Promise<void> => {
      const cancelTimer = this.ports.clock.after(REPORT_MS, () => {
        this.texts.remark(OPENING);
        this.report();
      });
      const load = await prepare(search).finally(() => {
        cancelTimer();
        if (this.texts.current.remark === OPENING) this.texts.remark(undefined);
      });
      if (load && click === this.clicks && !this.isDisposed) await this.ports.showOnBoard(load);
    };
    return this.reporting(attempt('open it', show));
  }

  private report(): void {
    const { search, sitting, choice, searchNumber } = this;
    if (!choice || !this.isVisible || this.isDisposed) return;
    const soups = soupsIn(search?.tally.ranges ?? []);
    const status: SearchStatus = {
      ...this.texts.current,
      phase: !search ? 'none' : !sitting ? 'paused' : soups > 0 ? 'running' : 'trying',
      choice,
      isHexagonal: search !== undefined && latticeOf(search.plan.rule) === 'hexagonal',
      soups,
      seconds: search?.seconds ?? 0,
      rate: sitting?.rate,
      threads: sitting?.threads ?? 0,
    };
    const finds = search ? findsSince(this.told, search.tally, search.plan.rule) : NO_FINDS;
    this.told = search?.tally ?? EMPTY_TALLY;
    this.ports.send({ searchNumber, status, finds });
  }
}
