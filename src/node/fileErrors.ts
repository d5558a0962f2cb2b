import { messageOf, UserError } from '../core/common/errors';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
};

export function systemCodeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

/** Words a failure of the file system for the user. */
export function fileError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(CAUSES[systemCodeOf(error)] ?? messageOf(error), { code: 'fileSystem' });
}
