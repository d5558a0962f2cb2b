import type { JSX } from 'preact';
import { grouped } from '../../../core/common/words';
import type { ChangedDetail } from '../../../core/life/analysis/compare/details';
import { describeCounts, totalOf } from '../../../core/life/analysis/compare/difference';
import type { ComparisonSummary } from '../../../core/life/simulation/compare/messages';
import { Button } from '../controls/Button';
import type { ComparisonPage } from './ComparisonPage';
import { LineUp } from './LineUp';

function Detail({ what, before, after }: ChangedDetail): JSX.Element {
  const verb = before === undefined ? 'added' : after === undefined ? 'removed' : undefined;
  return (
    <li>
      <b>{verb ? `${what} ${verb}:` : `${what}:`}</b> {before !== undefined && <del>{before}</del>}
      {!verb && ' → '}
      {after !== undefined && <ins>{after}</ins>}
    </li>
  );
}

/** What differs: the count of cells, the way from one change to the next, and all that is not a cell. */
export function Findings({
  page,
  summary,
}: {
  readonly page: ComparisonPage;
  readonly summary: ComparisonSummary;
}): JSX.Element {
  const frame = page.frame.value;
  const { alignment, details, moreDetails } = summary;
  const differs = frame !== undefined && totalOf(frame.counts) > 0n;
  const goTo = (type: 'previousChange' | 'nextChange'): { enabled: boolean; onPress: () => void } => ({
    enabled: differs,
    onPress: () => page.send({ type }),
  });
  return (
    <section class="findings" aria-label="Differences">
      <div class="findings-line">
        <p class="change-counts" role="status" aria-live={frame?.isRunning ? 'off' : 'polite'}>
          {frame && describeCounts(frame.counts)}
        </p>
        <div class="changes">
          <Button
            label="Previous change"
            icon="arrow-up"
            hint="Previous change (P)"
            compact
            {...goTo('previousChange')}
          />
          <Button label="Next change" icon="arrow-down" hint="Next change (N)" compact {...goTo('nextChange')} />
        </div>
        {alignment && <LineUp alignment={alignment} linedUp={page.linedUp.value} onChange={(on) => page.lineUp(on)} />}
      </div>
      {details.length > 0 && (
        <ul class="details" tabIndex={0} aria-label="Other differences">
          {details.map((detail) => (
            <Detail {...detail} />
          ))}
          {moreDetails > 0 && <li>and {grouped(moreDetails)} more</li>}
        </ul>
      )}
    </section>
  );
}
