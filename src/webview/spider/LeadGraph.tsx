import type { JSX } from 'preact';
import type { GraphPoint } from '../../core/spider/protocol';
import { stepKeys } from './stepKeys';
import type { PartProps } from './props';
import { Token } from './Token';

/** From 0 at the top, where Blue has won, to 100 at the bottom, where Red has. A nearer win lies further out. */
function heightOf({ lead }: GraphPoint): number {
  if (!lead) return 50;
  return 50 + (lead.colour === 'blue' ? -1 : 1) * Math.max(42 - 4 * lead.moves, 14);
}

/** Who was winning after each move. It is also a slider through the game. */
export function LeadGraph({ view, send, points }: PartProps & { readonly points: readonly GraphPoint[] }): JSX.Element {
  const last = points.length - 1;
  const across = (ply: number): number => (100 * ply) / last;
  const corners = points.map((point, ply) => `${across(ply)},${heightOf(point)}`);
  const sideLineStart = points.findIndex(({ isSideLine }) => isSideLine);
  const branch = sideLineStart < 0 ? last : sideLineStart - 1;
  const area = `0,50 ${corners.join(' ')} 100,50`;

  const goToPointer = ({ clientX, currentTarget }: MouseEvent & { readonly currentTarget: HTMLElement }): void => {
    const { left, width } = currentTarget.querySelector('.plot')?.getBoundingClientRect() ?? new DOMRect(0, 0, 1);
    send({ type: 'goTo', ply: Math.max(Math.round(((clientX - left) / width) * last), 0) });
  };

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label="Who was winning"
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={view.ply}
      aria-valuetext={points[view.ply].label}
      title="Who was winning after each move: Blue above the line, Red below. A question mark is a mistake."
      onClick={goToPointer}
      onKeyDown={stepKeys(send, {
        ArrowUp: { type: 'step', by: 1 },
        ArrowDown: { type: 'step', by: -1 },
        End: { type: 'goTo', ply: last },
      })}
    >
      <Token colour="blue" plain />
      <Token colour="red" plain />
      <div class="plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {/* Each inner drawing clips the area to its own half. */}
          <svg class="blue" width="100" height="50">
            <polygon points={area} />
          </svg>
          <svg class="red" y="50" width="100" height="50" viewBox="0 50 100 50">
            <polygon points={area} />
          </svg>
          <path class="level" d="M0 50h100" />
          <path class="cursor" d={`M${across(view.ply)} 0v100`} />
          <polyline points={corners.slice(0, branch + 1).join(' ')} />
          <polyline class="side-line" points={corners.slice(branch).join(' ')} />
        </svg>
        {points.map(
          (point, ply) =>
            point.isMistake && (
              <span class="fault" title={point.label} style={{ left: `${across(ply)}%`, top: `${heightOf(point)}%` }} />
            ),
        )}
      </div>
    </div>
  );
}
