import type { JSX } from 'preact';
import { parseWhole } from '../../../core/life/session/protocol/fields';
import { MAX_DELAY_MS } from '../../../core/life/session/protocol/limits';
import { Icon } from '../../Icon';
import { keyName } from '../../system';
import type { PageProps } from '../page';
import { Button } from './Button';
import { Field } from './Field';

/** Longer numbers are rounded, and their tooltip has every digit. */
const MAX_DIGITS = 30;

/** The digits are grouped by style alone, so that the number reads aloud and copies as one. */
function Count({ name, value }: { readonly name: string; readonly value: bigint }): JSX.Element {
  const digits = String(value);
  if (digits.length > MAX_DIGITS) {
    return (
      <span class="count" title={digits}>
        {name} <b>{`${digits[0]}.${digits.slice(1, 6)}…e${digits.length - 1}`}</b>
      </span>
    );
  }
  const groups = digits.length > 4 ? digits.split(/(?=(?:\d{3})+$)/) : [digits];
  return (
    <span class="count">
      {name}{' '}
      {groups.map((group) => (
        <b>{group}</b>
      ))}
    </span>
  );
}

function Counts({ page: { host }, state }: PageProps): JSX.Element {
  const frame = host.frame.value;
  const changing = state.phase === 'running' || frame?.progress !== undefined;
  return (
    <p class="counts" role="status" aria-live={changing ? 'off' : 'polite'}>
      {frame && (
        <>
          <Count name="Generation" value={frame.generation} /> <Count name="Population" value={frame.population} />
        </>
      )}
    </p>
  );
}

/** The plain game has no use for them until it runs. */
function PaceButtons({ page: { host, view, drawerOpen }, state }: PageProps): JSX.Element | null {
  const isAtRest = state.phase !== 'running' && state.pace.stepSize === 1n;
  if (view.isPlain.value && !drawerOpen.value && isAtRest) return null;
  return (
    <>
      <Button label="Slower" icon="run-all" compact hint="Slower ( [ )" onPress={() => host.send({ type: 'slower' })} />
      <Button label="Faster" icon="run-all" compact hint="Faster ( ] )" onPress={() => host.send({ type: 'faster' })} />
    </>
  );
}

export function Toolbar({ page, state }: PageProps): JSX.Element {
  const { host, drawerOpen } = page;
  const action = (type: 'clear' | 'step' | 'run' | 'stop'): { enabled: boolean; onPress: () => void } => ({
    enabled: state.allowed.includes(type),
    onPress: () => host.send({ type }),
  });
  return (
    <div class="toolbar">
      <div class="buttons actions">
        <Button label="Clear" icon="clear-all" hint="Empty the board" {...action('clear')} />
        <Button label="Step" icon="debug-step-over" hint={`Advance once (${keyName('Alt+.')})`} {...action('step')} />
        <Button
          label="Run"
          icon="play"
          hint={`Keep advancing (${keyName('Ctrl+Enter')})`}
          primary={state.phase !== 'running'}
          {...action('run')}
        />
        <Button
          label="Stop"
          icon="debug-stop"
          hint={`Stop advancing (${keyName('Ctrl+Enter')})`}
          primary={state.phase === 'running'}
          {...action('stop')}
        />
      </div>
      <div class="pace">
        <Field
          label="Delay (ms)"
          value={String(state.pace.delayMs)}
          parse={(text) => parseWhole(text, 0, MAX_DELAY_MS)}
          onCommit={(delayMs) => host.send({ type: 'setPace', pace: { delayMs } })}
          eager
        />
        <PaceButtons page={page} state={state} />
      </div>
      <Counts page={page} state={state} />
      <button
        id="tools"
        type="button"
        class="quiet"
        aria-expanded={drawerOpen.value}
        onClick={() => (drawerOpen.value = !drawerOpen.value)}
      >
        <Icon name="tools" />
        Tools
      </button>
    </div>
  );
}
