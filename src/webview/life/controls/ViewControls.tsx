import type { JSX } from 'preact';
import type { PageProps } from '../page';
import { pickObject } from '../watch/input';
import { Button } from './Button';

function FollowControls({ page }: PageProps): JSX.Element {
  const { follow } = page;
  const subject = follow.target.value ? 'the chosen object' : 'the pattern';
  return (
    <>
      <Button
        label="Follow"
        icon={follow.isOn.value ? 'eye' : 'eye-closed'}
        hint={`Keep ${subject} in view during a run (L)`}
        pressed={follow.isOn.value}
        onPress={() => follow.toggle()}
      />
      <Button
        label="Follow one object"
        icon="target"
        compact
        hint="Follow one object: the selected one, or the next that you click (Shift+L)"
        pressed={follow.picking.value}
        onPress={() => pickObject(page)}
      />
    </>
  );
}

/** Left out of the plain game, where the whole board is in view. */
export function ViewControls({ page, state }: PageProps): JSX.Element | null {
  const { host, view, drawerOpen, follow } = page;
  if (view.isPlain.value && !drawerOpen.value) return null;
  return (
    <div class="zoom">
      <Button label="Zoom out" icon="zoom-out" compact onPress={() => view.zoom('out')} />
      <Button label="Zoom in" icon="zoom-in" compact onPress={() => view.zoom('in')} />
      <Button
        label="Fit"
        icon="screen-full"
        quiet
        hint="Show the whole pattern (F)"
        onPress={() => host.send({ type: 'fit' })}
      />
      {follow.isOffered.value && <FollowControls page={page} state={state} />}
    </div>
  );
}
