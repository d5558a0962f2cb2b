import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PageProps } from '../page';
import { TABS, type Tab } from '../stored';
import { AboutTab } from './AboutTab';
import { AnalyseTab } from './AnalyseTab';
import { BoardTab } from './BoardTab';
import { EditTab } from './EditTab';
import { PatternsTab } from './PatternsTab';

const CONTENTS: Record<Tab, (props: PageProps) => JSX.Element> = {
  Board: BoardTab,
  Patterns: PatternsTab,
  Edit: EditTab,
  Analyse: AnalyseTab,
  About: AboutTab,
};

const focus = (id: string): void => document.getElementById(id)?.focus();

/** Everything beyond the plain game. */
export function Drawer({ page, state }: PageProps): JSX.Element {
  const { tab, drawerOpen, input } = page;
  const Contents = CONTENTS[tab.value];

  useLayoutEffect(() => {
    if (document.activeElement?.id === 'tools') focus(`tab-${tab.value}`);
  }, []);
  // In the plain game a drag always draws.
  useLayoutEffect(() => () => void (input.tool.value = 'Draw'), []);

  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape' || state.floating || state.selection) return;
    drawerOpen.value = false;
    focus('tools');
  };
  const switchTab = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(tab.value);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    tab.value = TABS[(next + TABS.length) % TABS.length];
    focus(`tab-${tab.value}`);
  };
  return (
    <section class="drawer" aria-label="Drawer" onKeyDown={closeOnEscape}>
      <div role="tablist" onKeyDown={switchTab}>
        {TABS.map((name) => (
          <button
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === tab.value}
            tabIndex={name === tab.value ? 0 : -1}
            onClick={() => (tab.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div key={tab.value} role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        <Contents page={page} state={state} />
      </div>
    </section>
  );
}
