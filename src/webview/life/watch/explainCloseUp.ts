import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { Rect } from '../../../core/life/geometry/rect';
import type { PageRequest } from '../../../core/life/session/protocol/messages';
import type { Watched } from './parts';

type Explained = Watched & { readonly explain: ReadonlySignal<boolean> };

function isCloseUp({ explain, host }: Explained): boolean {
  return explain.value && !host.ready.value?.unexplained;
}

export function areaToFit(page: Explained, { area, closeUp = area }: Extract<PageRequest, { type: 'fit' }>): Rect {
  return isCloseUp(page) ? closeUp : area;
}

/** On an endless board the view comes closer for Explain, and goes back after it, unless the user has chosen a view. */
export function refitForExplain(page: Explained): void {
  const { host, view, follow } = page;
  const wanted = computed(() => isCloseUp(page));
  let fitted = wanted.value;
  effect(() => {
    if (wanted.value === fitted) return;
    fitted = wanted.value;
    const isSettled = untracked(() => view.whole.value ?? view.chosen.value ?? follow.target.value);
    if (!isSettled) host.send({ type: 'fit' });
  });
}
