// All that the gallery needs from outside. The extension fills these in with VS Code, and tests with fakes.
import type { Clock } from '../../common/Clock';
import type { StartWorker } from '../../common/workerPort';
import type { RulePlace } from '../rules/files/findRuleFiles';
import type { TaskEvent, TaskRequest } from './tasks';

export interface Child {
  readonly name: string;
  readonly address: string;
  readonly isFolder: boolean;
  readonly isLink: boolean;
}

export interface Stat {
  readonly created: number;
  readonly modified: number;
  readonly bytes: number;
}

/** The address of whatever is inside a folder starts with the folder's address and a slash. Links are followed. */
export interface Disk {
  /** It may leave out files that are not `wanted`. */
  list(folder: string, wanted: (fileName: string) => boolean): Promise<Child[]>;
  stat(address: string): Promise<Stat>;
  read(address: string): Promise<Uint8Array>;
  /** Tells of everything under a folder that is made, changed or deleted. Returns the function that stops. */
  watch(folder: string, changed: (address: string, how: 'contents' | 'presence') => void): () => void;
}

export interface GalleryPorts {
  readonly disk: Disk;
  readonly cache: {
    /** Differs between builds that may read or identify a file differently. */
    build(): Promise<string>;
    read(): Promise<string>;
    /** Replaces it whole. */
    write(text: string): Promise<void>;
  };
  readonly rules: {
    /** Gives where to look for a pattern's rule. The places remember what they have seen, and serve one caller at a time. */
    places(): (patternAddress: string) => readonly RulePlace[];
    /** Calls back when any rule file may have changed. Returns the function that stops. */
    watch(changed: () => void): () => void;
  };
  readonly startWorker: StartWorker<TaskRequest, TaskEvent>;
  readonly clock: Pick<Clock, 'after'>;
  maxMemoryMb(): number;
}

export interface Root {
  readonly address: string;
  /** What the paths under it start with. Empty unless there are several roots. */
  readonly prefix: string;
}
