import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../core/life/geometry/rect';
import { followSize } from '../canvas/followSize';
import { followWheel } from '../input/wheel';
import type { ComparisonPage } from './ComparisonPage';
import { followDrags, KEY_HELP } from './input';
import { comparisonPainter } from './paintComparison';

export function ComparisonCanvas({ page }: { readonly page: ComparisonPage }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const [element, surface] = [stage.current, canvas.current];
    if (!element || !surface) return undefined;
    const input = { pointAt: (square: Point): void => void (page.pointedAt.value = square) };
    followSize(element, page, mounted.signal);
    followWheel(element, { view: page.view, input }, mounted.signal);
    followDrags(element, page, mounted.signal);
    const stop = effect(() => comparisonPainter(page)?.(surface));
    mounted.signal.addEventListener('abort', stop);
    return () => mounted.abort();
  }, [page]);
  return (
    <div class="stage" ref={stage}>
      <canvas ref={canvas} tabIndex={0} role="application" aria-label="Life board" aria-describedby="key-help" />
      <p id="key-help" hidden>
        {KEY_HELP}
      </p>
    </div>
  );
}
