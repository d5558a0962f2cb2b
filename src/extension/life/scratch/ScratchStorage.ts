import * as vscode from 'vscode';
import { attempt, messageOf } from '../../../core/common/errors';
import { Queue } from '../../../core/common/Queue';
import type { Draft } from '../../../core/life/pattern/draft';
import type { ScratchSlot } from '../../../core/life/session/documents/ScratchDocument';
import { showFailure } from '../dialogs';
import type { Services } from '../services';

/** Keeps the scratch panel's patterns as `.life` files in the extension's storage folder. */
export class ScratchStorage {
  private readonly turns = new Queue();
  /** Only the latest pattern of a slot is written, however fast the edits come. */
  private readonly pending = new Map<ScratchSlot, Draft | undefined>();

  constructor(
    private readonly folder: vscode.Uri,
    private readonly services: Services,
  ) {}

  read(slot: ScratchSlot): Promise<Draft | undefined> {
    return this.turns.add(async () => {
      const uri = this.uriOf(slot);
      const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => undefined);
      if (!(bytes instanceof Uint8Array)) return undefined;
      try {
        return (await this.services.jobs.run('readText', new TextDecoder().decode(bytes))).draft;
      } catch (error) {
        // The next drawing would overwrite it.
        const aside = vscode.Uri.joinPath(this.folder, `damaged-${Date.now()}.life`);
        await vscode.workspace.fs.rename(uri, aside);
        showFailure(`cannot read the last drawing, which is now kept as ${aside.path}: ${messageOf(error)}`);
        return undefined;
      }
    });
  }

  write(slot: ScratchSlot, draft: Draft | undefined): void {
    const queued = this.pending.has(slot);
    this.pending.set(slot, draft);
    if (!queued)
      this.turns.add(() => attempt('keep the drawing for next time', () => this.flush(slot))).catch(showFailure);
  }

  private async flush(slot: ScratchSlot): Promise<void> {
    const draft = this.pending.get(slot);
    this.pending.delete(slot);
    const uri = this.uriOf(slot);
    if (!draft) return vscode.workspace.fs.delete(uri).then(undefined, () => undefined);
    await vscode.workspace.fs.createDirectory(this.folder);
    await this.services.platform.replaceFile(uri, await this.services.jobs.run('backUp', draft));
  }

  private uriOf(slot: ScratchSlot): vscode.Uri {
    return vscode.Uri.joinPath(this.folder, `${slot}.life`);
  }
}
