import { boardAlong, isBounded } from '../../../core/life/geometry/board';
import { type Rect, squareRect } from '../../../core/life/geometry/rect';
import type { ComparisonFrame } from '../../../core/life/simulation/compare/messages';
import { boxOf, squaresOf } from '../canvas/camera';
import { paint } from '../canvas/paint';
import { palette, themedInks } from '../canvas/palette';
import type { Scene } from '../canvas/scene';
import { fill, outline } from '../canvas/shapes';
import type { ComparisonPage } from './ComparisonPage';
import { markInks } from './markInks';
import { paintMarks } from './paintMarks';

/** In CSS pixels: between the squares that are pointed out and the frame round them. */
const FRAME_GAP = 5;
/** Cells of many states keep their colours, but are this much fainter than the marks. */
const STATES_VEIL = 0.5;

function placeInQuestion({ change, parting, generation }: ComparisonFrame): Rect | undefined {
  return change?.area ?? (parting?.generation === generation ? squareRect(parting.square) : undefined);
}

/** Reads all that the painting needs, so that an effect follows it, and returns the function that paints. */
export function comparisonPainter({
  summary,
  frame,
  view,
}: ComparisonPage): ((canvas: HTMLCanvasElement) => void) | undefined {
  const [state, shown, viewport] = [summary.value, frame.value, view.viewport.value];
  if (!state || !viewport) return undefined;
  const [camera, stage, inks] = [view.camera.value, view.stage.value, markInks.value];
  const bounds = isBounded(state.board) ? boardAlong(state.board, squaresOf(viewport)) : undefined;
  const scene: Scene = {
    state: { board: state.board, neighbours: [], allowed: [] },
    display: { shaded: false, ages: false, trails: false },
    camera,
    stage,
    // What has not changed stands back.
    palette: { ...palette.value, alive: inks.unchanged },
    inks: themedInks(state.states),
    surface: { x: 0, y: 0, ...stage },
    bounds,
    boardBox: bounds && boxOf(camera, bounds),
    squareSize: view.squareSize.value,
    lineWidth: Math.max(1, Math.floor(stage.ratio)),
    picture: shown?.picture,
  };
  return (canvas) => {
    paint(canvas, scene);
    const context = canvas.getContext('2d');
    if (!context || !shown) return;
    if (scene.inks) fill(context, scene.surface, scene.palette.board, STATES_VEIL);
    paintMarks(context, scene, shown.marks, inks);
    const place = placeInQuestion(shown);
    if (!place) return;
    const [{ x, y, width, height }, gap] = [boxOf(camera, place), FRAME_GAP * scene.lineWidth];
    const around = {
      x: x - gap,
      y: y - gap,
      width: width + 2 * gap + scene.lineWidth,
      height: height + 2 * gap + scene.lineWidth,
    };
    outline(context, around, scene.palette.text, 2 * scene.lineWidth);
  };
}
