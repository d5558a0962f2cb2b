import assert from 'node:assert/strict';
import { ScratchStorage, type StorageFolder } from '../../src/core/life/session/documents/ScratchStorage';
import type { JobRunner } from '../../src/core/life/worker/JobRunner';

/** The extension's storage folder, which several windows may share. */
export class MemoryStorage implements StorageFolder {
  readonly files = new Map<string, { bytes: Uint8Array; changedAt: number }>();
  private count = 0;

  read = async (name: string) => this.files.get(name)?.bytes;
  write = async (name: string, bytes: Uint8Array) => void this.files.set(name, { bytes, changedAt: ++this.count });
  delete = async (name: string) => void this.files.delete(name);
  list = async () => [...this.files].map(([name, { changedAt }]) => ({ name, changedAt }));
  pathOf = (name: string) => `/storage/${name}`;

  async rename(name: string, newName: string): Promise<void> {
    this.files.set(newName, this.files.get(name) ?? assert.fail(name));
    this.files.delete(name);
  }

  /** What one window holds of it. */
  open(jobs: JobRunner, showFailure: (error: unknown) => void = assert.ifError): ScratchStorage {
    return new ScratchStorage({ folder: this, jobs, newId: () => String(++this.count), showFailure });
  }
}
