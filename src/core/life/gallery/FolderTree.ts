import { fileError } from '../../common/fileErrors';
import type { Child, Disk, Root } from './ports';

const PATTERN_FILE = /\.(life|rle|cells|lif|mc|mcl)(\.gz)?$/i;
const SKIPPED = new Set(['.git', '.hg', '.svn', 'node_modules']);
const FOLDERS_AT_ONCE = 8;
/** Ends a circle of links even on a file system whose times do not show it. */
const MAX_LINKS_IN_PATH = 4;

interface Folder {
  readonly address: string;
  /** Empty, or with a slash at its end. */
  readonly path: string;
  readonly links: number;
  /** The addresses of its pattern files and folders. */
  children: ReadonlySet<string>;
  signature?: string;
  problem?: string;
}

export interface TreeListener {
  added(address: string, path: string): void;
  removed(address: string): void;
  /** A folder has been listed. */
  changed(): void;
}

/** Finds the pattern files under some folders, from the top down, and lists a folder again when told to. */
export class FolderTree {
  private readonly folders = new Map<string, Folder>();
  private readonly waiting = new Set<Folder>();
  /** These go last, so that a file which is also there without a link is found under its own path. */
  private readonly waitingLinks = new Set<Folder>();
  private readonly listing = new Set<Folder>();
  private readonly bySignature = new Map<string, Folder>();
  private readonly listed = new Set<Folder>();
  private limit = 0;

  constructor(
    private readonly disk: Disk,
    roots: readonly Root[],
    private readonly listener: TreeListener,
  ) {
    for (const { address, prefix } of roots) this.add(address, prefix, 0);
  }

  get isListing(): boolean {
    return this.listing.size > 0;
  }

  get isComplete(): boolean {
    return this.listing.size + this.waiting.size + this.waitingLinks.size === 0;
  }

  get listedCount(): number {
    return this.listed.size;
  }

  /** Each is a clause. */
  get problems(): string[] {
    return [...this.listed].flatMap(({ problem }) => problem ?? []);
  }

  has(address: string): boolean {
    return this.folders.has(address);
  }

  /** Goes on until this many folders have been listed. */
  listUpTo(limit: number): void {
    this.limit = limit;
    this.proceed();
  }

  /** Something at this address has come or gone. */
  noteChange(address: string): void {
    // A folder may have been replaced whole, and a watcher then tells nothing of what is inside.
    if (this.folders.has(address)) this.relist((folder) => `${folder.address}/`.startsWith(`${address}/`));
    // A watcher may tell of a file alone, and not of the new folders above it.
    for (let end = address.lastIndexOf('/'); end > 0; end = address.lastIndexOf('/', end - 1)) {
      if (SKIPPED.has(address.slice(end + 1).split('/')[0])) break;
      const parent = this.folders.get(address.slice(0, end)) ?? this.folders.get(address.slice(0, end + 1));
      if (!parent) continue;
      this.queue(parent);
      break;
    }
  }

  /** Takes effect at the next `listUpTo`, as `noteChange` does. */
  relist(wanted: (folder: { readonly address: string }) => boolean = () => true): void {
    for (const folder of this.folders.values()) if (wanted(folder)) this.queue(folder);
  }

  private add(address: string, path: string, links: number): void {
    const folder = { address, path, links, children: new Set<string>() };
    this.folders.set(address, folder);
    this.queue(folder);
  }

  private queue(folder: Folder): void {
    (folder.links > 0 ? this.waitingLinks : this.waiting).add(folder);
  }

  private proceed(): void {
    if (this.limit === 0) return;
    const plainOnesRemain = this.waiting.size > 0 || [...this.listing].some(({ links }) => links === 0);
    const queue = plainOnesRemain ? this.waiting : this.waitingLinks;
    for (const folder of queue) {
      if (this.listing.size >= FOLDERS_AT_ONCE) return;
      if (this.listing.has(folder) || (this.listed.size >= this.limit && !this.listed.has(folder))) continue;
      queue.delete(folder);
      void this.list(folder);
    }
  }

  private async list(folder: Folder): Promise<void> {
    this.listing.add(folder);
    this.listed.add(folder);
    let children: Child[] = [];
    try {
      const [all, { created, modified }] = await Promise.all([
        this.disk.list(folder.address, (name) => PATTERN_FILE.test(name)),
        this.disk.stat(folder.address),
      ]);
      children = all.filter(({ name, isFolder }) => (isFolder ? !SKIPPED.has(name) : PATTERN_FILE.test(name)));
      folder.problem = undefined;
      if (this.isRepeat(folder, [created, modified, ...children.map(({ name }) => name).sort()].join('/')))
        children = [];
    } catch (error) {
      folder.problem = `the folder${folder.path && ` ${folder.path.slice(0, -1)}`} cannot be read: ${fileError(error).message}`;
    }
    this.listing.delete(folder);
    if (this.folders.get(folder.address) === folder) this.update(folder, children);
    else this.unsign(folder);
    this.proceed();
    this.listener.changed();
  }

  /** VS Code cannot tell where a link leads, so a folder is recognised by its times and the names in it. */
  private isRepeat(folder: Folder, signature: string): boolean {
    this.unsign(folder);
    if (this.bySignature.has(signature)) return folder.links > 0;
    this.bySignature.set((folder.signature = signature), folder);
    return false;
  }

  private unsign(folder: Folder): void {
    if (folder.signature) this.bySignature.delete(folder.signature);
    folder.signature = undefined;
  }

  private update(folder: Folder, children: readonly Child[]): void {
    const before = folder.children;
    folder.children = new Set(children.map(({ address }) => address));
    for (const address of before) if (!folder.children.has(address)) this.remove(address);
    for (const { name, address, isFolder, isLink } of children) {
      if (before.has(address) && this.folders.has(address) === isFolder) continue;
      if (before.has(address)) this.remove(address);
      const links = folder.links + Number(isLink);
      if (!isFolder) this.listener.added(address, folder.path + name);
      else if (links <= MAX_LINKS_IN_PATH && !this.folders.has(address))
        this.add(address, `${folder.path}${name}/`, links);
    }
  }

  private remove(address: string): void {
    const folder = this.folders.get(address);
    if (!folder) return this.listener.removed(address);
    this.folders.delete(address);
    this.unsign(folder);
    for (const set of [this.waiting, this.waitingLinks, this.listed]) set.delete(folder);
    for (const child of folder.children) this.remove(child);
  }
}
