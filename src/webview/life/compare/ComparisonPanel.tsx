import type { JSX } from 'preact';
import { grouped } from '../../../core/common/words';
import { parseWhole } from '../../../core/life/session/protocol/fields';
import { MAX_DELAY_MS } from '../../../core/life/session/protocol/limits';
import type { ComparisonSummary } from '../../../core/life/simulation/compare/messages';
import { Icon } from '../../Icon';
import { keyName } from '../../system';
import { Button } from '../controls/Button';
import { Field } from '../controls/Field';
import { ComparisonCanvas } from './ComparisonCanvas';
import type { ComparisonPage } from './ComparisonPage';
import { Findings } from './Findings';
import { describeChange, describeCourse, describeSquare } from './words';

interface Props {
  readonly page: ComparisonPage;
  readonly summary: ComparisonSummary;
}

function Toolbar({ page, summary }: Props): JSX.Element {
  const frame = page.frame.value;
  const isRunning = frame?.isRunning ?? false;
  const hasMoved = frame !== undefined && frame.generation > summary.startGeneration;
  const action = (
    type: 'step' | 'stop' | 'back' | 'reset',
    enabled: boolean,
    hint: string,
  ): { enabled: boolean; hint: string; onPress: () => void } => ({
    enabled,
    hint,
    onPress: () => page.send({ type }),
  });
  const runKey = keyName('Ctrl+Enter');
  return (
    <div class="run-controls">
      <div class="buttons">
        <Button
          label="Step"
          icon="debug-step-over"
          {...action('step', !isRunning, `Advance both once (${keyName('Alt+.')})`)}
        />
        <Button
          label="Run"
          icon="play"
          hint={`Keep advancing both (${runKey})`}
          primary={!isRunning}
          enabled={!isRunning}
          onPress={() => page.run()}
        />
        <Button
          label="Stop"
          icon="debug-stop"
          primary={isRunning}
          {...action('stop', isRunning, `Stop advancing (${runKey})`)}
        />
        <Button
          label="Back"
          icon="debug-step-back"
          compact
          {...action('back', hasMoved, `Back one generation (${keyName('Alt+,')})`)}
        />
        <Button label="Reset" icon="debug-restart" compact {...action('reset', hasMoved, 'Reset to the start')} />
      </div>
      <Field
        label="Delay (ms)"
        value={String(page.delayMs.value)}
        parse={(text) => parseWhole(text, 0, MAX_DELAY_MS)}
        onCommit={(delayMs) => page.setDelay(delayMs)}
        eager
      />
      <p class="generation" role="status" aria-live={isRunning ? 'off' : 'polite'}>
        Generation <b>{grouped(frame?.generation ?? summary.startGeneration)}</b>
      </p>
    </div>
  );
}

function Footer({ page, summary }: Props): JSX.Element {
  const [frame, pointedAt] = [page.frame.value, page.pointedAt.value];
  const hasStates = summary.states !== undefined;
  const kinds = ['added', 'removed', ...(hasStates || frame?.counts.changed ? ['changed'] : []), 'unchanged'];
  const words = frame && (describeChange(frame, summary.states) ?? describeCourse(frame, summary.startGeneration));
  return (
    <div class="footer">
      <div class="controls">
        <ul class="mark-key" aria-label="Key">
          {kinds.map((kind) => (
            <li class={kind}>{hasStates && kind === 'unchanged' ? 'unchanged (faint)' : kind}</li>
          ))}
        </ul>
        <div class="zoom">
          <Button label="Zoom out" icon="zoom-out" compact onPress={() => page.view.zoom('out')} />
          <Button label="Zoom in" icon="zoom-in" compact onPress={() => page.view.zoom('in')} />
          <Button
            label="Fit"
            icon="screen-full"
            hint="Fit both versions (F)"
            compact
            onPress={() => page.send({ type: 'fit' })}
          />
        </div>
      </div>
      <div class="course">
        <p role="status">{words || 'Step or Run advances both versions, to show when and where they part.'}</p>
        {frame?.parting && !frame.change && (
          <Button label="Show" hint="Go to where they part" onPress={() => page.send({ type: 'showParting' })} />
        )}
        <p class="pointed aside">{frame && pointedAt && describeSquare(frame, pointedAt, summary.states)}</p>
      </div>
    </div>
  );
}

/** Two versions of a pattern on one board. */
export function ComparisonPanel({ page }: { readonly page: ComparisonPage }): JSX.Element {
  const state = page.state.value;
  if (state.kind === 'loading') {
    return (
      <main class="message loading">
        <h1>Comparing…</h1>
      </main>
    );
  }
  if (state.kind === 'failed') {
    return (
      <main class="message">
        <Icon name="warning" />
        <h1>{state.title}</h1>
        <p role="alert">{state.reason}</p>
      </main>
    );
  }
  const [before, after] = page.labels.value;
  return (
    <main class="comparison">
      <h1 class="screen-reader-only">{`Changes from ${before} to ${after}`}</h1>
      <Toolbar page={page} summary={state} />
      {state.notes.map((note) => (
        <div class="warning">
          <Icon name="info" />
          <p role="status">{note}</p>
        </div>
      ))}
      <Findings page={page} summary={state} />
      <ComparisonCanvas key="canvas" page={page} />
      <Footer page={page} summary={state} />
    </main>
  );
}
