import { Checker } from './Checker';
import type { Entry, FileRecord } from './entry';
import { FolderTree } from './FolderTree';
import { Identifier } from './Identifier';
import type { GalleryPorts, Root } from './ports';
import { Reader } from './Reader';
import type { RecordCache } from './RecordCache';
import { Sketchbook } from './Sketchbook';

/** One save, or one checkout, is reported many times. */
const GATHER_CHANGES_MS = 150;

/** Someone who looks at the catalogue. It does only the work that one of them wants. */
export interface Visitor {
  readonly maxFolders: number;
  /** How much it wants to know of the files that are out of view. */
  readonly wants: 'names' | 'contents' | 'behaviour';
  readonly inView: readonly Entry[];
  changed(): void;
}

let lastRevision = 0;

/** Puts "p9" before "p10", and a folder's files together. A collator would be many times slower. */
function sortKeyOf(path: string): string {
  return path
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(8, '0'))
    .replaceAll('/', '\u0001')
    .replaceAll('.', '\u0002');
}

function isSameContent(a: FileRecord | undefined, b: FileRecord): boolean {
  return a?.summary === b.summary && a?.problem === b.problem && a?.ruleDigest === b.ruleDigest;
}

/** The pattern files under some folders, and what is known of each. It follows the disk. */
export class Catalogue {
  readonly tree: FolderTree;
  readonly reader: Reader;
  readonly sketches: Sketchbook;
  private readonly checker: Checker;
  private readonly identifier: Identifier;
  private readonly byAddress = new Map<string, Entry>();
  private readonly visitors = new Set<Visitor>();
  private readonly stops: (() => void)[];
  private sorted?: Entry[];
  private cancelGathering?: () => void;
  private hasPruned = false;

  constructor(
    private readonly ports: GalleryPorts,
    private readonly roots: readonly Root[],
    private readonly cache: RecordCache,
  ) {
    this.reader = new Reader(ports);
    this.sketches = new Sketchbook(this.reader, () => this.changed());
    this.checker = new Checker(ports.disk, this.reader, cache, (checked) =>
      checked ? this.checked(checked.entry, checked.record) : this.changed(),
    );
    this.identifier = new Identifier(ports, this.reader, (entry, record, isLasting) => {
      entry.record = record;
      if (isLasting) cache.set(entry.address, record);
      this.identifier.add(entry);
      this.changed();
    });
    this.tree = new FolderTree(ports.disk, roots, {
      added: (address, path) => this.add(address, path),
      removed: (address) => this.remove(address),
      changed: () => this.changed(),
    });
    this.stops = [
      ...roots.map((root) => ports.disk.watch(root.address, (address, how) => this.diskChanged(address, how))),
      ports.rules.watch(() => this.rulesChanged()),
    ];
  }

  /** In the order of their paths. */
  get entries(): readonly Entry[] {
    const order = (a: Entry, b: Entry): number => (a.sortKey < b.sortKey ? -1 : Number(a.sortKey > b.sortKey));
    return (this.sorted ??= [...this.byAddress.values()].sort(order));
  }

  get isReading(): boolean {
    return this.checker.isUnfinished;
  }

  get isVisited(): boolean {
    return this.visitors.size > 0;
  }

  find(address: string): Entry | undefined {
    return this.byAddress.get(address);
  }

  enter(visitor: Visitor): void {
    this.visitors.add(visitor);
    this.proceed();
  }

  leave(visitor: Visitor): void {
    this.visitors.delete(visitor);
    this.proceed();
    void this.cache.save();
  }

  /** Compares everything with the disk again, for a place whose changes are not reported. */
  refresh(): void {
    this.tree.relist();
    this.reader.forgetRules();
    for (const entry of this.byAddress.values()) this.recheck(entry);
    this.changed();
  }

  /** Starts whatever work is wanted now. */
  proceed(): void {
    const visitors = [...this.visitors];
    const inView = visitors.flatMap((visitor) => visitor.inView);
    const wants = visitors.map((visitor) => visitor.wants);
    if (!this.cancelGathering) this.tree.listUpTo(Math.max(0, ...visitors.map(({ maxFolders }) => maxFolders)));
    this.sketches.proceed(inView);
    // Pictures that someone is waiting for come before all work in the background.
    const isFree = !this.sketches.isBusy;
    this.checker.proceed(inView, isFree && wants.some((wanted) => wanted !== 'names'));
    if (!wants.includes('behaviour')) this.identifier.stop();
    else if (isFree) this.identifier.proceed(inView, !this.isReading && !this.tree.isListing);
  }

  dispose(): void {
    this.visitors.clear();
    this.cancelGathering?.();
    this.tree.listUpTo(0);
    this.identifier.dispose();
    this.reader.dispose();
    for (const stop of this.stops) stop();
  }

  private changed(): void {
    this.proceed();
    for (const visitor of this.visitors) visitor.changed();
  }

  private add(address: string, path: string): void {
    if (this.byAddress.has(address)) return;
    const entry = {
      address,
      path: path.normalize(),
      sortKey: sortKeyOf(path),
      isChecked: false,
      revision: ++lastRevision,
    };
    this.byAddress.set(address, entry);
    this.sorted = undefined;
    this.checker.add(entry);
  }

  private remove(address: string): void {
    const entry = this.byAddress.get(address);
    if (!entry) return;
    this.byAddress.delete(address);
    this.sorted = undefined;
    this.checker.remove(entry);
    this.identifier.remove(entry);
    this.cache.delete(address);
  }

  private recheck(entry: Entry, hasChanged = false): void {
    entry.isChecked = false;
    this.identifier.remove(entry);
    this.checker.add(entry, hasChanged);
  }

  private checked(entry: Entry, record: FileRecord): void {
    if (!isSameContent(entry.record, record)) entry.revision = ++lastRevision;
    entry.record = record;
    entry.isChecked = true;
    this.identifier.add(entry);
    if (this.tree.isComplete && !this.hasPruned) {
      this.hasPruned = true;
      const isOurs = (address: string): boolean => this.roots.some((root) => address.startsWith(`${root.address}/`));
      this.cache.prune((address) => isOurs(address) && !this.byAddress.has(address));
    }
    this.changed();
  }

  private diskChanged(address: string, how: 'contents' | 'presence'): void {
    const entry = this.byAddress.get(address);
    if (entry) this.recheck(entry, true);
    else if (how === 'contents') return;
    else if (this.tree.has(address)) {
      for (const inside of this.byAddress.values()) if (inside.address.startsWith(`${address}/`)) this.recheck(inside);
    }
    if (how === 'presence') this.tree.noteChange(address);
    this.gather();
  }

  private rulesChanged(): void {
    this.reader.forgetRules();
    for (const entry of this.byAddress.values()) if (entry.record?.summary?.takesRuleFile) this.recheck(entry);
    this.gather();
  }

  private gather(): void {
    this.cancelGathering ??= this.ports.clock.after(GATHER_CHANGES_MS, () => {
      this.cancelGathering = undefined;
      this.changed();
    });
  }
}
