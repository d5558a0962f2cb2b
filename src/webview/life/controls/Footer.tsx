import type { JSX } from 'preact';
import { keyName } from '../../system';
import type { PageProps } from '../page';
import { Button } from './Button';
import { helpLine } from './help';
import { StateKey } from './StateKey';
import { Timeline } from './Timeline';

/** A board that is fitted with smaller squares than this, in CSS pixels, needs the zoom buttons. */
const COMFORTABLE_SIZE = 10;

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

function FloatingControls({ page: { host, input } }: PageProps): JSX.Element {
  return (
    <div class="buttons">
      <Button label="Place" primary onPress={() => input.place()} />
      <Button label="Rotate" onPress={() => host.send({ type: 'turn', how: 'clockwise' })} />
      <Button label="Flip" onPress={() => host.send({ type: 'turn', how: 'flipHorizontal' })} />
      <Button label="Cancel" onPress={() => host.send({ type: 'cancel' })} />
    </div>
  );
}

/** Left out of the plain game, where the whole board is in view. */
function ZoomControls({ page: { host, view, drawerOpen } }: PageProps): JSX.Element | null {
  const plain = view.bounds.value && !view.chosen.value && view.squareSize.value >= COMFORTABLE_SIZE;
  if (plain && !drawerOpen.value) return null;
  return (
    <div class="zoom">
      <Button label="Zoom out" icon="zoom-out" compact onPress={() => view.zoom('out')} />
      <Button label="Zoom in" icon="zoom-in" compact onPress={() => view.zoom('in')} />
      <Button label="Fit" icon="screen-full" compact onPress={() => host.send({ type: 'fit' })} />
    </div>
  );
}

function HelpLine({ page, state }: PageProps): JSX.Element {
  const { progress, generationsPerSecond: speed } = page.host.frame.value ?? {};
  return (
    <div class="help">
      <p role="status">{helpLine(page, state)}</p>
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
      {props.state.states && <StateKey {...props} />}
      <div class="controls">
        {props.state.floating ? <FloatingControls {...props} /> : <RunControls {...props} />}
        <ZoomControls {...props} />
      </div>
      <HelpLine {...props} />
    </div>
  );
}
