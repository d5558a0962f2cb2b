import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { maxBig, minBig } from '../../../core/common/bigints';
import { grouped } from '../../../core/common/words';
import type { PageProps } from '../page';
import { graphLine } from './graphLine';

/** A slider counts exactly up to here. In a longer run, each of its notches is several generations. */
const MAX_NOTCHES = 10n ** 12n;
/** For this long after the user has moved the thumb, frames that are still on their way do not move it back. */
const HOLD_MS = 600;

/** The run so far: a slider over a graph of the population. */
export function Timeline({ page: { host }, state }: PageProps): JSX.Element {
  const [held, setHeld] = useState<number>();
  useEffect(() => {
    const timer = held === undefined ? undefined : setTimeout(() => setHeld(undefined), HOLD_MS);
    return () => clearTimeout(timer);
  }, [held]);

  const first = state.startGeneration;
  const { generation = first, furthest = first, graph = [] } = host.frame.value ?? {};
  const span = maxBig(furthest - first, 0n);
  const notches = minBig(span, MAX_NOTCHES);
  const { points, isLevel } = graphLine(graph);
  return (
    <div class="timeline">
      <svg viewBox="0 -0.1 1 1.1" preserveAspectRatio="none" aria-hidden="true">
        {span > 0n && <polyline class={isLevel ? 'level' : undefined} points={points} />}
      </svg>
      <input
        type="range"
        aria-label="Timeline"
        title="The line is the population. Drag to go to any generation so far."
        // A screen reader would read out every change of a focused slider.
        aria-valuetext={state.phase === 'running' ? 'Running' : `${grouped(generation)} of ${grouped(furthest)}`}
        min={0}
        max={Number(notches)}
        value={held ?? (span === 0n ? 0 : Number(((generation - first) * notches) / span))}
        disabled={span === 0n}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setHeld(valueAsNumber);
          host.send({ type: 'goTo', generation: first + (BigInt(valueAsNumber) * span) / notches });
        }}
      />
    </div>
  );
}
