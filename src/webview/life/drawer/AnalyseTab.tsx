import type { JSX } from 'preact';
import { grouped } from '../../../core/common/words';
import type { Report } from '../../../core/life/render/report';
import type { ReadyState } from '../../../core/life/session/protocol/messages';
import { Button } from '../controls/Button';
import type { PageProps } from '../page';
import { ThumbnailImage } from './ThumbnailImage';

function Legend(): JSX.Element {
  return (
    <ul class="legend">
      <li>
        <span class="sample born" aria-hidden="true" /> Born
      </li>
      <li>
        <span class="sample survives" aria-hidden="true" /> Survives
      </li>
      <li>
        <span class="sample dies" aria-hidden="true" /> Dies
      </li>
    </ul>
  );
}

function Findings({ subject, report }: { readonly subject: string; readonly report: Report }): JSX.Element {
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
      <p class="aside">{subject}, run on an endless board.</p>
    </div>
  );
}

function Objects({ objects, states }: Pick<Report, 'objects'> & Pick<ReadyState, 'states'>): JSX.Element {
  return (
    <ul class="census" aria-label="Objects">
      {objects.map(({ name, apgcode, count, thumbnail }) => (
        <li key={apgcode} class="card">
          <ThumbnailImage thumbnail={thumbnail} styles={states} />
          <span>
            <b>
              {grouped(count)} × {name}
            </b>{' '}
            <code>{apgcode}</code>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function AnalyseTab({ page: { host, explain }, state }: PageProps): JSX.Element {
  const analysis = host.analysis.value;
  const subject = state.selection ? 'selection' : 'board';
  return (
    <>
      <div class="group">
        <label class="check">
          <input
            type="checkbox"
            checked={explain.value}
            onChange={({ currentTarget }) => (explain.value = currentTarget.checked)}
          />
          Explain
        </label>
        <p class="aside">
          {state.unexplained ?? 'Shows how many neighbours each square has, and what becomes of it next.'}
        </p>
        {explain.value && !state.unexplained && <Legend />}
      </div>
      <div class="group">
        <h2>What the {subject} becomes</h2>
        <div class="buttons pairs">
          <Button
            label="Identify"
            hint="Find its kind, period and name"
            onPress={() => host.send({ type: 'identify' })}
          />
          <Button
            label="Census"
            hint="Count the objects that it settles into"
            onPress={() => host.send({ type: 'census' })}
          />
        </div>
        {analysis.kind === 'idle' && !state.selection && (
          <p class="aside">Shift+drag on the board to analyse one part.</p>
        )}
        {analysis.kind === 'working' && (
          <div class="with-button">
            <progress aria-label="Analysis" value={analysis.progress} />
            <Button label="Cancel" onPress={() => host.send({ type: 'cancelAnalysis' })} />
          </div>
        )}
        <div role="status">{analysis.kind === 'done' && <Findings {...analysis} />}</div>
        {analysis.kind === 'done' && analysis.report.objects.length > 0 && (
          <Objects objects={analysis.report.objects} states={state.states} />
        )}
      </div>
      <div class="group">
        <h2>Share</h2>
        <Button
          label="Export picture…"
          hint={`The ${subject} as PNG, SVG or animated GIF`}
          onPress={() => host.send({ type: 'exportImage' })}
        />
      </div>
    </>
  );
}
