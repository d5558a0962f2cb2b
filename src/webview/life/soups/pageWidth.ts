import { signal } from '@preact/signals';

/** In CSS pixels. */
export const pageWidth = signal(innerWidth);
addEventListener('resize', () => (pageWidth.value = innerWidth));
