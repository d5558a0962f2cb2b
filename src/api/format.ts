import { FORMATS } from '../core/life/formats/format';
import { LOSS_MESSAGES } from '../core/life/formats/losses';
import { writePatternText } from '../core/life/formats/write';
import { GRID_TITLE, writeGrid } from '../core/life/formats/writeGrid';
import { oneOf, optionsOf } from './arguments';
import { guarded } from './LifeError';
import { Pattern } from './Pattern';
import type { NoticeOption } from './types';

/** `grid` is rows of `O` and `.` and nothing else: the whole of a bounded board, or else the bounding box. */
export type Format = 'rle' | 'life' | 'plaintext' | 'life105' | 'life106' | 'macrocell' | 'grid';

/** @internal */
export const TEXT_FORMATS = ['rle', 'life', 'plaintext', 'life105', 'life106', 'macrocell', 'grid'] as const;

/** @internal */
export function titleOf(format: Format): string {
  return format === 'grid' ? GRID_TITLE : FORMATS[format].title;
}

/** The text of a file. `onNotice` hears of what the format cannot hold. */
export function formatPattern(pattern: Pattern, format: Format = 'rle', options: NoticeOption = {}): string {
  const contents = Pattern.contentsOf(pattern);
  const { onNotice } = optionsOf(options);
  oneOf(format, 'the format', TEXT_FORMATS);
  const { text, losses, cautions } = guarded(() =>
    format === 'grid' ? writeGrid(contents) : writePatternText(contents, format),
  );
  if (losses.length > 0) onNotice?.(LOSS_MESSAGES.command(titleOf(format), losses));
  for (const caution of cautions) onNotice?.(caution);
  return text;
}
