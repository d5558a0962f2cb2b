import { type BoundedBoard, ENDLESS_SIDE, isBounded, type Side } from '../../../core/life/geometry/board';
import { SIDES } from '../../../core/life/geometry/joins';
import { lastSquare, type Rect } from '../../../core/life/geometry/rect';
import { inDots } from '../../../core/life/geometry/viewport';
import { type Pixel, pixelOfDot, rowHeight } from './camera';
import { dotsNearView } from './hexagons';
import type { Scene } from './scene';

// Marks how a board's edges are joined, as topologists do: edges with the same mark meet so that their arrows agree.

interface Edge {
  /** The side that it runs along. */
  readonly along: Side;
  /** Whether it is the bottom or the right one. */
  readonly isLast: boolean;
}

export interface JoinMark extends Edge {
  readonly arrows: 1 | 2;
  /** Whether they point to the left or upwards. */
  readonly backwards: boolean;
  /** How many squares from the middle of the edge they belong. */
  readonly offset: number;
}

/** In CSS pixels. */
const ARM = 4;
const INSET = 7;

export function joinMarks(board: BoundedBoard): JoinMark[] {
  if (board.edges === 'dead') return [];
  return SIDES.filter((along) => board[along === 'width' ? 'height' : 'width'] !== ENDLESS_SIDE).flatMap((along) =>
    [false, true].map((isLast) => ({
      along,
      isLast,
      arrows: (board.edges === 'sphere' ? isLast : along === 'height') ? 2 : 1,
      backwards: isLast && (board.edges === 'cross' || board.twisted === along),
      offset: board.shift?.along === along ? (board.twisted ? -1 : isLast ? -1 : 1) * (board.shift.by / 2) : 0,
    })),
  );
}

/** A place on the edge, on the stage: its middle if that is in view, and otherwise as near to it as the view allows. */
function placeOf(scene: Scene, bounds: Rect, { along, isLast, offset }: JoinMark): Pixel | undefined {
  const { camera } = scene;
  const last = lastSquare(bounds);
  const edge =
    along === 'width'
      ? { ...bounds, top: isLast ? last.y : bounds.top, height: 1n }
      : { ...bounds, left: isLast ? last.x : bounds.left, width: 1n };
  const seen = dotsNearView(scene, edge);
  if (!seen) return undefined;
  const [first, end] = [
    pixelOfDot(camera, seen.left, seen.top),
    pixelOfDot(camera, lastSquare(seen).x, lastSquare(seen).y),
  ];
  const dots = Number(seen[along]);
  const isWhole = seen[along] === inDots(edge, camera.scale)[along];
  const share = 0.5 + (isWhole && dots > 1 ? offset / 2 ** camera.scale / (dots - 1) : 0);
  const [width, height] = [camera.size, rowHeight(camera)];
  const across = (length: number): number => (isLast ? length - INSET * scene.lineWidth : INSET * scene.lineWidth);
  return {
    x: first.x + (end.x - first.x) * share + (along === 'width' ? width / 2 : across(width)),
    y: first.y + (end.y - first.y) * share + (along === 'width' ? across(height) : height / 2),
  };
}

export function paintJoins(context: CanvasRenderingContext2D, scene: Scene): void {
  const { state, bounds, camera, palette, lineWidth } = scene;
  if (!bounds || !isBounded(state.board)) return;
  const arm = ARM * lineWidth;
  for (const mark of joinMarks(state.board)) {
    const place = placeOf(scene, bounds, mark);
    if (!place) continue;
    const downwards = Math.atan2(rowHeight(camera), camera.hexagonal ? -camera.size / 2 : 0);
    context.save();
    context.translate(place.x, place.y);
    context.rotate((mark.along === 'width' ? 0 : downwards) + (mark.backwards ? Math.PI : 0));
    context.beginPath();
    for (const tip of mark.arrows === 1 ? [arm / 2] : [-arm / 4, (5 * arm) / 4]) {
      context.moveTo(tip - arm, -arm);
      context.lineTo(tip, 0);
      context.lineTo(tip - arm, arm);
    }
    context.lineCap = context.lineJoin = 'round';
    // Two colours, so that it shows on a live cell as well as on an empty square.
    Object.assign(context, { strokeStyle: palette.board, lineWidth: 4 * lineWidth }).stroke();
    Object.assign(context, { strokeStyle: palette.text, lineWidth: 2 * lineWidth }).stroke();
    context.restore();
  }
}
