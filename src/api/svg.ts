import { bounds } from '../core/life/cells/measure';
import { decodeUtf8 } from '../core/life/formats/bytes/encoding';
import { boardRect } from '../core/life/geometry/board';
import type { Rect } from '../core/life/geometry/rect';
import { exportImage, type ImageRequest } from '../core/life/render/images/exportImage';
import { optionsOf, rectOf, textOf } from './arguments';
import type { Contents } from './contents';
import { guarded } from './LifeError';
import { Pattern } from './Pattern';
import type { Area, Whole } from './types';

export interface SvgOptions {
  /** The default is the whole of a bounded board, or else the cells with a margin. */
  readonly area?: Area<Whole>;
  /** What a screen reader calls the picture. The default is the pattern's name. */
  readonly title?: string;
}

const BLANK_AREA: Rect = { left: 0n, top: 0n, width: 5n, height: 5n };

/** A picture, as the text of an SVG file. */
export function renderSvg(pattern: Pattern, options: SvgOptions = {}): string {
  const { area, title } = optionsOf(options);
  const request = {
    ...(area !== undefined && { area: rectOf(area) }),
    ...(title !== undefined && { title: textOf(title, 'the title') }),
  };
  return decodeUtf8(renderImage(Pattern.contentsOf(pattern), { format: 'svg', ...request }));
}

/**
 * An empty pattern gives a blank picture, so that a series does not fail when it dies out.
 * @internal
 */
export function renderImage(
  position: Contents,
  request: Omit<ImageRequest, 'position'>,
  onProgress?: (fraction: number) => void,
): Uint8Array {
  const area = (boardRect(position.board) ?? bounds(position.cells)) ? undefined : BLANK_AREA;
  return guarded(() => exportImage({ position, area, title: position.name, ...request }, onProgress));
}
