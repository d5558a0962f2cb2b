import type { JSX } from 'preact';
import { grouped } from '../../../core/common/words';
import { type ListName, LISTS } from '../../../core/life/session/soups/messages';
import { type ListProps, LongestLived, Objects, Unsolved } from './lists';
import { pageWidth } from './pageWidth';

/** In pixels. A narrower page has tabs. */
const ALL_LISTS_FROM = 760;
const TABLES = { objects: Objects, longestLived: LongestLived, unsolved: Unsolved };
const TITLES = { objects: 'Objects', longestLived: 'Longest-lived', unsolved: 'Unsolved' };

/** The tables outlive a change of layout, since opening a board beside the page makes it narrow. */
export function Results({ soups, status }: Omit<ListProps, 'samplesWidth'>): JSX.Element {
  const counts = { objects: soups.objects.value.length, longestLived: 0, unsolved: soups.unsolved.value.count };
  const [width, list] = [pageWidth.value, soups.list.value];
  const hasTabs = width < ALL_LISTS_FROM;
  const samplesWidth = width < 520 ? 72 : width < 1100 ? 200 : 380;
  const titleOf = (name: ListName): JSX.Element => (
    <>
      {TITLES[name]} {counts[name] > 0 && <span class="badge">{grouped(counts[name])}</span>}
    </>
  );
  const switchTab = ({ key }: KeyboardEvent): void => {
    const at = LISTS.indexOf(list);
    const next = ({ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 } as Partial<Record<string, number>>)[key];
    if (next === undefined) return;
    soups.list.value = LISTS[(next + LISTS.length) % LISTS.length];
    document.getElementById(`tab-${soups.list.value}`)?.focus();
  };
  return (
    <div class={`results ${hasTabs ? 'tabbed' : 'side-by-side'}`} style={{ '--samples': `${samplesWidth}px` }}>
      <div role="tablist" hidden={!hasTabs} onKeyDown={switchTab}>
        {LISTS.map((name) => (
          <button
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === list}
            tabIndex={name === list ? 0 : -1}
            onClick={() => (soups.list.value = name)}
          >
            {titleOf(name)}
          </button>
        ))}
      </div>
      {LISTS.map((name) => {
        const List = TABLES[name];
        return (
          <div
            class={`list ${name}`}
            role={hasTabs ? 'tabpanel' : 'region'}
            aria-label={TITLES[name]}
            hidden={hasTabs && name !== list}
            onFocusIn={() => (soups.list.value = name)}
          >
            <h2 hidden={hasTabs}>{titleOf(name)}</h2>
            <List key={soups.searchNumber.value} soups={soups} status={status} samplesWidth={samplesWidth} />
          </div>
        );
      })}
    </div>
  );
}
