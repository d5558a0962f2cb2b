import type { JSX } from 'preact';
import { PASTE_MODE_NAMES, PASTE_MODES } from '../../../core/life/pattern/pasteModes';
import { showPlaceAt } from '../input/building';
import type { PageProps } from '../page';
import { Button } from './Button';
import { Choice } from './Choice';

const MODES = PASTE_MODES.map((mode) => [mode, PASTE_MODE_NAMES[mode]] as const);

export function PasteModeChoice({ page: { host }, state, label }: PageProps & { readonly label: string }): JSX.Element {
  return (
    <Choice
      label={label}
      options={MODES}
      value={state.pasteMode}
      onChoose={(mode) => host.send({ type: 'setPasteMode', mode })}
      enabled
    />
  );
}

/** Takes the place of the timeline while something floats. What a narrow pane has no room for is in the Edit tab. */
export function FloatingControls({ page, state }: PageProps): JSX.Element {
  const { host, input } = page;
  const canStep = host.allows('step');
  return (
    <div class="buttons floating-controls">
      <Button label="Place" hint="Put it down (Enter)" primary onPress={() => input.place()} />
      <Button label="Rotate" hint="R" onPress={() => host.send({ type: 'turn', how: 'clockwise' })} />
      <Button label="Flip" hint="H" onPress={() => host.send({ type: 'turn', how: 'flipHorizontal' })} />
      <div class="phase" role="group" aria-label="Phase">
        <Button
          label="Back"
          icon="chevron-left"
          hint="Back: the phase before (comma)"
          compact
          enabled={canStep}
          onPress={() => host.send({ type: 'back' })}
        />
        <span aria-hidden="true">Phase {state.floating?.phase}</span>
        <Button
          label="Next phase"
          icon="chevron-right"
          hint="The next phase (full stop, or Step)"
          compact
          enabled={canStep}
          onPress={() => host.send({ type: 'step' })}
        />
      </div>
      <div class="if-wide">
        <PasteModeChoice page={page} state={state} label="Mode" />
        <Button label="Coordinates…" hint="Type where it goes (P)" onPress={() => showPlaceAt(page)} />
      </div>
      <Button label="Cancel" hint="Escape" onPress={() => host.send({ type: 'cancel' })} />
    </div>
  );
}
