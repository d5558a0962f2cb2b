import type { JSX } from 'preact';
import { keyName } from '../../system';
import type { Page, PageProps } from '../page';
import { Button } from './Button';
import { ExplainKey, isExplaining } from './ExplainKey';
import { FloatingControls } from './FloatingControls';
import { helpLine } from './help';
import { StateKey } from './StateKey';
import { Status } from './Status';
import { Timeline } from './Timeline';
import { ViewControls } from './ViewControls';

const rate = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3, notation: 'compact' });
const hugeRate = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3, notation: 'scientific' });

function RunControls({ page, state }: PageProps): JSX.Element {
  const { host } = page;
  return (
    <>
      <Button
        label="Reset"
        icon="debug-restart"
        hint={`Return to the start position (${keyName('Alt+Home', 'Alt+R')})`}
        enabled={host.allows('reset')}
        onPress={() => host.send({ type: 'reset' })}
      />
      <Button
        label="Back"
        icon="debug-step-back"
        hint={`Go back one generation (${keyName('Alt+,')})`}
        enabled={host.allows('back')}
        onPress={() => host.send({ type: 'back' })}
      />
      <Timeline page={page} state={state} />
    </>
  );
}

function followHelp({ follow }: Page): string | undefined {
  if (follow.picking.value)
    return 'Click the object to follow, or move the cursor to it and press Enter. Escape cancels.';
  if (follow.lost.value === 'notFound') return 'There is no object to follow near there.';
  return follow.lost.value && 'The object that was followed is gone.';
}

function HelpLine({ page, state }: PageProps): JSX.Element {
  const { progress, generationsPerSecond: speed } = page.host.frame.value ?? {};
  return (
    <div class="help">
      <p role="status">{followHelp(page) ?? helpLine(page, state)}</p>
      {progress !== undefined && <progress aria-label="Progress" value={progress} />}
      {speed !== undefined && (
        <p class="speed">{(speed < 1e15 ? rate : hugeRate).format(speed)} generations a second</p>
      )}
    </div>
  );
}

export function Footer(props: PageProps): JSX.Element {
  return (
    <div class="footer">
      {isExplaining(props) && <ExplainKey />}
      <Status {...props} />
      {props.state.states && <StateKey {...props} />}
      <div class="controls">
        {props.state.floating ? <FloatingControls {...props} /> : <RunControls {...props} />}
        <ViewControls {...props} />
      </div>
      <HelpLine {...props} />
    </div>
  );
}
