// Reads the last commit from a repository's own files. No program runs, so it works where git is absent or not trusted.
import { strFromU8 } from 'fflate/browser';
import { UserError } from '../common/errors';
import { damaged, idOf, type StoredObject, unpackObject } from './objects';
import { Pack, type PartedFile } from './Pack';

/** A file system whose paths have forward slashes, and begin with one. */
export interface GitFiles {
  /** Undefined if there is no such file, or if it is a folder. */
  read(path: string): Promise<Uint8Array | undefined>;
  open(path: string): Promise<PartedFile>;
  /** Empty if there is no such folder. */
  list(folder: string): Promise<string[]>;
}

export interface CommittedFile {
  /** Equal for equal contents. */
  readonly id: string;
  readonly load: () => Promise<StoredObject>;
}

const ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;
/** Git's own limits, which also end a circle. */
const [MAX_REF_DEPTH, MAX_ALTERNATE_DEPTH, MAX_DELTAS] = [5, 5, 4095];
const [FOLDER_MODE, LINK_MODE] = ['40000', '120000'];

/** `path` may be absolute, also as Windows spells that. */
function resolve(folder: string, path: string): string {
  const spelt = /^[a-z]:[\\/]/i.test(path) ? `/${path.replaceAll('\\', '/')}` : path;
  const parts: string[] = [];
  for (const part of (spelt.startsWith('/') ? spelt : `${folder}/${spelt}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

async function readText(files: GitFiles, path: string): Promise<string | undefined> {
  const bytes = await files.read(path);
  return bytes && strFromU8(bytes).trim();
}

export class Repository {
  private objectFolders?: Promise<string[]>;
  private packs?: Promise<Pack[]>;

  private constructor(
    private readonly files: GitFiles,
    /** The top of the working tree. */
    private readonly root: string,
    /** It holds HEAD. */
    readonly folder: string,
    /** It holds the branches and the objects, and differs from `folder` in a linked working tree. */
    private readonly shared: string,
  ) {}

  /** The nearest repository above a file. It keeps what it reads, so ask again to see a later commit. */
  static async around(files: GitFiles, file: string): Promise<Repository | undefined> {
    for (let root = file; root !== '/';) {
      root = resolve(root, '..');
      const link = /^gitdir: (.+)/.exec((await readText(files, resolve(root, '.git'))) ?? '')?.[1];
      const folder = resolve(root, link ?? '.git');
      if (await files.read(`${folder}/HEAD`)) {
        const shared = resolve(folder, (await readText(files, `${folder}/commondir`)) ?? '.');
        return new Repository(files, root, folder, shared);
      }
      if (link) throw new UserError(`the repository at ${folder} cannot be reached`, { code: 'fileSystem' });
    }
    return undefined;
  }

  /** Its id, unless the branch has no commit yet. */
  async lastCommit(): Promise<string | undefined> {
    let value = await readText(this.files, `${this.folder}/HEAD`);
    for (let depth = 0; value !== undefined && !ID.test(value); depth++) {
      const name = /^ref: *(refs\/.+)$/.exec(value)?.[1];
      if (!name || name.includes('..') || depth === MAX_REF_DEPTH) throw damaged();
      if (name === 'refs/heads/.invalid')
        throw new UserError('the repository keeps its branches in a reftable, which only git can read');
      value = (await readText(this.files, `${this.shared}/${name}`)) ?? (await this.packedRef(name));
    }
    return value;
  }

  /** Nothing if the commit does not have the file. */
  async fileIn(commit: string, file: string): Promise<CommittedFile | undefined> {
    const header = strFromU8(unpackObject(await this.stored(commit)).subarray(0, 100), true);
    let entry = { mode: FOLDER_MODE, id: /^tree (\w+)\n/.exec(header)?.[1] ?? '' };
    if (!ID.test(entry.id)) throw damaged();
    for (const name of file.slice(this.root.length).split('/').filter(Boolean)) {
      const next = entry.mode === FOLDER_MODE ? await this.entryOf(entry.id, name) : undefined;
      if (!next) return undefined;
      if (next.mode === LINK_MODE) throw new UserError(`the commit holds ${name} as a symbolic link`);
      entry = next;
    }
    const { mode, id } = entry;
    return mode.startsWith('100') ? { id, load: () => this.stored(id) } : undefined;
  }

  private async packedRef(name: string): Promise<string | undefined> {
    const lines = (await readText(this.files, `${this.shared}/packed-refs`))?.split('\n');
    return lines?.find((line) => line.endsWith(` ${name}`))?.split(' ')[0];
  }

  /** A tree is a list of a mode, a space, a name, a zero and an id. */
  private async entryOf(tree: string, name: string): Promise<{ mode: string; id: string } | undefined> {
    const bytes = unpackObject(await this.stored(tree));
    // macOS may spell an accent in two parts where git has one.
    const wanted = name.normalize();
    for (let at = 0; at < bytes.length;) {
      const [space, zero] = [bytes.indexOf(32, at), bytes.indexOf(0, at)];
      if (space < 0 || zero < space) throw damaged();
      const end = zero + 1 + tree.length / 2;
      if (strFromU8(bytes.subarray(space + 1, zero)).normalize() === wanted)
        return { mode: strFromU8(bytes.subarray(at, space)), id: idOf(bytes.subarray(zero + 1, end)) };
      at = end;
    }
    return undefined;
  }

  private async stored(id: string, deltas: Uint8Array[] = []): Promise<StoredObject> {
    const folders = await (this.objectFolders ??= this.withAlternates(`${this.shared}/objects`, 0));
    for (const folder of folders) {
      const base = await this.files.read(`${folder}/${id.slice(0, 2)}/${id.slice(2)}`);
      if (base) return { base, isLoose: true, deltas };
    }
    for (const pack of await (this.packs ??= this.openPacks(folders, id.length / 2))) {
      for (let offset = pack.find(id); offset !== undefined;) {
        const { deflated, base } = await pack.entryAt(offset);
        if (base === undefined) return { base: deflated, isLoose: false, deltas };
        if (deltas.unshift(deflated) > MAX_DELTAS) throw damaged();
        if (typeof base === 'string') return this.stored(base, deltas);
        offset = base;
      }
    }
    throw new UserError(`the repository lacks the object ${id.slice(0, 7)}, as a partial clone may`);
  }

  /** A clone may borrow the objects of another. */
  private async withAlternates(folder: string, depth: number): Promise<string[]> {
    const text = depth < MAX_ALTERNATE_DEPTH ? await readText(this.files, `${folder}/info/alternates`) : undefined;
    const others = text?.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#')) ?? [];
    const found = await Promise.all(others.map((other) => this.withAlternates(resolve(folder, other), depth + 1)));
    return [folder, ...found.flat()];
  }

  private async openPacks(folders: readonly string[], idLength: number): Promise<Pack[]> {
    const packs: Pack[] = [];
    for (const folder of folders) {
      for (const name of await this.files.list(`${folder}/pack`)) {
        const path = `${folder}/pack/${name}`;
        const index = name.endsWith('.idx') && (await this.files.read(path));
        if (index) packs.push(new Pack(index, idLength, () => this.files.open(path.replace(/idx$/, 'pack'))));
      }
    }
    return packs;
  }
}
