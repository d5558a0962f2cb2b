import type { Signal } from '@preact/signals';
import type { Tab } from '../stored';

export interface DrawerSignals {
  readonly drawerOpen: Signal<boolean>;
  readonly tab: Signal<Tab>;
}

const PLACES = {
  analysis: { name: 'Analyse', focus: undefined },
  library: { name: 'Patterns', focus: 'search' },
  notes: { name: 'About', focus: 'tab-About' },
} as const;

/** Opens the drawer where something is, and takes the keyboard there if that is of use. */
export function reveal({ drawerOpen, tab }: DrawerSignals, what: keyof typeof PLACES): void {
  const { name, focus } = PLACES[what];
  tab.value = name;
  drawerOpen.value = true;
  if (focus) requestAnimationFrame(() => document.getElementById(focus)?.focus());
}
