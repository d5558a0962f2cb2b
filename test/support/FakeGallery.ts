// The real gallery and its real tasks, over a disk in memory and a clock that a test moves.
import assert from 'node:assert/strict';
import { Catalogues } from '../../src/core/life/gallery/Catalogues';
import { GallerySession } from '../../src/core/life/gallery/GallerySession';
import { type Listing, type Look, withSketches } from '../../src/core/life/gallery/listing';
import type { FromGallery } from '../../src/core/life/gallery/messages';
import type { Child, Disk, GalleryPorts } from '../../src/core/life/gallery/ports';
import { type FileInput, serveTasks, type TaskName } from '../../src/core/life/gallery/tasks';
import { FakeClock } from './FakeClock';
import { FakeRuleFiles } from './FakeRuleFiles';

export const ROOTS = [{ address: 'w', prefix: '' }];

export const SAMPLES = {
  'glider.rle': '#N Glider\n#O Richard Guy\n#C The smallest ship.\nx = 3, y = 3\nbo$2bo$3o!',
  'blinker.cells': '!Name: Blinker\n!It is no c/4 ship.\nOOO\n',
  'block.rle': 'x = 2, y = 2, rule = B36/S23\n2o$2o!',
  'ships/lwss.rle': 'x = 5, y = 4\nbo2bo$o$o3bo$4o!',
};

/** Everything is under the folder `w`. */
export class FakeDisk implements Disk {
  readonly reads: string[] = [];
  readonly listings: string[] = [];
  readonly watchers = new Set<Parameters<Disk['watch']>[1]>();
  /** From the address of a link to that of its folder. */
  readonly links = new Map<string, string>();
  readonly locked = new Set<string>();
  private readonly files = new Map<string, { text: string; modified: number }>();
  private time = 0;

  write(path: string, text: string, modified = ++this.time): void {
    this.files.set(`w/${path}`, { text, modified });
  }

  /** Without a new path, it deletes the file or folder. */
  move(path: string, newPath?: string): void {
    for (const [address, file] of [...this.files]) {
      if (!`${address}/`.startsWith(`w/${path}/`)) continue;
      this.files.delete(address);
      if (newPath) this.files.set(address.replace(`w/${path}`, `w/${newPath}`), file);
    }
  }

  report(how: 'contents' | 'presence', ...paths: string[]): void {
    for (const path of paths) for (const changed of this.watchers) changed(`w/${path}`, how);
  }

  async list(folder: string): Promise<Child[]> {
    this.listings.push(folder);
    const start = `${this.real(folder)}/`;
    const inside = [...this.files.keys(), ...this.links.keys()].filter((address) => address.startsWith(start));
    return [...new Set(inside.map((address) => address.slice(start.length).split('/')[0]))].map((name) => ({
      name,
      address: `${folder}/${name}`,
      isFolder: !this.files.has(start + name),
      isLink: this.links.has(start + name),
    }));
  }

  async stat(address: string) {
    const file = this.files.get(this.real(address));
    return { created: 0, modified: file?.modified ?? 0, bytes: file?.text.length ?? 0 };
  }

  async read(address: string): Promise<Uint8Array> {
    this.reads.push(address);
    const file = this.files.get(this.real(address));
    if (!file) throw Object.assign(new Error(address), { code: 'FileNotFound' });
    return new TextEncoder().encode(file.text);
  }

  watch(_folder: string, changed: Parameters<Disk['watch']>[1]): () => void {
    this.watchers.add(changed);
    return () => this.watchers.delete(changed);
  }

  private real(address: string): string {
    if (this.locked.has(address)) throw Object.assign(new Error(address), { code: 'NoPermissions' });
    return address.split('/').reduce((folder, name) => this.links.get(`${folder}/${name}`) ?? `${folder}/${name}`);
  }
}

/** What outlives a window. */
export class FakeMachine {
  readonly disk = new FakeDisk();
  readonly clock = new FakeClock();
  readonly ruleFiles = new FakeRuleFiles();
  readonly workers: { ended: boolean }[] = [];
  readonly tasks: TaskName[] = [];
  cache?: string;
  build = 'first';
  /** A worker never comes back from a task for which this holds. */
  hangs: (task: TaskName, text: string) => boolean = () => false;

  constructor(files: Record<string, string> = SAMPLES) {
    for (const [path, text] of Object.entries(files)) this.disk.write(path, text);
  }

  newWindow(): Catalogues {
    return new Catalogues({
      disk: this.disk,
      cache: {
        build: async () => this.build,
        read: async () => this.cache ?? assert.fail('There is no cache'),
        write: async (text) => void (this.cache = text),
      },
      rules: {
        places: () => () => this.ruleFiles.placesFor(),
        watch: (changed) => this.ruleFiles.watch('', changed),
      },
      startWorker: this.startWorker,
      clock: this.clock,
      maxMemoryMb: () => 256,
    });
  }

  /** Lets work and time go on, 50 ms at a turn. */
  async until(holds: () => unknown): Promise<void> {
    for (let turn = 0; !holds(); turn++) {
      assert.ok(turn < 20_000, `Never came true: ${String(holds)}`);
      await this.pass(50);
    }
  }

  async pass(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= 50) {
      await new Promise(setImmediate);
      this.clock.pass(50);
    }
  }

  private readonly startWorker: GalleryPorts['startWorker'] = (listener) => {
    const worker = { ended: false };
    const serve = serveTasks((event) => listener.receive(structuredClone(event)));
    this.workers.push(worker);
    return {
      send: (request) => {
        this.tasks.push(request.name);
        if (this.hangs(request.name, new TextDecoder().decode((request.input as FileInput | undefined)?.bytes))) return;
        void Promise.resolve(structuredClone(request)).then((copy) => worker.ended || serve(copy));
      },
      end: () => (worker.ended = true),
    };
  };
}

/** A gallery in a new window, with a page that looks at its first 20 cards. */
export class TestGallery {
  readonly session: GallerySession;
  readonly messages: FromGallery[] = [];
  readonly opened: string[] = [];
  listing!: Listing;
  private looking: Look = { query: '', first: 0, count: 20, isPaused: false };

  constructor(
    readonly machine = new FakeMachine(),
    look: Partial<Look> = {},
  ) {
    this.session = new GallerySession(machine.newWindow(), { title: 'w' }, ROOTS, {
      send: (message) => {
        this.messages.push(message);
        if (message.type === 'listing') this.listing = withSketches(message.listing, this.listing);
      },
      open: (address) => this.opened.push(address),
    });
    this.look(look);
  }

  get paths(): string[] {
    return this.listing.cards.map(({ path }) => path);
  }

  card(path: string) {
    return this.listing.cards.find((card) => card.path === path) ?? assert.fail(`No card for ${path}`);
  }

  last<Type extends FromGallery['type']>(type: Type): Extract<FromGallery, { type: Type }> | undefined {
    return this.messages.findLast((message) => message.type === type) as never;
  }

  look(changes: Partial<Look>): void {
    this.looking = { ...this.looking, ...changes };
    this.session.handle({ type: 'look', look: this.looking });
  }

  search(query: string): string[] {
    this.look({ query });
    return this.paths;
  }

  async finished(): Promise<this> {
    await this.machine.pass(600);
    await this.machine.until(() => !this.listing.progress.isListing && this.listing.progress.unidentified === 0);
    await this.machine.pass(600);
    return this;
  }

  async close(): Promise<void> {
    this.session.dispose();
    await this.machine.pass(200);
  }
}
