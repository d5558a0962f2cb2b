import type { Problem } from '../../src/core/common/errors';
import type { RulePlace } from '../../src/core/life/rules/files/findRuleFiles';
import type { RuleFilePorts } from '../../src/core/life/session/ports';

/** Rule files in the folders `beside`, `given` and `golly`, and in the one that a pattern was imported from. */
export class FakeRuleFiles implements RuleFilePorts {
  readonly opened: string[] = [];
  readonly watchers = new Set<(fileName?: string) => void>();
  private readonly texts = new Map<string, string>();
  private imported: string[] = [];

  /** Without a text, it deletes the file. */
  save(path: string, text?: string): void {
    if (text === undefined) this.texts.delete(path);
    else this.texts.set(path, text);
    for (const changed of this.watchers) changed(path.split('/')[1]);
  }

  placesFor(): RulePlace[] {
    return ['beside', ...this.imported, 'given', 'golly'].map((folder) => ({
      title: folder,
      isGollys: folder === 'golly',
      read: async (fileName) => {
        const path = `${folder}/${fileName}`;
        const text = this.texts.get(path);
        return text === undefined ? undefined : { path, address: path, text };
      },
    }));
  }

  watch(_name: string, changed: (fileName?: string) => void): () => void {
    this.watchers.add(changed);
    return () => this.watchers.delete(changed);
  }

  noteImport(_name: string, folder: string | undefined): void {
    this.imported = folder ? [folder] : [];
  }

  async open(address: string, { place }: Problem): Promise<void> {
    this.opened.push(`${address}:${place?.line}`);
  }

  async openSetting(): Promise<void> {
    this.opened.push('the setting');
  }
}
