import type { JSX } from 'preact';
import { grouped } from '../../../core/common/words';
import type { Report } from '../../../core/life/render/report';
import { Button } from '../controls/Button';
import type { PageProps } from '../page';
import { ThumbnailImage } from './ThumbnailImage';

export function Findings({ subject, report }: { readonly subject: string; readonly report: Report }): JSX.Element {
  return (
    <div class="findings">
      <h3>{report.headline}</h3>
      {report.details.map((line) => (
        <p>{line}</p>
      ))}
      {report.apgcode && (
        <p>
          apgcode <code>{report.apgcode}</code>
        </p>
      )}
      {report.wasRun && <p class="aside">{subject}, run on an endless board.</p>}
    </div>
  );
}

/** These lie outside the live region, so that a screen reader does not spell out the rules unasked. */
export function Figures({ figures }: Pick<Report, 'figures'>): JSX.Element | null {
  if (!figures?.length) return null;
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd>
            {value.split(/(?<= to) /).map((part) => (
              <>
                <span>{part}</span>{' '}
              </>
            ))}
          </dd>
        </>
      ))}
    </dl>
  );
}

export function Objects({
  report,
  page: { host },
  state,
}: PageProps & { readonly report: Report }): JSX.Element | null {
  if (report.objects.length === 0) return null;
  return (
    <ul class="census" aria-label={report.caption ?? 'Objects'}>
      {report.objects.map(({ name, facts, apgcode, count, thumbnail }) => (
        <li key={apgcode} class="card">
          <ThumbnailImage thumbnail={thumbnail} styles={state.states} />
          <span class="census-words">
            <button
              type="button"
              aria-disabled={false}
              title="Find it on the board, and then the next"
              onClick={() => host.send({ type: 'findObject', apgcode })}
            >
              <b>
                {grouped(count)} × {name}
              </b>
            </button>
            <span>{facts}</span>
            <code>{apgcode}</code>
          </span>
          <span class="census-copy">
            <Button
              label={`Copy ${name}`}
              icon="copy"
              compact
              onPress={() => host.send({ type: 'copyObject', apgcode })}
            />
          </span>
        </li>
      ))}
    </ul>
  );
}
