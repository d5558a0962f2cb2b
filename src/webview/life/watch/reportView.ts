import { computed, effect, type Signal } from '@preact/signals';
import type { View } from '../../../core/life/render/frame';
import { MAX_VIEWPORT_SIDE } from '../../../core/life/session/protocol/limits';
import { toWire } from '../../../core/life/session/protocol/wire';
import { leastSize } from '../canvas/camera';
import { EXPLAIN_FROM_SIZE, SHAPES_FROM_SIZE } from '../canvas/detail';
import type { Watched } from './parts';

/** Tells the host what to draw, whenever that changes. */
export function reportView({
  host,
  view,
  follow,
  display,
  explain,
}: Watched & { readonly explain: Signal<boolean> }): void {
  // Explain has marks of its own, which a second kind of live cell would muddle.
  const ages = computed(() => {
    const size = view.squareSize.value;
    return (
      host.ready.value?.showNewborn === true &&
      size >= SHAPES_FROM_SIZE &&
      !(explain.value && size >= EXPLAIN_FROM_SIZE)
    );
  });
  const following = computed(() => {
    const [stage, { ages, trails }] = [view.stage.value, display.options.value];
    const dots = (pixels: number): number => Math.min(Math.ceil(pixels / leastSize(stage)), MAX_VIEWPORT_SIDE);
    const room = { columns: dots(stage.width), rows: dots(stage.height), surroundings: ages || trails };
    return follow.isSteering.value ? room : undefined;
  });
  // The frames of such a run are cut to the pattern, so only the scale matters.
  const isCropped = computed(
    () => host.ready.value?.phase === 'running' && following.value?.surroundings === false && !follow.target.value,
  );
  let reported = '';
  effect(() => {
    const viewport = view.viewport.value;
    const wanted: View | undefined = viewport && {
      viewport,
      explain: explain.value,
      ages: ages.value,
      shaded: display.options.value.shaded,
      following: following.value,
      target: follow.target.value,
    };
    const text = JSON.stringify(
      toWire(viewport?.scale && isCropped.value ? { ...wanted, viewport: viewport.scale } : wanted),
    );
    if (wanted && text !== reported) host.send({ type: 'look', view: wanted });
    reported = text;
  });
}
