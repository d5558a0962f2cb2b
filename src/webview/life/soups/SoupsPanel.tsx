import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import type { SearchStatus } from '../../../core/life/session/soups/messages';
import { describePace } from '../../../core/life/session/soups/wording';
import { Icon } from '../../Icon';
import { Button } from '../controls/Button';
import { pageWidth } from './pageWidth';
import { Results } from './Results';
import { SearchForm } from './SearchForm';
import type { SoupsState } from './SoupsState';

/** In pixels. A narrower page shows only the icons of the lesser buttons. */
const LABELS_FROM = 760;
const HELP = "A soup is a random start. Click an object to open it, or a soup's number to see where it appears.";

/** The figures change twice a second, so a screen reader is told only of the phase. */
function spokenPhase({ phase, choice, soups }: SearchStatus): string {
  if (phase === 'none') return '';
  return phase === 'paused' ? `Paused after ${counted(soups, 'soup')}.` : `Searching ${choice.rule}.`;
}

function Progress({ soups, status }: { readonly soups: SoupsState; readonly status: SearchStatus }): JSX.Element {
  const isStopped = status.phase === 'paused' || status.phase === 'none';
  const compact = pageWidth.value < LABELS_FROM;
  return (
    <div class="progress">
      <Button
        label={isStopped ? 'Resume' : 'Pause'}
        icon={isStopped ? 'play' : 'debug-pause'}
        primary
        enabled={status.phase !== 'none'}
        onPress={() => soups.send({ type: isStopped ? 'resume' : 'pause' })}
      />
      <p class="figures">
        <b>{counted(status.soups, 'soup')}</b> <span class="aside">{describePace(status)}</span>
      </p>
      <Button
        label="Earlier searches"
        icon="history"
        quiet
        compact={compact}
        onPress={() => soups.send({ type: 'chooseEarlier' })}
      />
      <Button
        label="Save as JSON"
        icon="save"
        quiet
        compact={compact}
        enabled={status.soups > 0}
        onPress={() => soups.send({ type: 'save' })}
      />
    </div>
  );
}

export function SoupsPanel({ soups }: { readonly soups: SoupsState }): JSX.Element | null {
  const status = soups.status.value;
  if (!status) return null;
  return (
    <main class="soups">
      <header>
        <h1 class="screen-reader-only">Soup search</h1>
        <SearchForm soups={soups} status={status} />
        <Progress soups={soups} status={status} />
      </header>
      {status.warning && (
        <div class="warning" role="alert">
          <Icon name="warning" />
          <p>{status.warning}</p>
          <Button label="Dismiss" icon="close" compact onPress={() => soups.send({ type: 'dismiss' })} />
        </div>
      )}
      <Results soups={soups} status={status} />
      <footer class="aside">
        <p role="status">
          <span class="screen-reader-only">{spokenPhase(status)} </span>
          {status.remark}
        </p>
        {!status.remark && <p>{HELP}</p>}
      </footer>
    </main>
  );
}
