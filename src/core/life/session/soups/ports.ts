import type { Clock } from '../../../common/Clock';
import type { JobRunner } from '../../worker/JobRunner';
import type { Confirm } from '../ports';
import type { Intent } from '../protocol/messages';
import type { FromSoups } from './messages';
import type { SearchShelf, ShelvedSearch } from './SearchShelf';

export type Load = Extract<Intent, { type: 'load' }>;

export interface SoupPorts {
  readonly jobs: JobRunner;
  readonly clock: Clock;
  readonly shelf: SearchShelf;
  readonly confirm: Confirm;
  send(message: FromSoups): void;
  threads(): number;
  newSeed(): string;
  showOnBoard(load: Load): Promise<void>;
  chooseEarlier(): Promise<ShelvedSearch | undefined>;
  /** Asks where to save. Undefined if the user cancels. */
  chooseFile(suggestedName: string): Promise<{ name: string; write(bytes: Uint8Array): Promise<void> } | undefined>;
  /** For when there is no page left to say it on. */
  showFailure(error: unknown): void;
}
