// Words the failures of Node's file system and of VS Code's, without importing either.
import { messageOf, UserError } from './errors';

/** Each cause, with Node's codes for it and VS Code's. */
const CAUSES: readonly (readonly [cause: string, ...codes: string[]])[] = [
  ['there is no such file or folder', 'ENOENT', 'FileNotFound', 'EntryNotFound'],
  ['there is no such folder', 'ENOTDIR', 'FileNotADirectory', 'EntryNotADirectory'],
  ['it is a folder', 'EISDIR', 'FileIsADirectory', 'EntryIsADirectory'],
  ['something of that name is in the way', 'EEXIST', 'ENOTEMPTY', 'FileExists', 'EntryExists'],
  ['permission is denied', 'EACCES', 'EPERM', 'NoPermissions'],
  ['the file is read-only', 'EntryWriteLocked'],
  ['the disk is read-only', 'EROFS'],
  ['its links go round in a circle', 'ELOOP'],
  ['the name is too long', 'ENAMETOOLONG'],
  ['the disk is full', 'ENOSPC'],
  ['your share of the disk is used up', 'EDQUOT', 'EntryExceedsStorageQuota'],
  ['the file is larger than the system allows', 'EFBIG', 'EntryTooLarge'],
  ['another program is using it', 'EBUSY', 'ETXTBSY'],
  ['too many files are open', 'EMFILE', 'ENFILE'],
  ['the disk has reported a fault', 'EIO'],
  ['the place where it is kept cannot be reached', 'ESTALE', 'ENODEV', 'ENOTCONN', 'ENOPRO', 'Unavailable'],
];

/** Node's "ENOSPC: no space left on device, write", perhaps inside VS Code's words. A name in a path does not match. */
const NODE_MESSAGE = /(?:^|Error: |' \()(E[A-Z\d]+|UNKNOWN): ([^,)]+)/;
/** VS Code's finer codes reach an extension only in a name or a message. */
const PROVIDER_CODE = /(\w+) \(FileSystemError\)/g;

/** Node's code or VS Code's, such as "ENOENT" or "FileNotFound". Empty if there is none. */
export function systemCodeOf(error: unknown): string {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : '';
}

function causeOf(error: unknown): string {
  const message = messageOf(error);
  const [, errno, description] = NODE_MESSAGE.exec(message) ?? [];
  const named = `${error instanceof Error ? error.name : ''} ${message}`.matchAll(PROVIDER_CODE);
  for (const code of [systemCodeOf(error), ...Array.from(named, (match) => match[1]), errno]) {
    const known = CAUSES.find(([, ...codes]) => codes.some((candidate) => candidate === code));
    if (known) return known[0];
  }
  return description ?? message;
}

/** Words a failure of the file system for the user. */
export function fileError(error: unknown): UserError {
  return error instanceof UserError ? error : new UserError(causeOf(error), { code: 'fileSystem' });
}
