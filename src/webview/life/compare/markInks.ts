import { computed } from '@preact/signals';
import type { ChangeKind } from '../../../core/life/analysis/compare/difference';
import { palette } from '../canvas/palette';

/** The colours of the marks, which lifeMarks.css takes from the theme. */
export type MarkInks = Record<ChangeKind | 'unchanged', string>;

export const markInks = computed((): MarkInks => {
  // The palette is read again whenever the theme changes.
  const { text } = palette.value;
  const style = getComputedStyle(document.body);
  const read = (name: keyof MarkInks): string => style.getPropertyValue(`--${name}`) || text;
  return { added: read('added'), removed: read('removed'), changed: read('changed'), unchanged: read('unchanged') };
});
