import { containsPoint, type Point, type Rect } from '../../../core/life/geometry/rect';
import type { ChangeMarks } from '../../../core/life/render/changeMarks';
import type { Picture } from '../../../core/life/render/frame';
import type { Paths } from '../../../core/life/render/paths';
import type { Thumbnail } from '../../../core/life/render/thumbnail';
import type { ReadyState } from '../../../core/life/session/protocol/messages';
import type { Page } from '../page';
import type { DisplayOptions } from '../stored';
import { type Box, boxOf, type Camera, type Stage } from './camera';
import { palette, type Palette, themedInks } from './palette';
import type { StateInks } from './stateInks';

/** All that one painting of the board needs. */
export interface Scene {
  readonly state: Pick<ReadyState, 'board' | 'neighbours' | 'allowed'> & Partial<ReadyState>;
  readonly camera: Camera;
  readonly stage: Stage;
  readonly palette: Palette;
  /** Absent under a rule of two states. */
  readonly inks?: StateInks;
  /** The part of the stage that the canvas covers. */
  readonly surface: Box;
  /** The squares of a bounded board, and the box round them. */
  readonly bounds?: Rect;
  readonly boardBox?: Box;
  /** In CSS pixels, or 0 if a dot holds several squares. */
  readonly squareSize: number;
  /** A CSS pixel, in whole device pixels. */
  readonly lineWidth: number;
  readonly picture?: Picture;
  readonly display?: DisplayOptions;
  /** The ages and trails of the picture's dots, as `Afterglow` gives them. */
  readonly glow?: Uint8Array;
  /** The object that is followed. */
  readonly target?: Rect;
  /** What differs from the other board of a diff. */
  readonly marks?: ChangeMarks;
  readonly selection?: Rect;
  readonly landing?: Rect;
  readonly stamp?: Thumbnail;
  readonly paths?: Paths;
  readonly cursor?: { readonly square: Point; readonly device: 'pointer' | 'keyboard' };
}

export function onStage({ x, y, width, height }: Box, stage: Stage): Box {
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  return {
    x: left,
    y: top,
    width: Math.min(x + width, stage.width) - left,
    height: Math.min(y + height, stage.height) - top,
  };
}

export function sceneOf({ host, view, follow, display, input, other }: Page): Scene | undefined {
  const state = host.ready.value;
  if (!state || !view.viewport.value) return undefined;
  const [camera, stage, bounds, landing] = [
    view.camera.value,
    view.stage.value,
    view.bounds.value,
    input.landing.value,
  ];
  const [square, device] = [input.cursor.value, input.device.value];
  const boardBox = bounds && boxOf(camera, bounds);
  return {
    state,
    camera,
    stage,
    palette: palette.value,
    inks: themedInks(state.states),
    // The canvas is the board, for the focus ring and for screen magnifiers, but floating cells may hang over its edge.
    surface: boardBox && !landing ? onStage(boardBox, stage) : { x: 0, y: 0, ...stage },
    bounds,
    boardBox,
    squareSize: view.squareSize.value,
    lineWidth: Math.max(1, Math.floor(stage.ratio)),
    ...input.preview.value,
    display: display.options.value,
    glow: display.glow.value,
    target: follow.targetBox.value,
    marks: other?.marks.value,
    selection: input.selection.value,
    landing,
    paths: host.paths.value,
    cursor: device && (!bounds || containsPoint(bounds, square)) ? { square, device } : undefined,
  };
}
