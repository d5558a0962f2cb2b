import { signal } from '@preact/signals';
import type { StateStyle } from '../../../core/life/render/stateStyles';
import { partsOf } from './dots';
import { inksOf, type StateInks } from './stateInks';

const NAMES = ['board', 'grid', 'edge', 'alive', 'newborn', 'old', 'dying', 'accent', 'text'] as const;

/** The board's colours, which life.css takes from the theme. */
export type Palette = Record<(typeof NAMES)[number] | 'font', string>;

function readPalette(): Palette {
  const style = getComputedStyle(document.body);
  const colours = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return { ...Object.fromEntries(colours), font: style.fontFamily } as Palette;
}

export const palette = signal(readPalette());

// VS Code changes the theme in place: its variables on the root, and its kind on the body.
const observer = new MutationObserver(() => (palette.value = readPalette()));
for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });

/** The colours of states on the theme's board. Reading it follows the theme, as `palette` does. */
export function themedInks(styles: readonly StateStyle[] | undefined): StateInks | undefined {
  return styles && inksOf(styles, partsOf(palette.value.board));
}
