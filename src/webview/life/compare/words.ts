// What a comparison's page says of the generation in view.
import { grouped, sentence } from '../../../core/common/words';
import { CHANGE_KINDS, describeCounts, totalOf } from '../../../core/life/analysis/compare/difference';
import { containsPoint, type Point } from '../../../core/life/geometry/rect';
import { dotAt } from '../../../core/life/geometry/viewport';
import type { StateStyle } from '../../../core/life/render/stateStyles';
import type { ComparisonFrame } from '../../../core/life/simulation/compare/messages';
import { squaresOf } from '../canvas/camera';

const place = ({ x, y }: Point): string => `${x}, ${y}`;

/** When and where the versions part, as far as they have been run. Empty if they have not been. */
export function describeCourse(frame: ComparisonFrame, start: bigint): string {
  const { parting, rejoined, furthest, counts, halted } = frame;
  const sentences = [
    parting && `they part in generation ${grouped(parting.generation)}, at ${place(parting.square)}`,
    rejoined !== undefined && `they are the same from generation ${grouped(rejoined)}`,
    !parting &&
      rejoined === undefined &&
      furthest > start &&
      `they have not parted so far${totalOf(counts) > 0n ? ': the changes keep to themselves' : ''}`,
    halted && `they cannot go on: ${halted}`,
  ];
  return sentences.flatMap((each) => (each ? sentence(each) : [])).join(' ');
}

/** Such as "12, 5: changed from Head to Tail". Nothing unless the frame shows the square by itself. */
export function describeSquare(
  frame: ComparisonFrame,
  square: Point,
  styles?: readonly StateStyle[],
): string | undefined {
  const { viewport, alive, states } = frame.picture;
  if (viewport.scale > 0 || !containsPoint(squaresOf(viewport), square)) return undefined;
  const [column, row] = [Number(square.x - viewport.left), Number(square.y - viewport.top)];
  const has = (dots: Uint32Array | undefined): boolean =>
    dots !== undefined && dotAt(dots, viewport.columns, column, row);
  const nameIn = (map: Uint8Array | undefined): string => {
    const state = map?.[row * viewport.columns + column] ?? 1;
    return styles?.[state]?.name ?? `state ${state}`;
  };
  const kind = CHANGE_KINDS.find((each) => has(frame.marks[each])) ?? (has(alive) ? 'unchanged' : 'empty');
  const inState = styles && kind !== 'empty' && kind !== 'removed' ? `, ${nameIn(states)}` : '';
  return `${place(square)}: ${kind === 'changed' ? `changed from ${nameIn(frame.statesBefore)} to ${nameIn(states)}` : kind + inState}`;
}

/** Such as "Change 2 of 3, at 40, 12: 4 added, 0 removed". */
export function describeChange(frame: ComparisonFrame, styles?: readonly StateStyle[]): string | undefined {
  if (!frame.change) return undefined;
  const { number, of, area, counts } = frame.change;
  const corner = { x: area.left, y: area.top };
  const alone = totalOf(counts) === 1n && counts.changed === 1n && describeSquare(frame, corner, styles);
  return `Change ${grouped(number)} of ${grouped(of)}, at ${alone || `${place(corner)}: ${describeCounts(counts)}`}`;
}
