import type { JSX } from 'preact';
import { Button } from '../controls/Button';
import type { PageProps } from '../page';
import { Figures, Findings, Objects } from './Findings';

export function AnalyseTab({ page, state }: PageProps): JSX.Element {
  const { host, explain } = page;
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
        {analysis.kind === 'done' && <Figures figures={analysis.report.figures} />}
        {analysis.kind === 'done' && <Objects report={analysis.report} page={page} state={state} />}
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
