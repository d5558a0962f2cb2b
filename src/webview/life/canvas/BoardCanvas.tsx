import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { containsPoint } from '../../../core/life/geometry/rect';
import { boardKeys, keyHelp, takeCursor } from '../input/keys';
import { followPointer } from '../input/pointer';
import { followWheel } from '../input/wheel';
import type { Page, PageProps } from '../page';
import { followByPointer } from '../watch/input';
import { CursorStatus } from './CursorStatus';
import { followSize } from './followSize';
import { paint } from './paint';
import { type Scene, sceneOf } from './scene';

/** Paints at most once a display frame, and only after a change. */
function keepPainted(canvas: HTMLCanvasElement, page: Page, signal: AbortSignal): void {
  let due: Scene | undefined;
  const stop = effect(() => {
    const scene = sceneOf(page);
    if (!scene) return;
    canvas.style.cursor = pointerShape(page);
    if (!due) {
      requestAnimationFrame(() => {
        if (due) paint(canvas, due);
        due = undefined;
      });
    }
    due = scene;
  });
  signal.addEventListener('abort', stop);
}

/** The pointer's shape tells what a press would do. */
function pointerShape({ input, host, view, follow }: Page): string {
  const [tool, selection] = [input.tool.value, input.selection.value];
  if (follow.picking.value) return 'crosshair';
  if (host.ready.value?.floating) return 'copy';
  if (tool === 'Pan') return 'grab';
  if (selection && host.allows('editCells') && containsPoint(selection, input.cursor.value)) return 'move';
  if (tool === 'Select') return 'crosshair';
  if (host.allows('editCells') && view.squareSize.value > 0) return 'pointer';
  return view.showsWholeBoard.value ? 'default' : 'grab';
}

export function BoardCanvas({ page, state }: PageProps): JSX.Element {
  const { input } = page;
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const onKeyDown = useMemo(() => boardKeys(page), [page]);

  useLayoutEffect(() => {
    const mounted = new AbortController();
    for (const follow of [followSize, followByPointer, followPointer, followWheel])
      if (stage.current) follow(stage.current, page, mounted.signal);
    if (canvas.current) keepPainted(canvas.current, page, mounted.signal);
    return () => mounted.abort();
  }, [page]);

  // Cells that start to float, by anything but a drag, appear where they can be seen and take the keys.
  const { floating } = state;
  useLayoutEffect(() => {
    if (!floating) input.grip.value = undefined;
    if (!floating || input.grip.value) return;
    const { source } = floating;
    if (source) input.pointAt({ x: source.left + source.width / 2n, y: source.top + source.height / 2n });
    else if (!input.device.value) input.pointAt(undefined);
    canvas.current?.focus();
  }, [floating?.name]);

  return (
    <div class="stage" ref={stage}>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="Life board"
        aria-describedby="key-help"

        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === 'Tab' && takeCursor(page)}
        onBlur={() => input.device.value === 'keyboard' && (input.device.value = undefined)}
      />
      <p id="key-help" hidden>
        {keyHelp(state.states !== undefined)}
      </p>
      <CursorStatus page={page} state={state} />
    </div>
  );
}
