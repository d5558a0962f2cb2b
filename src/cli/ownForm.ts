// `--out` onto the very file that was read, when that file is a post, a typed grid or a picture.
import { fstatSync, statSync } from 'node:fs';
import { UserError } from '../core/common/errors';
import type { FormatId } from '../core/life/formats/format';
import { FORM_LOSSES, LOSS_MESSAGES } from '../core/life/formats/losses';
import { rewriteBytes } from '../core/life/formats/rewrite';
import type { Pattern } from '../core/life/pattern/pattern';
import { readInput } from './files';
import type { Target } from './target';

const ADVICE = 'give --out another name';

/** There is nobody to ask, so what cannot keep the file's form is refused. */
export function targetFor(
  out: Target | undefined,
  file: string,
  format: FormatId,
  isSeries: boolean,
): Target | undefined {
  if (!out || (format !== 'typed' && format !== 'png') || out.isNumbered || !isSameFile(file, out.path)) return out;
  if (format === 'png' || isSeries || ['png', 'svg', 'gif'].includes(out.format))
    throw new UserError(`this would replace the file with something of another form; ${ADVICE}`);
  return { ...out, keepsForm: true };
}

function isSameFile(file: string, path: string): boolean {
  const options = { bigint: true } as const;
  try {
    const [read, written] = [file === '-' ? fstatSync(0, options) : statSync(file, options), statSync(path, options)];
    return path !== '-' && read.dev === written.dev && read.ino === written.ino;
  } catch {
    return false;
  }
}

export function inOwnForm(path: string, pattern: Pattern, warn: (sentence: string) => void): Uint8Array {
  const { bytes, losses, cautions } = rewriteBytes(readInput(path), pattern);
  const lostForm = losses.find((loss) => Object.values(FORM_LOSSES).includes(loss));
  if (lostForm) throw new UserError(`the file cannot hold ${lostForm}; ${ADVICE}`);
  if (losses.length > 0) warn(LOSS_MESSAGES.command('The file', losses));
  for (const caution of cautions) warn(caution);
  return bytes;
}
